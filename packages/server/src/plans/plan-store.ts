import type { PageQuery } from '@otterbot/shared';
import { and, between, count, desc, eq, isNull, type SQL, sql, sum } from 'drizzle-orm';
import { found } from '../core/errors.ts';
import type { Database, Orm } from '../storage/database.ts';
import {
  beforeCursor,
  ifGiven,
  placeholdersFor,
  toPage,
  type WithoutNulls,
  withoutNulls,
} from '../storage/rows.ts';
import { planRuns, plans, tasks } from './schema.ts';

export type PlanRow = WithoutNulls<typeof plans.$inferSelect>;
export type TaskRow = typeof tasks.$inferSelect;
export type PlanRun = typeof planRuns.$inferSelect;

const inPlan = eq(tasks.planId, sql.placeholder('planId'));
const isOpen = sql`state not in ('succeeded', 'skipped')`;
const { id, group, position, after, state, runId, checkRunId } = tasks;

const statements = (orm: Orm) => ({
  plan: orm
    .select()
    .from(plans)
    .where(eq(plans.id, sql.placeholder('planId')))
    .prepare(),
  insert: orm.insert(tasks).values(placeholdersFor(tasks)).prepare(),
  addRun: orm.insert(planRuns).values(placeholdersFor(planRuns)).onConflictDoNothing().prepare(),
  task: orm
    .select()
    .from(tasks)
    .where(and(inPlan, eq(id, sql.placeholder('id'))))
    .prepare(),
  all: orm.select().from(tasks).where(inPlan).orderBy(position).prepare(),
  frontier: orm
    .select({ id, group, after, state, runId, checkRunId })
    .from(tasks)
    .where(
      and(
        inPlan,
        isOpen,
        eq(group, sql`(select min("group") from plan_tasks where ${inPlan} and ${isOpen})`),
      ),
    )
    .orderBy(group, position)
    .prepare(),
  groupStart: orm
    .select({ position })
    .from(tasks)
    .where(
      and(
        inPlan,
        sql`${position} < ${sql.placeholder('position')} and ${group} < ${sql.placeholder('group')}`,
      ),
    )
    .orderBy(desc(position))
    .limit(1)
    .prepare(),
  between: orm
    .select({ id, group, state, assignee: tasks.assignee, result: tasks.result })
    .from(tasks)
    .where(and(inPlan, between(position, sql.placeholder('from'), sql.placeholder('to'))))
    .orderBy(position)
    .prepare(),
});

export class PlanStore {
  readonly #control: Database;

  constructor(control: Database) {
    this.#control = control;
  }

  create(plan: typeof plans.$inferInsert): void {
    this.#control.orm.insert(plans).values(plan).run();
  }

  find(planId: string): PlanRow | undefined {
    const row = this.#statements.plan.get({ planId });
    return row && withoutNulls(row);
  }

  get(planId: string): PlanRow {
    return found(this.find(planId), `plan "${planId}"`);
  }

  activeIds(): string[] {
    const rows = this.#control.orm.select({ id: plans.id }).from(plans).where(isNull(plans.finishedAt)).all();
    return rows.map((row) => row.id);
  }

  list({
    cursor,
    limit,
    status,
    rootRunId,
    callId,
  }: PageQuery & { status?: 'active'; rootRunId?: string; callId?: string }) {
    const filters = [
      // Apart, or SQLite would walk every plan in order and not use the index of the active ones.
      status && sql`${plans.seq} in (select seq from plans where finished_at is null)`,
      ifGiven(plans.rootRunId, rootRunId),
      ifGiven(plans.firstCallId, callId),
    ];
    const { orm } = this.#control;
    const rows = orm
      .select()
      .from(plans)
      .where(and(beforeCursor(plans.seq, cursor), ...filters))
      .orderBy(desc(plans.seq))
      .limit(limit + 1)
      .all();
    return toPage(rows.map(withoutNulls), limit);
  }

  update(planId: string, change: Partial<typeof plans.$inferInsert>): void {
    this.#control.orm.update(plans).set(change).where(eq(plans.id, planId)).run();
  }

  remove(planId: string): void {
    this.#control.transaction(() => {
      this.replaceTasks(planId, []);
      this.#control.orm.delete(planRuns).where(eq(planRuns.planId, planId)).run();
      this.#control.orm.delete(plans).where(eq(plans.id, planId)).run();
    });
  }

  addRun({ planId, id: taskId }: TaskRow, runId: string): void {
    this.#statements.addRun.run({ planId, taskId, runId });
  }

  runs(planId: string): PlanRun[] {
    return this.#control.orm.select().from(planRuns).where(eq(planRuns.planId, planId)).all();
  }

  attemptsBy(parentRunId: string): number {
    const attempts = sum(plans.attempts).mapWith(Number);
    return (
      this.#control.orm.select({ attempts }).from(plans).where(eq(plans.parentRunId, parentRunId)).get()
        ?.attempts ?? 0
    );
  }

  progress(planId: string): { done: number; total: number } {
    const countOf = (which?: SQL) =>
      this.#control.orm
        .select({ rows: count() })
        .from(tasks)
        .where(and(eq(tasks.planId, planId), which))
        .get()?.rows ?? 0;
    const total = countOf();
    return { total, done: total - countOf(isOpen) };
  }

  replaceTasks(planId: string, rows: TaskRow[]): void {
    this.#control.orm.delete(tasks).where(eq(tasks.planId, planId)).run();
    for (const row of rows) this.#statements.insert.run(row);
  }

  task(planId: string, taskId: string): TaskRow {
    return found(this.#statements.task.get({ planId, id: taskId }), `task "${taskId}" in this plan`);
  }

  tasks(planId: string): TaskRow[] {
    return this.#statements.all.all({ planId });
  }

  /** The tasks not yet done in the first group that has any. All the work of a plan happens here. */
  frontier(planId: string) {
    return this.#statements.frontier.all({ planId });
  }

  /** Up to `limit` of the tasks that come last before a task's group. */
  before(task: Pick<TaskRow, 'planId' | 'group' | 'position'>, limit: number) {
    const to = task.group > 0 ? this.#statements.groupStart.get(task)?.position : undefined;
    return to === undefined
      ? []
      : this.#statements.between.all({ planId: task.planId, from: to - limit + 1, to });
  }

  updateTask(planId: string, taskId: string, change: Partial<TaskRow>): void {
    this.#control.orm
      .update(tasks)
      .set(change)
      .where(and(eq(tasks.planId, planId), eq(id, taskId)))
      .run();
  }

  get #statements() {
    return this.#control.prepared(statements);
  }
}
