import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const modelCalls = sqliteTable(
  'model_calls',
  {
    seq: integer().primaryKey(),
    rootRunId: text().notNull(),
    runId: text().notNull(),
    agentId: text().notNull(),
    model: text().notNull(),
    day: text().notNull(),
    /** Until then the figures are the most that the call could use. After a crash they stay so. */
    settled: integer({ mode: 'boolean' }).notNull(),
    inputTokens: integer().notNull(),
    cachedTokens: integer().notNull(),
    outputTokens: integer().notNull(),
    dollars: real(),
  },
  (table) => [
    index('model_calls_by_root').on(table.rootRunId, table.runId),
    index('model_calls_by_day').on(table.day),
  ],
);
