import type { UsageRow } from '@otterbot/shared';
import { and, count, eq, gte, sql } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Database, Orm } from '../storage/database.ts';
import { ifGiven, param, placeholdersFor } from '../storage/rows.ts';
import { modelCalls } from './schema.ts';

export interface Charge {
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  dollars: number | undefined;
}

export interface Reservation {
  settle(charge: Charge): void;
  /** For a call that the provider turned down, and so did not bill. */
  release(): void;
}

interface Deps {
  control: Database;
  time: OwnerTime;
  clock: Clock;
  events: Events;
}

const { inputTokens, cachedTokens, outputTokens, dollars } = modelCalls;
const bySeq = eq(modelCalls.seq, sql.placeholder('seq'));

const statements = (orm: Orm) => ({
  reserve: orm.insert(modelCalls).values(placeholdersFor(modelCalls)).prepare(),
  release: orm.delete(modelCalls).where(bySeq).prepare(),
  settle: orm
    .update(modelCalls)
    .set({
      settled: true,
      inputTokens: param('inputTokens'),
      cachedTokens: param('cachedTokens'),
      outputTokens: param('outputTokens'),
      dollars: param('dollars'),
    })
    .where(bySeq)
    .prepare(),
  spent: orm
    .select({
      inputTokens: sql<number>`total(${inputTokens})`,
      outputTokens: sql<number>`total(${outputTokens})`,
      dollars: sql<number>`total(${dollars})`,
    })
    .from(modelCalls)
    .where(eq(modelCalls.rootRunId, sql.placeholder('rootRunId')))
    .prepare(),
});

/** One row for each model call, written before the call is made. */
export class UsageLedger {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Calls in flight count in full. */
  spent(rootRunId: string) {
    const totals = this.#deps.control.prepared(statements).spent.get({ rootRunId });
    const { inputTokens = 0, outputTokens = 0, dollars = 0 } = totals ?? {};
    return { inputTokens, outputTokens, tokens: inputTokens + outputTokens, dollars };
  }

  reserve({ id: runId, rootRunId, agentId }: RunRow, model: string, most: Charge): Reservation {
    const { control, time, clock, events } = this.#deps;
    const { reserve, settle, release } = control.prepared(statements);
    const row = {
      ...most,
      seq: null,
      rootRunId,
      runId,
      agentId,
      model,
      day: time.day(clock.now()),
      settled: false,
    };
    const seq = reserve.run(row).lastInsertRowid;
    return {
      settle(charge) {
        control.lazily(() => settle.run({ ...charge, seq }));
        events.emit({ type: 'changed', what: 'usage' });
      },
      release: () => void control.lazily(() => release.run({ seq })),
    };
  }

  report({ days, runId }: { days: number; runId?: string }): { items: UsageRow[]; today: string } {
    const { control, time, clock } = this.#deps;
    const today = time.day(clock.now());
    const firstDay = new Date(Date.parse(today) - (days - 1) * 86_400_000).toISOString().slice(0, 10);
    const { day, agentId, model } = modelCalls;
    const items = control.orm
      .select({
        ...{ day, agentId, model, calls: count() },
        inputTokens: sql<number>`sum(${inputTokens})`,
        cachedTokens: sql<number>`sum(${cachedTokens})`,
        outputTokens: sql<number>`sum(${outputTokens})`,
        dollars: sql<number | null>`sum(${dollars})`,
      })
      .from(modelCalls)
      .where(and(eq(modelCalls.settled, true), gte(day, firstDay), ifGiven(modelCalls.rootRunId, runId)))
      // Calls with no known price get a row of their own, so that they never pass for free ones.
      .groupBy(day, agentId, model, sql`${dollars} is null`)
      .orderBy(day)
      .all();
    return { items, today };
  }
}
