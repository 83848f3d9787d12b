import type { ProviderInput } from '@otterbot/shared';
import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const providers = sqliteTable(
  'providers',
  {
    /** Empty for one that all agents share. */
    agentId: text().notNull(),
    name: text().notNull(),
    /** Its key is in the secrets store. */
    config: text({ mode: 'json' }).$type<Omit<ProviderInput, 'apiKey'>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.name] })],
);
