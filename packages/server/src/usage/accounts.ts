import type { RunRow } from '../inbox/run-store.ts';

/** A sum that has a cap. Its fields are the columns that a model call must match to count towards it. */
export type Account =
  | { kind: 'request'; rootRunId: string }
  | { kind: 'run'; rootRunId: string; runId: string }
  | { kind: 'agent-day'; day: string; agentId: string }
  | { kind: 'day'; day: string };

export const keyOf = (account: Account): string => Object.values(account).join(' ');

/** What a run's model calls count towards. A bot that works for another is held to its own cap as well. */
export function accountsOf({ id: runId, rootRunId, agentId, payerId }: RunRow, day: string): Account[] {
  return [
    { kind: 'request', rootRunId },
    ...(payerId === agentId ? [] : [{ kind: 'run' as const, rootRunId, runId }]),
    { kind: 'agent-day', day, agentId },
    { kind: 'day', day },
  ];
}
