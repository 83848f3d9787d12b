import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';

/** One action in the browser or on the desktop. */
export const ReplayStep = z.object({
  seq: z.number(),
  at: Timestamp,
  agentId: z.string(),
  conversationId: z.string(),
  runId: z.string(),
  callId: z.string().describe('Also names its entries in the audit log'),
  summary: z.string(),
  url: z.string().describe('Where the browser was afterwards. Empty for the desktop'),
  failed: z.boolean(),
  blobId: z.string().optional().describe("The screen afterwards, among its conversation's blobs"),
  imageName: z.string().optional(),
});
export type ReplayStep = z.infer<typeof ReplayStep>;

export const browserEndpoints = {
  listReplaySteps: {
    method: 'GET',
    path: '/api/agents/:id/replay',
    summary: "List an agent's actions in the browser and on the desktop, newest first",
    query: PageQuery.extend({ conversationId: z.string().optional(), callId: z.string().optional() }),
    reply: listOf(ReplayStep),
  },
} as const satisfies Endpoints;
