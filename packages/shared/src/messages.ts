import { z } from 'zod';
import { Timestamp } from './endpoint.ts';

/** Who a message is from. `system` is a notice from OtterBot, and `briefing` is background that it gave the model. */
export const Origin = z.enum(['owner', 'routine', 'agent', 'system', 'briefing']);
export type Origin = z.infer<typeof Origin>;

export const Attachment = z.object({
  blobId: z.string(),
  name: z.string(),
  mediaType: z.string(),
  bytes: z.number(),
  path: z.string().optional().describe('Where a copy lies in the working folder. Images have none'),
});
export type Attachment = z.infer<typeof Attachment>;

export const UserContent = z.object({
  role: z.literal('user'),
  origin: Origin,
  from: z.string().optional().describe('The agent that sent it, or the name of the routine'),
  text: z.string(),
  attachments: z.array(Attachment).optional(),
  pinned: z.boolean().optional(),
});
export type UserContent = z.infer<typeof UserContent>;

const ToolCallPart = z.object({
  type: z.literal('tool-call'),
  callId: z.string(),
  tool: z.string(),
  args: z.unknown(),
});

const AssistantContent = z.object({
  role: z.literal('assistant'),
  parts: z.array(
    z.union([z.object({ type: z.enum(['text', 'reasoning']), text: z.string() }), ToolCallPart]),
  ),
});

/** How a tool call ended. `unknown` means that the server died while it ran. */
export const Outcome = z.enum(['ok', 'error', 'refused', 'cancelled', 'stopped', 'unknown']);
export type Outcome = z.infer<typeof Outcome>;

/** The part of a result that is for the screen. The model never sees it. */
export const ToolDetails = z.object({
  subject: z.string().optional().describe('What it acted on, where the arguments give only a number'),
  diff: z.string().optional().describe('A unified diff'),
  files: z.array(z.string()).optional().describe('Paths in the working folder that the call wrote'),
});
export type ToolDetails = z.infer<typeof ToolDetails>;

export const ToolContent = z.object({
  role: z.literal('tool'),
  callId: z.string(),
  tool: z.string(),
  outcome: Outcome,
  text: z.string().describe('What the model was given'),
  fullTextBlobId: z.string().optional().describe('The whole text, if the model was given a part'),
  images: z.array(Attachment).optional(),
  details: ToolDetails.optional(),
});
export type ToolContent = z.infer<typeof ToolContent>;

/** Marks a compaction: the model sees this in place of the earlier messages. */
const SummaryContent = z.object({ role: z.literal('summary'), text: z.string() });

const envelope = {
  id: z.string(),
  seq: z.number().describe('Rises through a conversation'),
  conversationId: z.string(),
  runId: z.string(),
  createdAt: Timestamp,
};

export const Message = z.discriminatedUnion('role', [
  UserContent.extend(envelope),
  AssistantContent.extend(envelope),
  ToolContent.extend(envelope),
  SummaryContent.extend(envelope),
]);
export type Message = z.infer<typeof Message>;

/** Accepted, and yet to join the conversation. It will do so under the same id. */
export const QueuedMessage = UserContent.extend(envelope).omit({ seq: true });
export type QueuedMessage = z.infer<typeof QueuedMessage>;

/** A reply that is still streaming. It is stored under the same id once whole. */
export const Draft = z.object({ id: z.string(), text: z.string(), reasoning: z.string() });
export type Draft = z.infer<typeof Draft>;
