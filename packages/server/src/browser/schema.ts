import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const replaySteps = sqliteTable(
  'replay_steps',
  {
    seq: integer().primaryKey(),
    at: text().notNull(),
    agentId: text().notNull(),
    conversationId: text().notNull(),
    runId: text().notNull(),
    callId: text().notNull(),
    summary: text().notNull(),
    url: text().notNull(),
    failed: integer({ mode: 'boolean' }).notNull(),
    blobId: text(),
    imageName: text(),
  },
  (table) => [
    index('replay_by_agent').on(table.agentId),
    index('replay_by_conversation').on(table.conversationId),
    index('replay_by_age').on(table.at),
  ],
);
