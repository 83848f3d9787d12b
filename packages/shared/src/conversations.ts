import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';
import { Draft, Message, QueuedMessage } from './messages.ts';
import { Run } from './runs.ts';

export const Conversation = z.object({
  id: z.string(),
  agentId: z.string(),
  title: z.string(),
  folder: z.string().optional().describe("Set if it has a working folder other than the agent's"),
  createdAt: Timestamp,
  updatedAt: Timestamp,
});
export type Conversation = z.infer<typeof Conversation>;

/** With the last page of messages, all that a client needs before it follows the events. */
export const ConversationState = Conversation.extend({
  run: Run.optional().describe('Its latest run'),
  queued: z.array(QueuedMessage),
  draft: Draft.optional(),
});
export type ConversationState = z.infer<typeof ConversationState>;

const path = '/api/agents/:id/conversations/:conversationId';

export const conversationEndpoints = {
  listConversations: {
    method: 'GET',
    path: '/api/agents/:id/conversations',
    summary:
      "List the owner's conversations, the latest used first. `q` searches titles and what was said, in background work too",
    query: PageQuery.extend({ q: z.string().max(500).optional() }),
    reply: listOf(Conversation),
  },
  getConversation: {
    method: 'GET',
    path,
    summary: 'Read how a conversation stands',
    reply: ConversationState,
  },
  renameConversation: {
    method: 'PATCH',
    path,
    summary: 'Rename a conversation',
    body: z.strictObject({ title: z.string().trim().min(1).max(200) }),
    reply: Conversation,
  },
  deleteConversation: { method: 'DELETE', path, summary: 'Stop its run, and delete a conversation' },
  listMessages: {
    method: 'GET',
    path: `${path}/messages`,
    summary: 'The latest messages, oldest first. `next` leads to earlier ones',
    query: PageQuery,
    reply: listOf(Message),
  },
  exportConversation: {
    method: 'GET',
    path: `${path}/export`,
    summary: 'Download a conversation',
    query: z.object({ format: z.enum(['md', 'jsonl']).default('md') }),
    file: true,
  },
  getBlob: {
    method: 'GET',
    path: `${path}/blobs/:blobId`,
    summary: "Download an attachment, an image or a tool's whole output",
    query: z.object({
      name: z.string().max(255).default('output.txt').describe('The file name to send it under'),
    }),
    file: true,
  },
} as const satisfies Endpoints;
