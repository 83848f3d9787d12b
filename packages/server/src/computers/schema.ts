import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const computers = sqliteTable('computers', {
  agentId: text().primaryKey(),
  /** Names its sandboxes. It is new after a reset, so that no bot inherits a home that outlived its removal. */
  name: text().notNull(),
  takenOver: integer({ mode: 'boolean' }).notNull().default(false),
});
