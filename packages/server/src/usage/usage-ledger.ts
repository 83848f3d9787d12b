import { EventEmitter, once } from 'node:events';
import type { UsageRow } from '@otterbot/shared';
import { and, count, eq, gt, min, type SQL, sql } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import { createPace } from '../core/pace.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Database, Orm } from '../storage/database.ts';
import { param, placeholdersFor } from '../storage/rows.ts';
import { type Account, accountsOf, keyOf, type Spender } from './accounts.ts';
import type { Amount } from './budget.ts';
import { modelCalls } from './schema.ts';

export interface Charge {
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  dollars: number | undefined;
}

/** Disposing of it says that the call is no longer in flight. */
export interface Reservation extends Disposable {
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

// Towards a token cap, input read from a cache counts a tenth, which is about what it is billed at. In full, a long
// task would use its cap up by reading its own history at each step. The two must round alike.
const countedTokens = (use: Charge) =>
  use.inputTokens + use.outputTokens - Math.floor((use.cachedTokens * 9) / 10);
const countedSum = sql<number>`total(${inputTokens} + ${outputTokens} - ${cachedTokens} * 9 / 10)`;

const statements = (orm: Orm) => ({
  reserve: orm.insert(modelCalls).values(placeholdersFor(modelCalls)).prepare(),
  nextDay: orm
    .select({ day: min(modelCalls.day) })
    .from(modelCalls)
    .where(gt(modelCalls.day, sql.placeholder('day')))
    .prepare(),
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
});

const sums = {
  inputTokens: sql<number>`total(${inputTokens})`,
  outputTokens: sql<number>`total(${outputTokens})`,
  dollars: sql<number>`total(${dollars})`,
};
const matches = (column: 'rootRunId' | 'runId' | 'agentId' | 'day') =>
  eq(modelCalls[column], sql.placeholder(column));

const sumStatements = (orm: Orm) => {
  const sumOf = (...conditions: SQL[]) =>
    orm
      .select({ ...sums, tokens: countedSum })
      .from(modelCalls)
      .where(and(...conditions))
      .prepare();
  return {
    request: sumOf(matches('rootRunId')),
    run: sumOf(matches('rootRunId'), matches('runId')),
    'agent-day': sumOf(matches('day'), matches('agentId')),
    day: sumOf(matches('day')),
  };
};

type Balance = Amount & { inFlight: number };

const MAX_BALANCES = 2000;

/** One row for each model call, written before the call is made. */
export class UsageLedger {
  readonly #deps: Deps;
  /** Kept up as calls come and go, since summing a busy day's rows at each step would grow with the day. */
  readonly #balances = new Map<string, Balance>();
  readonly #settlements = new EventEmitter().setMaxListeners(0);

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Calls in flight count in full. */
  spent(account: Account) {
    const totals = this.#deps.control.prepared(sumStatements)[account.kind].get(account);
    const { inputTokens = 0, outputTokens = 0, tokens = 0, dollars = 0 } = totals ?? {};
    return { inputTokens, outputTokens, tokens, dollars };
  }

  /** As `spent`, at no cost. */
  balance(account: Account): Readonly<Balance> {
    return this.#balanceOf(account);
  }

  async nextSettlement(signal: AbortSignal): Promise<void> {
    await once(this.#settlements, 'settled', { signal });
  }

  reserve(spender: Spender, model: string, most: Charge): Reservation {
    const { control, events } = this.#deps;
    const { reserve, settle, release } = control.prepared(statements);
    const { id: runId, rootRunId, agentId } = { id: '', rootRunId: '', ...spender };
    const day = this.#today();
    this.#forgetIdleBalances();
    const balances = accountsOf(spender, day).map((account) => this.#balanceOf(account));
    const book = (charge: Charge, sign: 1 | -1) => {
      for (const balance of balances) {
        balance.tokens += sign * countedTokens(charge);
        balance.dollars += sign * (charge.dollars ?? 0);
      }
    };
    const row = { ...most, seq: null, rootRunId, runId, agentId, model, day, settled: false };
    const seq = reserve.run(row).lastInsertRowid;
    book(most, 1);
    for (const balance of balances) balance.inFlight++;
    return {
      settle(charge) {
        control.lazily(() => settle.run({ ...charge, seq }));
        book(most, -1);
        book(charge, 1);
        events.emit({ type: 'changed', what: 'usage' });
      },
      release() {
        control.lazily(() => release.run({ seq }));
        book(most, -1);
      },
      [Symbol.dispose]: () => {
        for (const balance of balances) balance.inFlight--;
        this.#settlements.emit('settled');
      },
    };
  }

  /** What each run of a request has used, by its id. */
  byRun(rootRunId: string) {
    const rows = this.#deps.control.orm
      .select({ ...sums, runId: modelCalls.runId, calls: count(), priced: count(dollars) })
      .from(modelCalls)
      .where(and(eq(modelCalls.rootRunId, rootRunId), eq(modelCalls.settled, true)))
      .groupBy(modelCalls.runId)
      .all();
    return new Map(rows.map((row) => [row.runId, row]));
  }

  /** A day at a time, since a month of calls would hold up the server. */
  async report({ days, runId }: { days: number; runId?: string }) {
    const today = this.#today();
    const before = (count: number) =>
      new Date(Date.parse(today) - count * 86_400_000).toISOString().slice(0, 10);
    const after = (day: string) => this.#deps.control.prepared(statements).nextDay.get({ day })?.day;
    const items: UsageRow[] = [];
    const pace = createPace();
    for (let day = after(before(days)); day; day = after(day)) {
      items.push(...this.usedOn(day, runId));
      await pace();
    }
    return { items, today };
  }

  /** What each agent used of each model, with `runId` in that request alone. */
  usedOn(day = this.#today(), runId?: string): UsageRow[] {
    const { agentId, model } = modelCalls;
    // The plus has SQLite take the request's index, which narrows more than the day's.
    const chosen = runId ? sql`root_run_id = ${runId} and +day = ${day}` : eq(modelCalls.day, day);
    return (
      this.#deps.control.orm
        .select({
          ...{ day: modelCalls.day, agentId, model, calls: count() },
          inputTokens: sql<number>`sum(${inputTokens})`,
          cachedTokens: sql<number>`sum(${cachedTokens})`,
          outputTokens: sql<number>`sum(${outputTokens})`,
          dollars: sql<number | null>`sum(${dollars})`,
        })
        .from(modelCalls)
        .where(and(eq(modelCalls.settled, true), chosen))
        // Calls with no known price get a row of their own, so that they never pass for free ones.
        .groupBy(agentId, model, sql`${dollars} is null`)
        .all()
    );
  }

  #today(): string {
    return this.#deps.time.day(this.#deps.clock.now());
  }

  #balanceOf(account: Account): Balance {
    const key = keyOf(account);
    const balance = this.#balances.get(key) ?? { ...this.spent(account), inFlight: 0 };
    this.#balances.set(key, balance);
    return balance;
  }

  #forgetIdleBalances(): void {
    if (this.#balances.size < MAX_BALANCES) return;
    for (const [key, { inFlight }] of this.#balances) if (inFlight === 0) this.#balances.delete(key);
  }
}
