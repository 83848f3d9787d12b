import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The agents that have ever had a memory. The others cost a turn one look at this table. */
export const memoryKeepers = sqliteTable('memory_keepers', {
  agentId: text().primaryKey(),
  /** Some may be waiting to be embedded, so its database is opened at the next start. */
  behind: integer({ mode: 'boolean' }).notNull(),
});

/** Conversations to learn from, once they have been quiet until `dueAt`. */
export const lessonsDue = sqliteTable(
  'lessons_due',
  {
    agentId: text().notNull(),
    conversationId: text().notNull(),
    /** The last to end. */
    runId: text().notNull(),
    dueAt: integer().notNull(),
    failures: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.agentId, table.conversationId] }),
    index('lessons_by_time').on(table.dueAt),
  ],
);
