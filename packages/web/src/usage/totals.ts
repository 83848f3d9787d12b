import type { UsageRow } from '@otterbot/shared';
import { formatDollars } from '../ui/format.ts';

export interface Total {
  calls: number;
  tokens: number;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  /** Of the rows whose price is known. */
  dollars: number;
  unpriced: boolean;
}

export function totalOf(rows: UsageRow[]): Total {
  const sum = (field: keyof Total & keyof UsageRow) =>
    rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  return {
    calls: sum('calls'),
    tokens: sum('inputTokens') + sum('outputTokens'),
    inputTokens: sum('inputTokens'),
    cachedTokens: sum('cachedTokens'),
    outputTokens: sum('outputTokens'),
    dollars: sum('dollars'),
    unpriced: rows.some((row) => row.dollars === null),
  };
}

/** An unknown price is never passed off as zero. */
export function formatCost({ dollars, unpriced }: Pick<Total, 'dollars' | 'unpriced'>): string {
  if (!unpriced) return formatDollars(dollars);
  return dollars > 0 ? `${formatDollars(dollars)} + unknown` : 'Unknown';
}

export function formatCacheHits({ cachedTokens, inputTokens }: Total): string {
  return inputTokens > 0 ? `${Math.round((100 * cachedTokens) / inputTokens)}%` : '–';
}

/** The `count` calendar days that end with `today`, as ISO dates. */
export function daysUpTo(today: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const day = new Date(today);
    day.setUTCDate(day.getUTCDate() - (count - 1 - index));
    return day.toISOString().slice(0, 10);
  });
}
