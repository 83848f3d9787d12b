import type { Approval } from '@otterbot/shared';
import { useState } from 'react';
import { Link } from 'wouter';
import { useBotLookup, useRead, useRun } from '../app/hooks.ts';
import { runPath } from '../app/paths.ts';
import { Otter } from '../ui/otter.tsx';
import { Ago } from '../ui/time.tsx';
import { Card } from './card.tsx';

/** A card away from its conversation: it says whose it is, and what the bot was asked. */
export function CardWithSource({ approval }: { approval: Approval }) {
  const bot = useBotLookup()(approval.agentId);
  const run = useRun(approval.runId);
  const byline = (
    <div className="flex items-center gap-2 text-muted text-sm">
      <Otter look={bot.avatar} className="size-5" />
      <span className="max-w-40 shrink-0 truncate font-medium text-ink">{bot.name}</span>
      {run && (
        <Link href={runPath(run)} className="truncate hover:underline">
          {run.request || 'Open the run'}
        </Link>
      )}
      <span className="ml-auto text-xs">
        <Ago at={approval.createdAt} />
      </span>
    </div>
  );
  return <Card approval={approval} byline={byline} />;
}

/**
 * Every card that has waited while the screen was open, in the order that they appeared. A decided
 * card keeps its place and new ones come last, so that no other Commit slides under the pointer.
 */
export function useCardsSeen(pending: Approval[] | undefined): Approval[] {
  const [seen, setSeen] = useState<Approval[]>([]);
  const fresh = pending?.filter((card) => !seen.some(({ id }) => id === card.id)) ?? [];
  if (fresh.length > 0) setSeen([...seen, ...fresh.toReversed()]);
  return seen;
}

function SeenCard({ approval, waiting }: { approval: Approval; waiting: boolean }) {
  const decided = useRead('getApproval', { id: approval.id }, { enabled: !waiting }).data;
  return <CardWithSource approval={decided ?? approval} />;
}

export function CardList({ cards, pending }: { cards: Approval[]; pending: Approval[] }) {
  const waiting = new Set(pending.map(({ id }) => id));
  return cards.map((card) => <SeenCard key={card.id} approval={card} waiting={waiting.has(card.id)} />);
}
