import type { Memory } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The indexes of words and of vectors are derived from this table, and made at run time. */
export const memories = sqliteTable(
  'memories',
  {
    seq: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    text: text().notNull(),
    kind: text().$type<Memory['kind']>().notNull(),
    origin: text().$type<Memory['origin']>().notNull(),
    at: text().notNull(),
    speaker: text(),
    source: text(),
    /** Its place among the memories of its source, from 0. */
    position: integer(),
    /** Not `conversationId`, or a fact would be erased with its conversation. */
    learnedIn: text(),
    pinned: integer({ mode: 'boolean' }).notNull(),
    replaced: text(),
    /** It may hold private data, so it marks those that are shown it. */
    marked: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    index('memories_by_source').on(table.source, table.position).where(sql`source is not null`),
    index('memories_by_speaker').on(table.speaker).where(sql`speaker is not null`),
    index('memories_by_conversation').on(table.learnedIn).where(sql`learned_in is not null`),
    index('memories_by_time').on(table.at),
    index('pinned_memories').on(table.pinned).where(sql`pinned = 1`),
  ],
);
export type MemoryRow = typeof memories.$inferSelect;

/** What each run did to a memory, stored in one commit with the change. */
export const memoryChanges = sqliteTable(
  'memory_changes',
  {
    seq: integer().primaryKey(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    memoryId: text().notNull(),
    /** Null if the memory is new. */
    old: text({ mode: 'json' }).$type<MemoryRow>(),
    oldHash: text().notNull(),
    newHash: text().notNull(),
    undone: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [index('memory_changes_by_run').on(table.runId)],
);

/** The ids of messages and runs that tell of something forgotten or undone. Nothing is learned or looked up from them. */
export const sealed = sqliteTable('sealed', {
  id: text().primaryKey(),
  conversationId: text().notNull(),
});

/** How far each conversation has been learned from. It is stored in one commit with what was learned. */
export const learnedThrough = sqliteTable('learned_through', {
  conversationId: text().primaryKey(),
  seq: integer().notNull(),
});
