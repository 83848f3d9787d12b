import type { BusKind, BusMessage } from '@otterbot/shared';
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

/** What is to be done with a message when it arrives: a receiver's name, and JSON for it. */
export interface Delivery {
  receiver: string;
  data: unknown;
}

/** The messages that a transport has taken and not yet brought back. */
export const busInTransit = sqliteTable('bus_in_transit', {
  id: text().primaryKey(),
  message: text({ mode: 'json' }).$type<BusMessage>().notNull(),
  delivery: text({ mode: 'json' }).$type<Delivery>().notNull(),
});
