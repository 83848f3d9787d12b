import { and, eq, isNull, ne, notExists, sql } from 'drizzle-orm';
import { runs } from '../inbox/schema.ts';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import { startedCalls } from './schema.ts';

export type StartedCall = typeof startedCalls.$inferSelect;
type Aim = Pick<StartedCall, 'agentId' | 'aim'>;

const byId = eq(startedCalls.callId, sql.placeholder('callId'));
const doubted = and(
  eq(startedCalls.agentId, sql.placeholder('agentId')),
  eq(startedCalls.aim, sql.placeholder('aim')),
  eq(startedCalls.inDoubt, true),
);

const ofAnotherActiveRun = and(
  eq(runs.id, startedCalls.runId),
  ne(runs.id, sql.placeholder('runId')),
  isNull(runs.finishedAt),
);

const statements = (orm: Orm) => ({
  insert: orm.insert(startedCalls).values(placeholdersFor(startedCalls)).onConflictDoNothing().prepare(),
  find: orm.select().from(startedCalls).where(byId).prepare(),
  open: orm
    .select()
    .from(startedCalls)
    .where(and(eq(startedCalls.runId, sql.placeholder('runId')), eq(startedCalls.inDoubt, false)))
    .prepare(),
  remove: orm.delete(startedCalls).where(byId).prepare(),
  doubt: orm.update(startedCalls).set({ inDoubt: true }).where(byId).prepare(),
  doubted: orm.select().from(startedCalls).where(doubted).prepare(),
  clearDoubt: orm
    .delete(startedCalls)
    .where(and(doubted, notExists(orm.select({ id: runs.id }).from(runs).where(ofAnotherActiveRun))))
    .prepare(),
});

export class StartedCalls {
  readonly #control: Database;

  constructor(control: Database) {
    this.#control = control;
  }

  add(call: Omit<StartedCall, 'inDoubt'>): void {
    this.#statements.insert.run({ ...call, inDoubt: false });
  }

  find(callId: string): StartedCall | undefined {
    return this.#statements.find.get({ callId });
  }

  /** Those of a run whose outcome has not been recorded. */
  open(runId: string): StartedCall[] {
    return this.#statements.open.all({ runId });
  }

  close(callId: string, inDoubt: boolean): void {
    this.#statements[inDoubt ? 'doubt' : 'remove'].run({ callId });
  }

  isInDoubt(aim: Aim): boolean {
    return this.#statements.doubted.get(aim) !== undefined;
  }

  /** For a Commit in this run. Another run under way may be about to repeat its own cut-off call, so its doubt stays. */
  clearDoubt(aim: Aim, runId: string): void {
    this.#statements.clearDoubt.run({ ...aim, runId });
  }

  get #statements() {
    return this.#control.prepared(statements);
  }
}
