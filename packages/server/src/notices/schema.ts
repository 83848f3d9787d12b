import type { Notice } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const notices = sqliteTable(
  'notices',
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    /** What it is about. A dismissed notice stays, so that the same thing is not told again. */
    key: text().notNull().unique(),
    tone: text().$type<Notice['tone']>().notNull(),
    title: text().notNull(),
    text: text().notNull(),
    agentId: text(),
    link: text(),
    dismissed: integer({ mode: 'boolean' }).notNull().default(false),
    createdAt: text().notNull(),
  },
  (table) => [index('open_notices').on(table.seq).where(sql`not dismissed`)],
);
