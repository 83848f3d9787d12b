// Apart from the schemas, so that the app's first screens need no Zod.
import type { AgentState } from './agents.ts';
import type { Run, RunStatus } from './runs.ts';

export const ACTIVE_STATUSES = ['queued', 'running', 'waiting'] as const satisfies RunStatus[];

export function isActive(status: RunStatus): boolean {
  return ACTIVE_STATUSES.some((active) => active === status);
}

/** A run that waits for its team is still at work. */
export function waitsForOwner({ waitingFor }: Pick<Run, 'waitingFor'>): boolean {
  return waitingFor === 'owner' || waitingFor === 'budget' || waitingFor === 'restore';
}

/** How a bot stands with these active runs. One that waits for its team stands as the others do. */
export function stateWith(runs: Pick<Run, 'waitingFor'>[]): AgentState {
  if (runs.length === 0) return 'idle';
  if (runs.some(waitsForOwner)) return 'waiting';
  const waits = runs.map(({ waitingFor }) => waitingFor);
  return waits.includes('limit') && !waits.includes(undefined) ? 'paused' : 'working';
}
