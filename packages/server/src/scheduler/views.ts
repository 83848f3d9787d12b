import { setImmediate as breathe } from 'node:timers/promises';
import type { Firing, FiringStatus, Routine, Week } from '@otterbot/shared';
import type { StandingRules } from '../approvals/standing-rules.ts';
import type { Clock } from '../core/clock.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import { withoutNulls } from '../storage/rows.ts';
import type { Rehearsals } from '../tools/rehearsals.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import { type FiringRow, type History, heldRun } from './history.ts';
import type { RoutineRow, RoutineStore } from './routine-store.ts';

export interface ViewDeps {
  store: RoutineStore;
  history: History;
  runs: RunStore;
  usage: UsageLedger;
  rules: StandingRules;
  rehearsals: Rehearsals;
  time: OwnerTime;
  clock: Clock;
}

const WEEK_ROUTINES = 100;
const RUNS_A_DAY = 3;

export const iso = (time: number) => new Date(time).toISOString();

const statusOf = (deps: ViewDeps, firing: FiringRow): FiringStatus =>
  heldRun(deps.runs, firing) ? 'waiting' : firing.status;

export function showRoutine(deps: ViewDeps, row: RoutineRow): Routine {
  const last = deps.history.open(row.id)[0] ?? deps.history.latest(row.id);
  const hasRecovered = last?.status === 'failed' && last.lastDueAt !== null && row.failingSince === null;
  return {
    ...withoutNulls(row),
    nextAt: row.paused || row.nextAt === null ? undefined : iso(row.nextAt),
    lastStatus: last && !hasRecovered ? statusOf(deps, last) : undefined,
  };
}

export function showFiring(deps: ViewDeps, row: FiringRow): Firing {
  const { runs, usage, rules, rehearsals } = deps;
  const { rootRunId, lastDueAt, status, cause } = row;
  const run = rootRunId ? runs.find(rootRunId) : undefined;
  const costs = rootRunId ? [...usage.byRun(rootRunId).values()] : [];
  const total = (pick: (cost: (typeof costs)[number]) => number) =>
    costs.reduce((sum, cost) => sum + pick(cost), 0);
  const captured = cause === 'rehearsal' && rootRunId ? rehearsals.captured(rootRunId) : undefined;
  return {
    ...withoutNulls(row),
    status: statusOf(deps, row),
    dueAt: iso(row.dueAt),
    lastDueAt: lastDueAt === null ? undefined : iso(lastDueAt),
    text:
      status === 'quiet' ? undefined : (row.text ?? heldRun(runs, row)?.note ?? run?.error ?? run?.output),
    planId: rootRunId?.startsWith('plan_') ? rootRunId : undefined,
    runId: run?.id,
    conversationId: run?.conversationId,
    tokens: total((cost) => cost.inputTokens + cost.outputTokens),
    dollars: costs.every(({ calls, priced }) => calls === priced) ? total((cost) => cost.dollars) : undefined,
    captured: captured?.map((call) => ({
      ...call,
      allowed:
        call.allowed ||
        (call.standing !== undefined && rules.allows({ agentId: call.agentId, ...call.standing })),
    })),
  };
}

/** Today and the six days after it, in the owner's time zone. */
export async function showWeek({ store, time, clock }: ViewDeps): Promise<Week> {
  const { timesAfter } = await import('./calendar/index.ts');
  const now = clock.now().getTime();
  const ends = timesAfter({ kind: 'cron', patterns: ['0 0 * * *'] }, time.zone, now)
    .take(7)
    .toArray();
  const routines = store.runningBy(Math.max(...ends) - 1, WEEK_ROUTINES + 1);
  const days: Week['days'] = [];
  for (const [index, end] of ends.entries()) {
    const start = ends[index - 1] ?? now;
    const runs = routines.slice(0, WEEK_ROUTINES).flatMap(({ id: routineId, name, timing, timezone }) => {
      const next = timing
        ? timesAfter(timing, timezone, Math.max(now, start - 1))
            .take(RUNS_A_DAY + 1)
            .toArray()
        : [];
      const times = next.filter((at) => at < end);
      const repeats = times.length > RUNS_A_DAY;
      return times
        .slice(0, repeats ? 1 : RUNS_A_DAY)
        .map((at) => ({ routineId, name, at: iso(at), repeats }));
    });
    days.push({ startsAt: iso(start), runs: runs.sort((a, b) => a.at.localeCompare(b.at)) });
    await breathe();
  }
  return { timezone: time.zone, days, partial: routines.length > WEEK_ROUTINES };
}
