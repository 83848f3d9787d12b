import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';
import { EffectKind } from './policy.ts';

/** One labelled piece of what a card shows. `code` and `diff` keep their spacing. */
export const CardField = z.object({
  label: z.string(),
  text: z.string(),
  format: z.enum(['text', 'code', 'diff']).optional(),
  imageBlobId: z.string().optional().describe("A PNG among its conversation's blobs, which `text` describes"),
});
export type CardField = z.infer<typeof CardField>;

/** `void` means that its run ended first. */
const ApprovalStatus = z.enum(['pending', 'committed', 'cancelled', 'void']);

export const Approval = z.object({
  id: z.string(),
  kind: z.enum(['action', 'question', 'budget']),
  status: ApprovalStatus,
  agentId: z.string(),
  runId: z.string(),
  conversationId: z.string(),
  callId: z.string().optional(),
  tool: z.string(),
  args: z.unknown().describe('The exact arguments. For a question, `{question, options?}`'),
  title: z.string(),
  fields: z.array(CardField),
  warning: z.string().optional(),
  standing: z
    .object({ effect: EffectKind, target: z.string() })
    .optional()
    .describe('The rule that "Always allow" would store, if this card offers it'),
  siteForRun: z
    .string()
    .optional()
    .describe('The site that "Allow for this run" would allow, if it is offered'),
  reason: z.string().optional().describe("The owner's reason, or the answer to a question"),
  createdAt: Timestamp,
  decidedAt: Timestamp.optional(),
});
export type Approval = z.infer<typeof Approval>;

export const Decision = z.strictObject({
  decision: z.enum(['commit', 'cancel']),
  reason: z
    .string()
    .max(100_000)
    .optional()
    .describe('Passed to the agent. For a question, this is the answer'),
  always: z.boolean().optional().describe('With commit: also store the standing rule that the card offers'),
  forRun: z
    .boolean()
    .optional()
    .describe("With commit: also allow the card's `siteForRun` for the whole request"),
});
export type Decision = z.infer<typeof Decision>;

export const StandingRule = z.object({
  id: z.string(),
  agentId: z.string(),
  effect: EffectKind,
  target: z.string(),
  createdAt: Timestamp,
});
export type StandingRule = z.infer<typeof StandingRule>;

export const approvalEndpoints = {
  listApprovals: {
    method: 'GET',
    path: '/api/approvals',
    summary: 'List cards, newest first',
    query: PageQuery.extend({
      status: ApprovalStatus.optional(),
      agentId: z.string().optional(),
      conversationId: z.string().optional(),
      rootRunId: z.string().optional().describe('Those of all the work that grew from it'),
    }),
    reply: listOf(Approval),
  },
  getApproval: { method: 'GET', path: '/api/approvals/:id', summary: 'Read a card', reply: Approval },
  decideApproval: {
    method: 'POST',
    path: '/api/approvals/:id',
    summary: 'Commit or cancel a card. Answers 409 once it is decided',
    body: Decision,
    reply: Approval,
  },
  listRules: {
    method: 'GET',
    path: '/api/rules',
    summary: 'List the standing rules',
    reply: listOf(StandingRule),
  },
  revokeRule: { method: 'DELETE', path: '/api/rules/:id', summary: 'Revoke a standing rule' },
} as const satisfies Endpoints;
