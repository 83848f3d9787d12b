import type { AgentSummary, Desk, DeskState } from '@otterbot/shared';
import { api } from '@otterbot/shared';
import { CircleAlert, Coffee, Ellipsis, Hand, Keyboard, Moon } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { chatPath } from '../app/paths.ts';
import { plural } from '../ui/format.ts';
import type { StatusLook } from '../ui/status.tsx';

export type State = DeskState | 'asleep';

/** Most urgent first. */
export const STATES: Record<State, StatusLook> = {
  waiting: { label: 'Waiting', tone: 'warn', icon: Hand },
  failed: { label: 'Failed', tone: 'danger', icon: CircleAlert },
  working: { label: 'Working', tone: 'accent', icon: Keyboard },
  thinking: { label: 'Thinking', tone: 'accent', icon: Ellipsis },
  idle: { label: 'Idle', tone: 'neutral', icon: Coffee },
  asleep: { label: 'Asleep', tone: 'neutral', icon: Moon },
};

/** A bot at its desk. */
export interface Occupant
  extends Pick<AgentSummary, 'id' | 'name' | 'avatar'>,
    Pick<Desk, 'detail' | 'subagents'> {
  state: State;
  /** Its card, or else its chat. */
  href: string;
  screenshot?: string;
}

function occupant({ id, name, avatar }: AgentSummary, desk: Desk, now: number): Occupant {
  const { approvalId, conversationId, screenshot, subagents, sleepsAt } = desk;
  const asleep = sleepsAt !== undefined && Date.parse(sleepsAt) <= now;
  return {
    ...{ id, name, avatar, subagents },
    state: asleep ? 'asleep' : desk.state,
    detail: asleep ? undefined : desk.detail,
    href: approvalId ? `/cards/${encodeURIComponent(approvalId)}` : chatPath(id, conversationId),
    screenshot: screenshot && linkTo(api.getBlob, { id, ...screenshot, query: { name: screenshot.name } }),
  };
}

export function useOccupants(bots: AgentSummary[], desks: Desk[]): Occupant[] {
  const [now, setNow] = useState(Date.now);
  const bedtimes = desks.map(({ sleepsAt }) => Date.parse(sleepsAt ?? '')).filter((time) => time > now);
  const next = Math.min(...bedtimes);
  useEffect(() => {
    if (next === Infinity) return undefined;
    const timer = setTimeout(() => setNow(Math.max(next, Date.now())), Math.min(next - Date.now(), 2 ** 30));
    return () => clearTimeout(timer);
  }, [next]);
  return useMemo(() => {
    const byId = new Map(desks.map((desk) => [desk.agentId, desk]));
    return bots.flatMap((bot) => {
      const desk = byId.get(bot.id);
      return desk ? occupant(bot, desk, now) : [];
    });
  }, [bots, desks, now]);
}

export function describe({ name, state, subagents: { length } }: Occupant): string {
  const help = length > 0 ? `, with ${plural(length, 'subagent')}` : '';
  return `${name}: ${STATES[state].label}${help}`;
}

/** The `most` that matter most, in the order that they had. */
export function mostUrgent(all: Occupant[], most: number): Occupant[] {
  if (all.length <= most) return all;
  const order = Object.keys(STATES);
  const kept = new Set(
    all.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state)).slice(0, most),
  );
  return all.filter((each) => kept.has(each));
}
