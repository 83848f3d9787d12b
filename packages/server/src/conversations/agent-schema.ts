import type { ProviderInput } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { MessageContent } from './stored-message.ts';

/** What a conversation uses in place of its agent's own. */
export interface Overrides {
  folder?: string;
  model?: string;
  provider?: ProviderInput;
  /** The agents that handed this work on, whose policies hold for it too. */
  askedBy?: string[];
}

export const conversations = sqliteTable(
  'conversations',
  {
    id: text().primaryKey(),
    title: text().notNull(),
    overrides: text({ mode: 'json' }).$type<Overrides>().notNull(),
    /** Whether the owner has written in it. Background work is found by search, or through its run. */
    listed: integer({ mode: 'boolean' }).notNull(),
    /** Becomes the highest each time that it is sent a message. */
    seq: integer().notNull(),
    createdAt: text().notNull(),
    updatedAt: text().notNull(),
  },
  (table) => [
    index('conversations_by_use').on(table.seq),
    index('listed_conversations').on(table.seq).where(sql`listed`),
  ],
);

export const messages = sqliteTable(
  'messages',
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    role: text().$type<MessageContent['role']>().notNull(),
    createdAt: text().notNull(),
    /** What the owner or the agent said, in lower case. */
    searchText: text(),
    content: text({ mode: 'json' }).$type<MessageContent>().notNull(),
  },
  (table) => [
    index('messages_by_conversation').on(table.conversationId),
    index('summaries_by_conversation').on(table.conversationId).where(sql`role = 'summary'`),
  ],
);

/**
 * The `searchText` of the messages that have any, without the tool calls and results that make up most of
 * `messages`. A search brings it up to date, so that storing a message costs nothing more.
 */
export const said = sqliteTable(
  'said',
  {
    seq: integer().primaryKey(),
    id: text().notNull(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    text: text().notNull(),
  },
  (table) => [index('said_by_conversation').on(table.conversationId)],
);
