import type { NewTask, PlanDefinition, PlanSummary, RunStatus } from '@otterbot/shared';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { TaskState } from './graph.ts';

// No column here is named agent_id: a plan outlives the deletion of one of its agents.

export const plans = sqliteTable(
  'plans',
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    status: text().$type<RunStatus>().notNull(),
    hold: text().$type<PlanSummary['hold']>(),
    stopping: integer({ mode: 'boolean' }).notNull().default(false),
    note: text(),
    goal: text().notNull(),
    folder: text().notNull(),
    concurrency: integer().notNull(),
    leadId: text(),
    parentRunId: text(),
    parentCallId: text(),
    /** The call that made it, whichever awaits it now. */
    firstCallId: text(),
    rootRunId: text().notNull(),
    payerId: text().notNull(),
    /** How many times its parent run has set it going. */
    attempts: integer().notNull().default(1),
    /** Whoever began it tells the owner how it ended. */
    quiet: integer({ mode: 'boolean' }).notNull().default(false),
    createdAt: text().notNull(),
    finishedAt: text(),
  },
  (table) => [
    index('active_plans').on(table.id).where(sql`finished_at is null`),
    index('plans_by_parent').on(table.parentRunId),
  ],
);

export const tasks = sqliteTable(
  'plan_tasks',
  {
    planId: text().notNull(),
    position: integer().notNull(),
    id: text().notNull(),
    group: integer().notNull(),
    state: text().$type<TaskState>().notNull(),
    assignee: text().notNull(),
    after: text({ mode: 'json' }).$type<string[]>().notNull(),
    runId: text(),
    /** The run of its expected command. */
    checkRunId: text(),
    startedAt: text(),
    finishedAt: text(),
    reason: text(),
    expect: text({ mode: 'json' }).$type<NonNullable<NewTask['expect']>>().notNull(),
    /** The versions of the expected files that were there as this attempt began, which are no evidence. */
    stale: text({ mode: 'json' }).$type<string[]>().notNull(),
    prompt: text().notNull(),
    result: text(),
  },
  (table) => [
    primaryKey({ columns: [table.planId, table.id] }),
    index('tasks_in_order').on(table.planId, table.position),
    index('open_tasks')
      .on(table.planId, table.group, table.position)
      .where(sql`state not in ('succeeded', 'skipped')`),
  ],
);

/** Every run that a plan has begun. A task names only its latest. */
export const planRuns = sqliteTable(
  'plan_runs',
  { planId: text().notNull(), runId: text().notNull(), taskId: text() },
  (table) => [primaryKey({ columns: [table.planId, table.runId] })],
);

export const planTemplates = sqliteTable('plan_templates', {
  name: text().primaryKey(),
  definition: text({ mode: 'json' }).$type<PlanDefinition>().notNull(),
});
