// Where things lie on the timeline. Times are in milliseconds.
import type { Task } from '@otterbot/shared';

export interface Span {
  from: number;
  to: number;
}

export interface Axis extends Span {
  /** From one tick to the next. */
  step: number;
}

const MOST_STEPS = 5;
const DAY = 86_400_000;
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 43_200].map(
  (seconds) => seconds * 1000,
);

function between(start: string, end: string | undefined, now: number): Span {
  const from = Date.parse(start);
  // This browser's clock can be behind the server's.
  return { from, to: Math.max(from, end ? Date.parse(end) : now) };
}

/** From the first start to the last end. Undefined if none has begun. */
export function spanOf(tasks: Task[], now: number): Span | undefined {
  const spans = tasks.flatMap(({ startedAt, finishedAt }) =>
    startedAt ? between(startedAt, finishedAt, now) : [],
  );
  if (spans.length === 0) return undefined;
  return { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
}

/** It ends on a tick, so that bars keep their scale from one second to the next. */
export function axisFor({ from, to }: Span): Axis {
  const least = (to - from) / MOST_STEPS;
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  return { from, to: from + Math.max(1, Math.ceil((to - from) / step)) * step, step };
}

/** When a task waited for the owner, in order and without overlaps. */
export function waitsOf(task: Task, now: number): Span[] {
  const own = spanOf([task], now);
  if (!own) return [];
  const cards = (task.cards ?? []).map(({ createdAt, decidedAt }) => between(createdAt, decidedAt, now));
  // Many tasks wait behind one budget card, which only one of them has.
  const isHeld = task.status === 'waiting' && !task.cards?.some(({ decidedAt }) => !decidedAt);
  const waits: Span[] = [];
  for (const wait of isHeld ? [own] : cards) {
    const from = Math.max(wait.from, waits.at(-1)?.to ?? own.from);
    const to = Math.min(wait.to, own.to);
    if (to > from) waits.push({ from, to });
  }
  return waits;
}

/** The place of one span within another, as CSS. */
export function placeIn(outer: Span, { from, to }: Span) {
  const percent = (time: number) => `${(100 * time) / (outer.to - outer.from || 1)}%`;
  return { left: percent(from - outer.from), width: percent(to - from) };
}

export function formatDuration(ms: number): string {
  if (ms < 9950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  const parts = [
    `${Math.floor(seconds / 86_400)}d`,
    `${Math.floor(seconds / 3600) % 24}h`,
    `${Math.floor(seconds / 60) % 60}m`,
    `${seconds % 60}s`,
  ];
  const counts = (part: string) => !part.startsWith('0');
  return parts.slice(parts.findIndex(counts)).slice(0, 2).filter(counts).join(' ');
}
