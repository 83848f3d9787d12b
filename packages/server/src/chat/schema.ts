import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The conversations that are being deleted, so that the next start finishes what a crash cut off. */
export const conversationRemovals = sqliteTable(
  'conversation_removals',
  {
    agentId: text().notNull(),
    /** Not `conversationId`, or the row would be erased with the rest, before the work is done. */
    removedId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.removedId] })],
);
