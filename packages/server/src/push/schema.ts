import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { NewsRef } from '../notices/news.ts';

/** What is still to be pushed. Times are in milliseconds. */
export const pushes = sqliteTable(
  'pushes',
  {
    /** Never used again, since a row can be deleted while it is being sent. */
    seq: integer().primaryKey({ autoIncrement: true }),
    deviceId: text().notNull(),
    news: text({ mode: 'json' }).$type<NewsRef>().notNull(),
    createdAt: integer().notNull(),
    dueAt: integer().notNull(),
  },
  (table) => [index('pushes_by_turn').on(table.deviceId, table.dueAt)],
);
