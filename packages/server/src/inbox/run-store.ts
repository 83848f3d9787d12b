import { setImmediate } from 'node:timers/promises';
import { type PageQuery, Run } from '@otterbot/shared';
import { and, desc, eq, inArray, not, sql } from 'drizzle-orm';
import type { ConversationRef } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Database, Orm } from '../storage/database.ts';
import {
  ifGiven,
  listed,
  param,
  placeholdersFor,
  toPage,
  type WithoutNulls,
  withoutNulls,
} from '../storage/rows.ts';
import { amongUnfinished, findRuns, type RunFilter } from './run-search.ts';
import { isUnfinished, isUnseen, runs } from './schema.ts';

export type RunRow = WithoutNulls<typeof runs.$inferSelect>;

export type RunEnd =
  | { status: 'succeeded'; output: string }
  | { status: 'failed'; error: string; output?: string }
  | { status: 'stopped' };

/** Where a run comes from. Without a `tree` it begins one. */
export interface Lineage {
  kind: Run['kind'];
  tree?: Pick<RunRow, 'rootRunId' | 'payerId'>;
  parentRunId?: string;
  parentCallId?: string;
  /** Its end is for whoever began it, and is not put before the owner. */
  quiet?: boolean;
}

const REMOVED_AT_ONCE = 200;

const byId = eq(runs.id, sql.placeholder('id'));
const ofAgent = eq(runs.agentId, sql.placeholder('agentId'));
const inConversation = and(ofAgent, eq(runs.conversationId, sql.placeholder('conversationId')));

/** These runs and their descendants. */
const grownFrom = (ids: string[]) => sql`${runs.id} in (
  with recursive family(id) as (${listed(ids)} union select r.id from runs r join family on r.parent_run_id = family.id)
  select id from family)`;

const statements = (orm: Orm) => ({
  insert: orm.insert(runs).values(placeholdersFor(runs)).returning().prepare(),
  find: orm.select().from(runs).where(byId).prepare(),
  latest: orm.select().from(runs).where(inConversation).orderBy(desc(runs.seq)).limit(1).prepare(),
  waits: orm
    .selectDistinct({ waitingFor: runs.waitingFor })
    .from(runs)
    .where(amongUnfinished(ofAgent))
    .prepare(),
  children: orm
    .select()
    .from(runs)
    .where(eq(runs.parentRunId, sql.placeholder('id')))
    .prepare(),
  removeEnded: orm
    .delete(runs)
    .where(
      inArray(
        runs.seq,
        orm
          .select({ seq: runs.seq })
          .from(runs)
          .where(and(ofAgent, not(isUnfinished)))
          .limit(REMOVED_AT_ONCE),
      ),
    )
    .prepare(),
  see: orm.update(runs).set({ seen: true }).where(and(byId, isUnseen)).returning().prepare(),
  move: orm
    .update(runs)
    .set({
      status: param('status'),
      waitingFor: param('waitingFor'),
      resumesAt: param('resumesAt'),
      note: param('note'),
      output: param('output'),
      error: param('error'),
      finishedAt: param('finishedAt'),
      workedMs: sql`${runs.workedMs} + ${sql.placeholder('workedMs')}`,
    })
    .where(and(byId, isUnfinished))
    .returning()
    .prepare(),
});

export class RunStore {
  readonly #control: Database;
  readonly #clock: Clock;
  readonly #events: Events;
  /** Why a running run is slow. Held in memory, since one reason is that the disk is full. */
  readonly #delays = new Map<string, string>();
  readonly #startListeners: ((run: RunRow) => void)[] = [];
  readonly #endListeners: ((run: RunRow) => void)[] = [];
  readonly #quietTests: ((run: RunRow) => boolean)[] = [];

  constructor({ control, clock, events }: { control: Database; clock: Clock; events: Events }) {
    this.#control = control;
    this.#clock = clock;
    this.#events = events;
  }

  /** The listener is called inside the transaction that creates a run. */
  onStart(listener: (run: RunRow) => void): void {
    this.#startListeners.push(listener);
  }

  /** The listener is called inside the transaction that ends a run, so what it stores happens exactly once. */
  onEnd(listener: (run: RunRow) => void): void {
    this.#endListeners.push(listener);
  }

  /** A run whose end passes this test is seen before anyone hears that it has ended. */
  endQuietlyIf(test: (run: RunRow) => boolean): void {
    this.#quietTests.push(test);
  }

  create({ agentId, conversationId }: ConversationRef, request: string, lineage: Lineage): RunRow {
    const { kind, tree, parentRunId = null, parentCallId = null, quiet = kind === 'tool' } = lineage;
    const id = newId('run');
    const row = this.#statements.insert.get({
      ...{ seq: null, id, kind, agentId, conversationId, request, parentRunId, parentCallId },
      ...{ rootRunId: tree?.rootRunId ?? id, payerId: tree?.payerId ?? agentId },
      ...{ status: 'queued', stopping: false, workedMs: 0, seen: quiet, waitingFor: null, resumesAt: null },
      ...{ note: null, output: null, error: null, finishedAt: null, createdAt: this.#now() },
    });
    const run = this.#announce(withoutNulls(row));
    for (const listener of this.#startListeners) listener(run);
    return run;
  }

