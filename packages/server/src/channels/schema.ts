import type { ChannelService } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Outgoing } from './adapter.ts';

const service = () => text().$type<ChannelService>().notNull();
const flag = () => integer({ mode: 'boolean' }).notNull().default(false);

export interface Owner {
  id: string;
  name: string;
  /** Their direct messages with the bot. */
  place: string;
  pairedAt: string;
}

export const channels = sqliteTable('channels', {
  service: service().primaryKey(),
  apiUrl: text(),
  owner: text({ mode: 'json' }).$type<Owner>(),
  pairing: text({ mode: 'json' }).$type<{ hash: string; expiresAt: string }>(),
  defaultAgent: text(),
  notify: integer({ mode: 'boolean' }).notNull().default(true),
  named: text({ mode: 'json' }).$type<Record<string, string>>().notNull(),
});

/** The conversation that goes on in each chat or thread. */
export const channelThreads = sqliteTable(
  'channel_threads',
  {
    service: service(),
    place: text().notNull(),
    agentId: text().notNull(),
    conversationId: text().notNull(),
  },
  (table) => [uniqueIndex('threads_by_place').on(table.service, table.place)],
);

/** The owner's messages that have had no reply yet. */
export const channelRequests = sqliteTable('channel_requests', {
  messageId: text().primaryKey(),
  service: service(),
  place: text().notNull(),
  agentId: text().notNull(),
  conversationId: text().notNull(),
});

/** The messages that have been dealt with, since every service may deliver one again. */
export const channelHeard = sqliteTable(
  'channel_heard',
  { seq: integer().primaryKey(), service: service(), place: text().notNull(), id: text().notNull() },
  (table) => [uniqueIndex('heard_by_id').on(table.service, table.place, table.id)],
);

/** One message on the service. A file is text, or a blob of the row's conversation. */
export type Part = Omit<Outgoing, 'file'> & {
  file?: { name: string } & ({ text: string } | { blobId: string });
};

export const channelOutbox = sqliteTable(
  'channel_outbox',
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    service: service(),
    /** What it is about, such as a card's id. Each thing is sent to a service once. */
    key: text().notNull(),
    place: text().notNull(),
    agentId: text(),
    conversationId: text(),
    /** `failing` and `failed` are undelivered. The first is still tried. */
    status: text().$type<'waiting' | 'failing' | 'failed' | 'sent' | 'discarded'>().notNull(),
    partsSent: integer().notNull().default(0),
    attempts: integer().notNull().default(0),
    dueAt: integer().notNull().default(0),
    /** Others will read it, so it is tried again only if it surely did not arrive. */
    once: flag(),
    inFlight: flag(),
    /** When the first try of this part began that may have arrived. */
    doubtedAt: integer(),
    /** It is a card whose buttons have yet to be taken away. */
    openCard: flag(),
    /** The service's id for the message that this one replaces. */
    replaces: text(),
    /** The service's id for the last part sent. */
    remoteId: text(),
    error: text(),
    createdAt: text().notNull(),
    summary: text().notNull(),
    parts: text({ mode: 'json' }).$type<Part[]>().notNull(),
  },
  (table) => [
    uniqueIndex('outbox_by_key').on(table.service, table.key),
    index('outbox_by_status').on(table.status, table.service),
    index('outbox_open_cards').on(table.service).where(sql`open_card`),
  ],
);
