import type { SkillFinding, SkillMode } from '@otterbot/shared';
import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Requirements } from './requirements.ts';

/** What was last read from each entry of a profile's skills/, and what the owner chose for it. */
export const skills = sqliteTable(
  'skills',
  {
    agentId: text().notNull(),
    /** Its folder or Markdown file, from skills/. */
    location: text().notNull(),
    /** Changes when its Markdown file does. */
    stamp: text().notNull(),
    name: text().notNull(),
    description: text().notNull(),
    body: text().notNull(),
    digest: text().notNull(),
    findings: text({ mode: 'json' }).$type<SkillFinding[]>().notNull(),
    requires: text({ mode: 'json' }).$type<Requirements>().notNull(),
    problem: text(),
    mode: text().$type<SkillMode>().notNull(),
    /** The digest whose findings the owner accepted. */
    accepted: text(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.location] })],
);