  find(id: string): RunRow | undefined {
    const row = this.#statements.find.get({ id });
    return row && this.#withDelay(row);
  }

  get(id: string): RunRow {
    return found(this.find(id), `run "${id}"`);
  }

  latest({ agentId, conversationId }: ConversationRef): RunRow | undefined {
    const row = this.#statements.latest.get({ agentId, conversationId });
    return row && this.#withDelay(row);
  }

  /** The runs that have not ended, oldest first. */
  active(
    of: { agentId?: string; conversationId?: string; rootRunId?: string } | { from: string[] } = {},
  ): RunRow[] {
    const matching =
      'from' in of
        ? and(isUnfinished, grownFrom(of.from))
        : amongUnfinished(
            ifGiven(runs.agentId, of.agentId),
            ifGiven(runs.conversationId, of.conversationId),
            ifGiven(runs.rootRunId, of.rootRunId),
          );
    const rows = this.#control.orm.select().from(runs).where(matching).orderBy(runs.seq).all();
    return rows.map((row) => this.#withDelay(row));
  }

  /** What an agent's active runs wait for, each once. Null stands for those at work. */
  waitsOf(agentId: string) {
    return this.#statements.waits.all({ agentId }).map(({ waitingFor }) => waitingFor);
  }

  /** How each of many runs and their descendants stands, without its texts. Parents come first. */
  progressOf(ids: string[]) {
    const { id, conversationId, rootRunId, parentRunId, waitingFor, note } = runs;
    const rows = this.#control.orm
      .select({ id, conversationId, rootRunId, parentRunId, waitingFor, note })
      .from(runs)
      .where(grownFrom(ids))
      .orderBy(runs.seq)
      .all();
    return rows.map((row) => withoutNulls({ ...row, note: this.#delays.get(row.id) ?? row.note }));
  }

  /** These runs and their descendants, without their texts. */
  familyOf(ids: string[]) {
    const { id, agentId, conversationId, createdAt } = runs;
    return this.#control.orm
      .select({ id, agentId, conversationId, createdAt })
      .from(runs)
      .where(grownFrom(ids))
      .all();
  }

  childrenOf(id: string): RunRow[] {
    return this.#statements.children.all({ id }).map(withoutNulls);
  }

  async list({ limit, ...filter }: RunFilter & PageQuery) {
    const rows = await findRuns(this.#control, filter, limit + 1);
    return toPage(
      rows.map((row) => this.#withDelay(row)),
      limit,
    );
  }

  /** Changes the status of a run that has not ended, and adds to the time that it has worked. */
  move(
    id: string,
    to:
      | RunEnd
      | { status: 'queued' | 'running' }
      | ({ status: 'waiting' } & Pick<Run, 'waitingFor' | 'resumesAt' | 'note'>),
    workedMs = 0,
  ): void {
    const ends = to.status === 'succeeded' || to.status === 'failed' || to.status === 'stopped';
    const blank = { waitingFor: null, resumesAt: null, note: null, output: null, error: null };
    this.#control.transaction(() => {
      const row = this.#statements.move.get({
        ...blank,
        ...to,
        id,
        workedMs,
        finishedAt: ends ? this.#now() : null,
      });
      this.#delays.delete(id);
      if (!row) return;
      const run = withoutNulls(row);
      if (ends && this.#quietTests.some((test) => test(run))) {
        this.#statements.see.all({ id });
        run.seen = true;
      }
      this.#announce(run);
      if (ends) for (const listener of this.#endListeners) listener(run);
    });
  }

  explainDelay(id: string, note: string | undefined): void {
    const run = this.find(id);
    if (!run || run.finishedAt || note === this.#delays.get(id)) return;
    if (note) this.#delays.set(id, note);
    else this.#delays.delete(id);
    this.#announce(this.get(id));
  }

  markStopping(ids: string[]): void {
    this.#control.orm
      .update(runs)
      .set({ stopping: true })
      .where(sql`${runs.id} in (${listed(ids)})`)
      .run();
  }

  markSeen(ids: string[]): void {
    this.#control.lazily(() => {
      for (const row of ids.flatMap((id) => this.#statements.see.all({ id })))
        this.#announce(withoutNulls(row));
    });
  }

  /** Before an agent is erased in one transaction, which would hold up every bot if it had many. */
  async removeEnded(agentId: string): Promise<void> {
    const removeSome = () => this.#statements.removeEnded.run({ agentId }).changes;
    while (this.#control.lazily(removeSome) > 0) await setImmediate();
  }

  get #statements() {
    return this.#control.prepared(statements);
  }

  #withDelay(row: typeof runs.$inferSelect): RunRow {
    return withoutNulls({ ...row, note: this.#delays.get(row.id) ?? row.note });
  }

  #announce(run: RunRow): RunRow {
    this.#events.emit({ type: 'run', run: Run.parse(run) });
    return run;
  }

  #now(): string {
    return this.#clock.now().toISOString();
  }
}
