import type { RunRow } from '../inbox/run-store.ts';

/** A sum that has a cap. Its fields are the columns that a model call must match to count towards it. */
export type Account =
  | { kind: 'request'; rootRunId: string }
  | { kind: 'run'; rootRunId: string; runId: string }
  | { kind: 'agent-day'; day: string; agentId: string }
  | { kind: 'day'; day: string };

export const keyOf = (account: Account): string => Object.values(account).join(' ');

/** Whom a model call is for: a run, or a bot outside any run, as when its memories are embedded. */
export type Spender = RunRow | { agentId: string };

/** What a model call counts towards. A bot that works for another is held to its own cap as well. */
export function accountsOf(spender: Spender, day: string): Account[] {
  const daily: Account[] = [
    { kind: 'agent-day', day, agentId: spender.agentId },
    { kind: 'day', day },
  ];
  if (!('id' in spender)) return daily;
  const { id: runId, rootRunId, agentId, payerId } = spender;
  return [
    { kind: 'request', rootRunId },
    ...(payerId === agentId ? [] : [{ kind: 'run' as const, rootRunId, runId }]),
    ...daily,
  ];
}
