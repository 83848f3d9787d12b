import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';

export const TransportName = z.enum(['local', 'discord']);
export type TransportName = z.infer<typeof TransportName>;

export const BusKind = z.enum([
  'request',
  'response',
  'broadcast',
  'spawn',
  'report',
  'status',
  'tool',
  'error',
]);
export type BusKind = z.infer<typeof BusKind>;

export const BusMessage = z.object({
  id: z.string(),
  kind: BusKind,
  from: z.string().optional().describe('An agent. None for what the owner began'),
  to: z.string().optional().describe('An agent. None for a broadcast, or for the owner'),
  text: z.string(),
  runId: z.string().optional().describe('The run that sent it'),
  rootRunId: z.string(),
  createdAt: Timestamp,
});
export type BusMessage = z.infer<typeof BusMessage>;

export const busEndpoints = {
  listBus: {
    method: 'GET',
    path: '/api/bus',
    summary: 'List the messages between agents, newest first',
    query: PageQuery.extend({
      agentId: z.string().optional().describe('Its sender or its receiver'),
      kind: BusKind.optional(),
      rootRunId: z.string().optional(),
    }),
    reply: listOf(BusMessage),
  },
} as const satisfies Endpoints;
