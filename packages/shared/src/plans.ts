import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { RunStatus } from './runs.ts';

const TaskId = z.string().trim().min(1).max(64);

export const NewTask = z.strictObject({
  id: TaskId,
  agentId: z.string(),
  prompt: z.string().trim().min(1).max(LIMITS.promptChars),
  after: z.array(TaskId).max(LIMITS.planTasks).optional().describe('Tasks that must succeed first'),
  expect: z
    .strictObject({
      files: z.array(z.string().min(1)).max(100).optional().describe("To be written in the plan's folder"),
      command: z.string().min(1).optional().describe("Must exit with 0 on the agent's computer"),
    })
    .optional(),
});
export type NewTask = z.infer<typeof NewTask>;

export const Groups = z.array(z.strictObject({ tasks: z.array(NewTask).min(1) })).min(1);
export type Groups = z.infer<typeof Groups>;

export const PlanDefinition = z.strictObject({
  goal: z.string().trim().min(1).max(10_000),
  folder: z
    .string()
    .min(1)
    .optional()
    .describe("By default its one agent's own, or a new one if it has several"),
  concurrency: z.int().min(1).max(1000).optional().describe('Tasks at work at once. By default 100'),
  groups: Groups.describe('In order. The tasks of one group run in parallel'),
});
export type PlanDefinition = z.infer<typeof PlanDefinition>;

export const TaskStatus = z.enum([...RunStatus.options, 'blocked', 'skipped']);
export type TaskStatus = z.infer<typeof TaskStatus>;

export const Task = NewTask.extend({
  group: z.number(),
  status: TaskStatus,
  reason: z.string().optional().describe('Why it waits, failed or is blocked'),
  result: z.string().optional().describe("The start of its run's output"),
  runId: z.string().optional(),
  conversationId: z.string().optional(),
  startedAt: Timestamp.optional(),
  finishedAt: Timestamp.optional(),
  usage: z
    .object({ steps: z.number(), tokens: z.number(), dollars: z.number().nullable() })
    .optional()
    .describe('Of all its attempts, with the work that it handed on'),
  cards: z
    .array(z.object({ id: z.string(), createdAt: Timestamp, decidedAt: Timestamp.optional() }))
    .optional(),
});
export type Task = z.infer<typeof Task>;

export const TaskContent = z.object({
  prompt: z.string(),
  result: z.string().optional(),
  files: z.array(z.string()).describe("What it wrote in the plan's folder"),
});
export type TaskContent = z.infer<typeof TaskContent>;

export const PlanSummary = z.object({
  id: z.string(),
  goal: z.string(),
  status: RunStatus,
  hold: z.enum(['review', 'paused']).optional().describe('Why no task starts, until it is resumed'),
  note: z.string().optional().describe('Why it waits or failed'),
  folder: z.string(),
  concurrency: z.number(),
  leadId: z.string().optional().describe('The agent that made it'),
  parentRunId: z.string().optional(),
  rootRunId: z.string(),
  progress: z.object({ done: z.number(), total: z.number() }),
  createdAt: Timestamp,
  finishedAt: Timestamp.optional(),
});
export type PlanSummary = z.infer<typeof PlanSummary>;

export const Plan = PlanSummary.extend({ tasks: z.array(Task) });
export type Plan = z.infer<typeof Plan>;

export const PlanTemplate = z.object({ name: z.string(), definition: PlanDefinition });
export type PlanTemplate = z.infer<typeof PlanTemplate>;

/** The groups that would make these tasks again. */
export function groupsOf(tasks: (NewTask & { group: number })[]): Groups {
  return [...Map.groupBy(tasks, ({ group }) => group).values()].map((members) => ({
    tasks: members.map(({ id, agentId, prompt, after, expect }) => ({ id, agentId, prompt, after, expect })),
  }));
}

const plan = '/api/plans/:id';
const task = `${plan}/tasks/:taskId`;
const template = '/api/plan-templates/:name';

export const planEndpoints = {
  createPlan: {
    method: 'POST',
    path: '/api/plans',
    summary: 'Make a plan, and start it unless `paused`',
    body: PlanDefinition.extend({ paused: z.boolean().optional() }),
    reply: Plan,
    status: 201,
  },
  listPlans: {
    method: 'GET',
    path: '/api/plans',
    summary: 'List plans, newest first',
    query: PageQuery.extend({
      status: z.literal('active').optional(),
      rootRunId: z.string().optional(),
      callId: z.string().optional().describe('The tool call that made it'),
    }),
    reply: listOf(PlanSummary),
  },
  getPlan: {
    method: 'GET',
    path: plan,
    summary: 'Read a plan with its tasks',
    query: z.object({
      brief: z.stringbool().optional().describe('Cuts prompts short and leaves out results'),
    }),
    reply: Plan,
  },
  getTaskContent: {
    method: 'GET',
    path: `${task}/content`,
    summary: "Read a task's whole prompt and result, and its files",
    reply: TaskContent,
  },
  revisePlan: {
    method: 'PUT',
    path: plan,
    summary:
      'Replace the tasks of a plan that has none under way. One that is done runs again only if changed',
    body: z.strictObject({ groups: Groups }),
    reply: Plan,
  },
  deletePlan: { method: 'DELETE', path: plan, summary: 'Delete a plan that has ended. Its folder stays' },
  pausePlan: { method: 'POST', path: `${plan}/pause`, summary: 'Start no more tasks', reply: Plan },
  resumePlan: {
    method: 'POST',
    path: `${plan}/resume`,
    summary: 'Go on with a plan that is paused, under review or stopped',
    reply: Plan,
  },
  stopPlan: { method: 'POST', path: `${plan}/stop`, summary: 'Stop a plan and its tasks', reply: Plan },
  retryTask: {
    method: 'POST',
    path: `${task}/retry`,
    summary: 'Have a task that has not succeeded start afresh. With `agentId`, reassign it',
    body: z.strictObject({ agentId: z.string().optional() }).default({}),
    reply: Plan,
  },
  skipTask: { method: 'POST', path: `${task}/skip`, summary: 'Go on without a task', reply: Plan },
  listPlanTemplates: {
    method: 'GET',
    path: '/api/plan-templates',
    summary: 'List the plan templates',
    reply: listOf(PlanTemplate),
  },
  putPlanTemplate: {
    method: 'PUT',
    path: template,
    summary: 'Save a template, from a definition or from a plan',
    body: z.union([z.strictObject({ planId: z.string() }), PlanDefinition]),
    reply: PlanTemplate,
  },
  deletePlanTemplate: { method: 'DELETE', path: template, summary: 'Delete a template' },
  startPlanTemplate: {
    method: 'POST',
    path: `${template}/start`,
    summary: 'Start a plan from a template',
    reply: Plan,
    status: 201,
  },
} as const satisfies Endpoints;
