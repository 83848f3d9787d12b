import type { BusKind } from '@otterbot/shared';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const busMessages = sqliteTable(
  'bus_messages',
  {
    seq: integer().primaryKey(),
    id: text().notNull(),
    kind: text().$type<BusKind>().notNull(),
    /** The sender. A message is erased with the conversation that it came from. */
    agentId: text(),
    conversationId: text(),
    runId: text(),
    rootRunId: text().notNull(),
    to: text(),
    text: text().notNull(),
    createdAt: text().notNull(),
  },
  (table) => [index('bus_by_root').on(table.rootRunId, table.kind)],
);
