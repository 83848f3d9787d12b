import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const agentSecrets = sqliteTable(
  'agent_secrets',
  {
    /** Empty for one that all agents share. */
    agentId: text().notNull(),
    /** An agent uses a `handle` by name. A `credential` is the server's own, such as a provider's key. */
    kind: text({ enum: ['handle', 'credential'] }).notNull(),
    name: text().notNull(),
    value: text().notNull(),
    origins: text({ mode: 'json' }).$type<string[]>().notNull(),
    updatedAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.kind, table.name] })],
);
