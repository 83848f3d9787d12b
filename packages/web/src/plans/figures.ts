import type { Task } from '@otterbot/shared';
import { useEffect, useState } from 'react';
import { formatCost } from '../usage/totals.ts';
import { formatDuration, spanOf } from './time-axis.ts';

/** The time, which moves on every second for as long as `ticking` holds. */
export function useNow(ticking: boolean): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}

/** What some tasks have taken together. Undefined if none has begun. */
export function figuresOf(tasks: Task[], now: number) {
  const span = spanOf(tasks, now);
  if (!span) return undefined;
  const used = tasks.flatMap(({ usage }) => usage ?? []);
  const sum = (field: 'steps' | 'tokens' | 'dollars') =>
    used.reduce((total, each) => total + (each[field] ?? 0), 0);
  return {
    time: formatDuration(span.to - span.from),
    cost: formatCost({ dollars: sum('dollars'), unpriced: used.some(({ dollars }) => dollars === null) }),
    steps: sum('steps'),
    tokens: sum('tokens'),
  };
}
