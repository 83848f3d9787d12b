import type { RoutineRow } from './routine-store.ts';

/** A run that starts within this of its time is on time. */
export const GRACE_MS = 5 * 60_000;
/** Counting costs a little for each time, and a routine may be due every second. */
const MOST_COUNTED = 2000;

export interface Misses {
  dueAt: number;
  lastDueAt: number;
  count: number | null;
}

export interface Due {
  run?: { dueAt: number; cause: 'schedule' | 'catch-up' };
  missed?: Misses;
}

/** What becomes of the due times up to `now`: the last may run, and the rest are missed. */
export function sortOut(
  { nextAt, catchUp }: Pick<RoutineRow, 'catchUp'> & { nextAt: number },
  later: Iterable<number>,
  now: number,
  isBusy: boolean,
): Due {
  const times = [nextAt];
  for (const time of later) {
    if (time > now || times.length > MOST_COUNTED) break;
    times.push(time);
  }
  const isCounted = times.length <= MOST_COUNTED;
  const last = times.at(-1) ?? nextAt;
  const isLate = !isCounted || now - last > GRACE_MS;
  const runs = !isBusy && !(isLate && catchUp === 'skip');
  if (runs) times.pop();
  const lastMissed = times.at(-1);
  return {
    run: runs ? { dueAt: isCounted ? last : now, cause: isLate ? 'catch-up' : 'schedule' } : undefined,
    missed:
      lastMissed === undefined
        ? undefined
        : { dueAt: nextAt, lastDueAt: isCounted ? lastMissed : now, count: isCounted ? times.length : null },
  };
}
