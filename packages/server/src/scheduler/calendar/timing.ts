import { Cron } from 'croner';
import type { Cycle, Timing } from '../schema.ts';

export const DAY_MS = 86_400_000;

/** Counts the days of a zone's calendar from 1970-01-01. */
export function dayCounter(timeZone: string): (at: number) => number {
  // Swedish writes dates in ISO order.
  const dates = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone });
  return (at) => Date.parse(dates.format(at)) / DAY_MS;
}

function* cronTimes(patterns: string[], timezone: string, after: number): Generator<number> {
  const crons = patterns.map((pattern) => new Cron(pattern, { timezone, fixedTimeRule: 'no-wildcard' }));
  const nextOf = (cron: Cron, at: number) => cron.nextRun(new Date(at))?.getTime() ?? Infinity;
  const heads = crons.map((cron) => ({ cron, at: nextOf(cron, after) }));
  for (;;) {
    const at = Math.min(...heads.map((head) => head.at));
    if (at === Infinity) return;
    yield at;
    for (const head of heads) if (head.at === at) head.at = nextOf(head.cron, at);
  }
}

function* cycleTimes(
  patterns: string[],
  { firstDay, days, length }: Cycle,
  timezone: string,
  after: number,
): Generator<number> {
  const dayOf = dayCounter(timezone);
  let times = cronTimes(patterns, timezone, after);
  for (let at = times.next().value; at !== undefined; at = times.next().value) {
    // Days before the first come up after the clock is set back.
    const day = (((dayOf(at) - firstDay) % length) + length) % length;
    if (day < days) yield at;
    // Leaps over the rest, less a margin for the time of day and for a clock change.
    else if (length - day > 2) times = cronTimes(patterns, timezone, at + (length - day - 2) * DAY_MS);
  }
}

/** The due times later than `after`, in order. */
export function* timesAfter(timing: Timing, timezone: string, after: number): Generator<number, void> {
  if (timing.kind === 'once') {
    if (timing.at > after) yield timing.at;
  } else if (timing.kind === 'interval') {
    const { from, everyMs } = timing;
    for (let n = Math.floor((after - from) / everyMs) + 1; ; n++) yield from + n * everyMs;
  } else if (timing.cycle) yield* cycleTimes(timing.patterns, timing.cycle, timezone, after);
  else yield* cronTimes(timing.patterns, timezone, after);
}

export function nextAfter(timing: Timing, timezone: string, after: number): number | undefined {
  return timesAfter(timing, timezone, after).next().value ?? undefined;
}

/** The columns of a routine whose due times up to `after` are dealt with. */
export const countFrom = (timing: Timing, timezone: string, after: number) => ({
  nextAt: nextAfter(timing, timezone, after) ?? null,
  countedAt: timing.kind === 'once' ? null : after,
});
