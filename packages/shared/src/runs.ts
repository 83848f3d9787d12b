import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { ModelRef, ProviderInput } from './providers.ts';

export const RunStatus = z.enum(['queued', 'running', 'waiting', 'succeeded', 'failed', 'stopped']);
export type RunStatus = z.infer<typeof RunStatus>;

export const Run = z.object({
  id: z.string(),
  kind: z
    .enum(['chat', 'tool', 'routine', 'teammate', 'subagent', 'task'])
    .describe('What began it. A `tool` run is one tool call, with no model'),
  agentId: z.string(),
  conversationId: z.string(),
  rootRunId: z.string().describe('The run or plan that it grew from, whose budget it shares'),
  parentRunId: z.string().optional(),
  parentCallId: z.string().optional().describe("The parent's call that awaits its outcome"),
  request: z.string().describe('The start of the message that began it'),
  status: RunStatus,
  waitingFor: z.enum(['owner', 'budget', 'team', 'limit', 'restore']).optional(),
  resumesAt: Timestamp.optional().describe(
    "When it will try again, if it waits out an outage or a plan's usage limit",
  ),
  note: z.string().optional().describe('Why it is waiting or slow'),
  output: z.string().optional(),
  error: z.string().optional(),
  seen: z.boolean().describe('Whether the owner has looked at how it ended'),
  createdAt: Timestamp,
  finishedAt: Timestamp.optional(),
});
export type Run = z.infer<typeof Run>;

export const NewMessage = z
  .strictObject({
    text: z.string().max(LIMITS.messageChars),
    conversationId: z.string().optional(),
    idempotencyKey: z.string().min(1).max(200).optional(),
    attachments: z
      .array(z.strictObject({ name: z.string().min(1).max(255), data: z.string().describe('Base64') }))
      .max(LIMITS.attachmentsPerMessage)
      .optional(),
    pinned: z.boolean().optional().describe('Keeps the text word for word through every compaction'),
    folder: z
      .string()
      .optional()
      .describe("For a new conversation: a working folder in place of the agent's"),
    model: ModelRef.optional().describe("For a new conversation: a model in place of the agent's"),
    provider: ProviderInput.optional().describe(
      'For a new conversation: serves `model`, in place of a stored provider',
    ),
  })
  .refine(({ text, attachments }) => text.trim() !== '' || attachments?.length, {
    path: ['text'],
    error: 'a message needs text or an attachment',
  })
  .refine(({ text, pinned }) => !pinned || text.length <= LIMITS.pinnedChars, {
    path: ['text'],
    error: `a pinned message has up to ${LIMITS.pinnedChars} characters`,
  });
export type NewMessage = z.infer<typeof NewMessage>;

export const Accepted = z.object({ runId: z.string(), conversationId: z.string(), messageId: z.string() });
export type Accepted = z.infer<typeof Accepted>;

export const ToolInfo = z.object({
  name: z.string(),
  description: z.string(),
  input: z.unknown().describe('A JSON Schema'),
  available: z.boolean().describe('False until what it needs is set up'),
});
export type ToolInfo = z.infer<typeof ToolInfo>;

export const runEndpoints = {
  sendMessage: {
    method: 'POST',
    path: '/api/agents/:id/messages',
    summary: 'Send a message. It starts a run, or joins the one under way in its conversation',
    body: NewMessage,
    bodyLimit: LIMITS.messageBodyBytes,
    reply: Accepted,
    status: 202,
  },
  listRuns: {
    method: 'GET',
    path: '/api/runs',
    summary: 'List runs, newest first',
    query: PageQuery.extend({
      agentId: z.string().optional(),
      kind: Run.shape.kind.optional(),
      parentRunId: z.string().optional(),
      rootRunId: z.string().optional(),
      independent: z.stringbool().optional().describe('Only those that no other run or plan waits for'),
      status: z
        .enum([...RunStatus.options, 'active', 'unseen'])
        .optional()
        .describe('`active` is not yet ended; `unseen` is ended and not marked as seen'),
    }),
    reply: listOf(Run),
  },
  getRun: { method: 'GET', path: '/api/runs/:id', summary: 'Read a run', reply: Run },
  stopRun: {
    method: 'POST',
    path: '/api/runs/:id/stop',
    summary:
      'Stop a run and all that grew from it, with their processes and cards. Answers once it has stopped',
    reply: Run,
  },
  retryRun: {
    method: 'POST',
    path: '/api/runs/:id/retry',
    summary: 'Go on from a failed or stopped run, as a new run. What was done is not done again',
    reply: Accepted,
    status: 202,
  },
  resumeRun: {
    method: 'POST',
    path: '/api/runs/:id/resume',
    summary: 'Let a run that a restore paused go on, with the other runs of its request',
    reply: Run,
  },
  markRunsSeen: {
    method: 'POST',
    path: '/api/runs/seen',
    summary: 'Mark ended runs as seen',
    body: z.strictObject({ ids: z.array(z.string()).max(1000) }),
  },
  listTools: {
    method: 'GET',
    path: '/api/tools',
    summary: 'List the tools',
    query: z.object({ agentId: z.string().optional().describe('Says which are set up for this agent') }),
    reply: listOf(ToolInfo),
  },
  callTool: {
    method: 'POST',
    path: '/api/agents/:id/tools/:name',
    summary: "Call a tool as the agent. Answers 202 if it raised a card; the result is then the run's output",
    body: z.record(z.string(), z.unknown()).default({}),
    reply: z.union([
      z.object({ ok: z.boolean(), text: z.string(), runId: z.string() }),
      z.object({ approvalId: z.string(), runId: z.string() }),
    ]),
  },
} as const satisfies Endpoints;
