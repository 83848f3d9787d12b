import { type PageQuery, Run, type RunStatus } from '@otterbot/shared';
import { and, desc, eq, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import type { ConversationRef } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Database, Orm } from '../storage/database.ts';
import {
  beforeCursor,
  ifGiven,
  param,
  placeholdersFor,
  toPage,
  type WithoutNulls,
  withoutNulls,
} from '../storage/rows.ts';
import { runs } from './schema.ts';

export type RunRow = WithoutNulls<typeof runs.$inferSelect>;

export type RunEnd =
  | { status: 'succeeded'; output: string }
  | { status: 'failed'; error: string; output?: string }
  | { status: 'stopped' };

type RunFilter = PageQuery & { agentId?: string; status?: RunStatus | 'active' | 'unseen' };

const active = isNull(runs.finishedAt);
const unseen = and(isNotNull(runs.finishedAt), eq(runs.seen, false));
const byId = eq(runs.id, sql.placeholder('id'));
const ofAgent = eq(runs.agentId, sql.placeholder('agentId'));
const inConversation = and(ofAgent, eq(runs.conversationId, sql.placeholder('conversationId')));

const statements = (orm: Orm) => ({
  insert: orm.insert(runs).values(placeholdersFor(runs)).returning().prepare(),
  find: orm.select().from(runs).where(byId).prepare(),
  latest: orm.select().from(runs).where(inConversation).orderBy(desc(runs.seq)).limit(1).prepare(),
  statuses: orm.selectDistinct({ status: runs.status }).from(runs).where(and(ofAgent, active)).prepare(),
  see: orm.update(runs).set({ seen: true }).where(and(byId, unseen)).returning().prepare(),
  move: orm
    .update(runs)
    .set({
      status: param('status'),
      note: param('note'),
      output: param('output'),
      error: param('error'),
      finishedAt: param('finishedAt'),
      workedMs: sql`${runs.workedMs} + ${sql.placeholder('workedMs')}`,
    })
    .where(and(byId, active))
    .returning()
    .prepare(),
});

export class RunStore {
  readonly #control: Database;
  readonly #clock: Clock;
  readonly #events: Events;
  /** Why a running run is slow. Held in memory, since one reason is that the disk is full. */
  readonly #delays = new Map<string, string>();

  constructor({ control, clock, events }: { control: Database; clock: Clock; events: Events }) {
    this.#control = control;
    this.#clock = clock;
    this.#events = events;
  }

  create({ agentId, conversationId }: ConversationRef, kind: Run['kind'], request: string): RunRow {
    const id = newId('run');
    const row = this.#statements.insert.get({
      ...{ seq: null, id, kind, agentId, conversationId, rootRunId: id, request },
      ...{ status: 'queued', stopping: false, workedMs: 0, seen: kind === 'tool' },
      ...{ note: null, output: null, error: null, finishedAt: null, createdAt: this.#now() },
    });
    return this.#announce(withoutNulls(row));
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
  active(of: { agentId?: string; conversationId?: string; rootRunId?: string } = {}): RunRow[] {
    const filters = [
      ifGiven(runs.agentId, of.agentId),
      ifGiven(runs.conversationId, of.conversationId),
      ifGiven(runs.rootRunId, of.rootRunId),
    ];
    // Sorted here, or SQLite would walk every run in order and not use the index of the active ones.
    const rows = this.#control.orm
      .select()
      .from(runs)
      .where(and(active, ...filters))
      .all();
    return rows.map((row) => this.#withDelay(row)).sort((a, b) => a.seq - b.seq);
  }

  activeStatuses(agentId: string): RunStatus[] {
    return this.#statements.statuses.all({ agentId }).map(({ status }) => status);
  }

  list({ cursor, limit, agentId, status }: RunFilter) {
    const byStatus =
      status === 'active' ? active : status === 'unseen' ? unseen : ifGiven(runs.status, status);
    const rows = this.#control.orm
      .select()
      .from(runs)
      .where(and(beforeCursor(runs.seq, cursor), ifGiven(runs.agentId, agentId), byStatus))
      .orderBy(desc(runs.seq))
      .limit(limit + 1)
      .all();
    return toPage(
      rows.map((row) => this.#withDelay(row)),
      limit,
    );
  }

  /** Changes the status of a run that has not ended, and adds to the time that it has worked. */
  move(
    id: string,
    to: RunEnd | { status: 'queued' | 'running' | 'waiting'; note?: string },
    workedMs = 0,
  ): void {
    const ends = to.status === 'succeeded' || to.status === 'failed' || to.status === 'stopped';
    const blank = { note: null, output: null, error: null };
    const row = this.#statements.move.get({
      ...blank,
      ...to,
      id,
      workedMs,
      finishedAt: ends ? this.#now() : null,
    });
    this.#delays.delete(id);
    if (row) this.#announce(withoutNulls(row));
  }

  explainDelay(id: string, note: string | undefined): void {
    const run = this.find(id);
    if (!run || run.finishedAt || note === this.#delays.get(id)) return;
    if (note) this.#delays.set(id, note);
    else this.#delays.delete(id);
    this.#announce(this.get(id));
  }

  markStopping(ids: string[]): void {
    this.#control.orm.update(runs).set({ stopping: true }).where(inArray(runs.id, ids)).run();
  }

  markSeen(ids: string[]): void {
    this.#control.lazily(() => {
      for (const row of ids.flatMap((id) => this.#statements.see.all({ id })))
        this.#announce(withoutNulls(row));
    });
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
