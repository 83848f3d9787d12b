import { isActive, type Run, type RunStatus } from '@otterbot/shared';
import { and, desc, gte, max, type SQL, sql } from 'drizzle-orm';
import { createPace } from '../core/pace.ts';
import type { Database } from '../storage/database.ts';
import { beforeCursor, ifGiven } from '../storage/rows.ts';
import { isUnfinished, isUnseen, runs } from './schema.ts';

export interface RunFilter {
  cursor?: number;
  agentId?: string;
  kind?: Run['kind'];
  parentRunId?: string;
  rootRunId?: string;
  independent?: boolean;
  status?: RunStatus | 'active' | 'unseen';
}

const SCANNED_AT_ONCE = 2000;

const isIndependent = sql`(${runs.id} = ${runs.rootRunId} or (${runs.kind} = 'teammate' and ${runs.parentCallId} is null))`;

/** The runs that have not ended and that match. Left to choose, SQLite would walk an agent's past runs too. */
export const amongUnfinished = (...conditions: (SQL | undefined)[]) => sql`${runs.seq} in (
  select seq from runs indexed by one_active_run_per_conversation where ${and(isUnfinished, ...conditions)})`;

/**
 * The latest runs that match. What the app asks for at every change has an index. An index for each of the other filters
 * would slow every run, so they scan, a stretch at a time.
 */
export async function findRuns({ orm }: Database, { cursor, status, ...filter }: RunFilter, limit: number) {
  const matches = and(
    // The plus keeps SQLite from the agent's index, which is not in this order.
    filter.agentId === undefined ? undefined : sql`+${runs.agentId} = ${filter.agentId}`,
    ifGiven(runs.kind, filter.kind),
    ifGiven(runs.parentRunId, filter.parentRunId),
    ifGiven(runs.rootRunId, filter.rootRunId),
    filter.independent ? isIndependent : undefined,
    status === 'active' || status === 'unseen' ? undefined : ifGiven(runs.status, status),
  );
  const select = (before: number | undefined, where?: SQL) =>
    orm
      .select()
      .from(runs)
      .where(and(matches, beforeCursor(runs.seq, before), where))
      .orderBy(desc(runs.seq))
      .limit(limit)
      .all();

  if (status === 'unseen') return select(cursor, isUnseen);
  if (status === 'active' || (status && isActive(status))) return select(cursor, amongUnfinished());
  if (filter.parentRunId) return select(cursor);

  const found: (typeof runs.$inferSelect)[] = [];
  const newest =
    orm
      .select({ seq: max(runs.seq) })
      .from(runs)
      .get()?.seq ?? 0;
  const pace = createPace();
  for (
    let end = Math.min(newest + 1, cursor ?? newest + 1);
    end > 0 && found.length < limit;
    end -= SCANNED_AT_ONCE
  ) {
    found.push(...select(end, gte(runs.seq, end - SCANNED_AT_ONCE)));
    await pace();
  }
  return found.slice(0, limit);
}
