import { z } from 'zod';
import { type Endpoints, listOf } from './endpoint.ts';

export const UsageRow = z.object({
  day: z.iso.date().describe("In the owner's time zone"),
  agentId: z.string(),
  model: z.string(),
  calls: z.number(),
  inputTokens: z.number().describe('Cached ones included'),
  cachedTokens: z.number(),
  outputTokens: z.number(),
  dollars: z.number().nullable().describe('Null if the price is not known'),
});
export type UsageRow = z.infer<typeof UsageRow>;

export const usageEndpoints = {
  getUsage: {
    method: 'GET',
    path: '/api/usage',
    summary: 'Tokens and cost by day, agent and model',
    query: z.object({
      days: z.coerce.number<number>().int().min(1).max(3660).default(30).describe('Counted back from today'),
      runId: z.string().optional(),
    }),
    reply: listOf(UsageRow).extend({ today: z.iso.date() }),
  },
} as const satisfies Endpoints;
