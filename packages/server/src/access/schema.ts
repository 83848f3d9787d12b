import type { PushSubscription } from '@otterbot/shared';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const devices = sqliteTable('devices', {
  id: text().primaryKey(),
  /** The hash of its cookie and token. */
  credential: text().notNull().unique(),
  name: text().notNull(),
  limited: integer({ mode: 'boolean' }).notNull(),
  subscription: text({ mode: 'json' }).$type<PushSubscription>(),
  createdAt: text().notNull(),
  expiresAt: text().notNull(),
});
