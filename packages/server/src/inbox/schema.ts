import type { Run, RunStatus } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { StoredReply, StoredUser } from '../conversations/stored-message.ts';

// Written out, since SQLite uses a partial index only for a query that repeats its condition.
export const isUnfinished = sql`finished_at is null`;
export const isUnseen = sql`finished_at is not null and not seen`;

export const runs = sqliteTable(
  'runs',
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    kind: text().$type<Run['kind']>().notNull(),
    agentId: text().notNull(),
    conversationId: text().notNull(),
    /** The run that the owner's request began. All that grows from it shares its budget and its Stop. */
    rootRunId: text().notNull(),
    /** The agent whose limits cap that budget. */
    payerId: text().notNull(),
    parentRunId: text(),
    /** The parent's call that is waiting for its outcome. */
    parentCallId: text(),
    request: text().notNull(),
    status: text().$type<RunStatus>().notNull(),
    /** Stop was asked for. Stored first, so that a crash cannot bring the run back. */
    stopping: integer({ mode: 'boolean' }).notNull(),
    workedMs: integer().notNull(),
    waitingFor: text().$type<Run['waitingFor']>(),
    resumesAt: text(),
    note: text(),
    output: text(),
    error: text(),
    seen: integer({ mode: 'boolean' }).notNull(),
    createdAt: text().notNull(),
    finishedAt: text(),
  },
  (table) => [
    index('runs_by_agent').on(table.agentId, table.conversationId),
    index('runs_by_parent').on(table.parentRunId).where(sql`parent_run_id is not null`),
    uniqueIndex('one_active_run_per_conversation')
      .on(table.agentId, table.conversationId)
      .where(isUnfinished),
    index('unseen_runs').on(table.seq).where(isUnseen),
  ],
);

export const inbox = sqliteTable(
  'inbox',
  {
    seq: integer().primaryKey(),
    id: text().notNull(),
    agentId: text().notNull(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    /** A message, or the one call of a `tool` run. */
    content: text({ mode: 'json' }).$type<StoredUser | StoredReply>().notNull(),
    createdAt: text().notNull(),
  },
  (table) => [index('inbox_by_conversation').on(table.conversationId)],
);

/** What each idempotency key was answered, kept for as long as its conversation. */
export const receipts = sqliteTable(
  'receipts',
  {
    agentId: text().notNull(),
    key: text().notNull(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    messageId: text().notNull(),
  },
  (table) => [uniqueIndex('receipts_by_key').on(table.agentId, table.key)],
);

export interface Answer {
  text: string;
  failed?: boolean;
}

export const deferredCalls = sqliteTable(
  'deferred_calls',
  {
    callId: text().primaryKey(),
    runId: text().notNull(),
    subject: text().notNull(),
    /** The run has moved on, so the answer comes as a message. */
    detached: integer({ mode: 'boolean' }).notNull(),
    answer: text({ mode: 'json' }).$type<Answer>(),
  },
  (table) => [index('deferred_calls_by_run').on(table.runId)],
);
