import type { MailAccount } from '@otterbot/shared';
import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const mailAccounts = sqliteTable(
  'mail_accounts',
  {
    agentId: text().notNull(),
    address: text().notNull(),
    settings: text({ mode: 'json' }).$type<Omit<MailAccount, 'address' | 'signedIn'>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.address] })],
);

/** The mail that a card shows, as it was when the card was raised. */
export const frozenMail = sqliteTable('frozen_mail', {
  callId: text().primaryKey(),
  agentId: text().notNull(),
  conversationId: text().notNull(),
  blobId: text().notNull(),
});
