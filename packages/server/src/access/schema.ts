import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const sessions = sqliteTable('sessions', {
  /** The hash of its cookie. */
  id: text().primaryKey(),
  expiresAt: text().notNull(),
});
