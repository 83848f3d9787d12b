import type { AuditKind } from '@otterbot/shared';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const audit = sqliteTable(
  'audit',
  {
    seq: integer().primaryKey(),
    at: text().notNull(),
    kind: text().$type<AuditKind>().notNull(),
    agentId: text(),
    runId: text(),
    callId: text(),
    tool: text(),
    summary: text().notNull(),
    payloadHash: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [index('audit_by_agent').on(table.agentId), index('audit_by_run').on(table.runId)],
);
