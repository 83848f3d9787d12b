import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';

export const MEMORY_LIMITS = {
  textChars: 10_000,
  itemsPerRequest: 10_000,
  bodyBytes: 48 * 2 ** 20,
} as const;

export const MemoryOrigin = z
  .enum(['owner', 'bot', 'outside'])
  .describe('`outside` is what came, or may have come, from a page, a mail, a file or another person');
export type MemoryOrigin = z.infer<typeof MemoryOrigin>;

export const MemoryText = z.string().trim().min(1).max(MEMORY_LIMITS.textChars);

export const NewMemory = z.strictObject({
  text: MemoryText,
  at: z
    .string()
    .max(100)
    .optional()
    .describe('A date or time, in UTC unless it says otherwise. The default is now'),
  speaker: z.string().trim().max(200).optional(),
  source: z.string().trim().max(2000).optional().describe('Items with one source are a sequence'),
  origin: MemoryOrigin.optional().describe(
    'The default is `outside` with a speaker or a URL as the source, and `owner` otherwise',
  ),
  pinned: z.boolean().optional(),
});
export type NewMemory = z.infer<typeof NewMemory>;

export const Memory = z.object({
  id: z.string(),
  text: z.string(),
  kind: z.enum(['fact', 'summary']),
  origin: MemoryOrigin,
  at: Timestamp,
  speaker: z.string().optional(),
  source: z.string().optional(),
  learnedIn: z.string().optional().describe('The id of the conversation that it came from'),
  pinned: z.boolean().describe('Recalled in every conversation'),
  replaced: z.string().optional().describe('What it said before the bot corrected it'),
});
export type Memory = z.infer<typeof Memory>;

export const MemoryStatus = z.object({
  count: z.number(),
  waiting: z.number().describe('How many are found only by their words, until they are embedded'),
  model: z.string().optional().describe('The embedding model, unless it is the built-in one'),
  download: z.number().optional().describe('While the built-in model is fetched: the share done, up to 1'),
  problem: z.string().optional().describe('Why search by meaning is not working'),
});
export type MemoryStatus = z.infer<typeof MemoryStatus>;

export const memoryEndpoints = {
  listMemories: {
    method: 'GET',
    path: '/api/agents/:id/memories',
    summary: 'Search the memories, best first. With no `q`, list them, the last added first',
    query: PageQuery.extend({ q: z.string().optional(), pinned: z.stringbool().optional() }),
    reply: listOf(Memory),
  },
  addMemories: {
    method: 'POST',
    path: '/api/agents/:id/memories',
    summary: 'Add memories, and answer once they are searchable',
    body: z.strictObject({
      items: z.array(NewMemory).max(MEMORY_LIMITS.itemsPerRequest),
      wait: z.boolean().default(true).describe('False answers once they can be found by their words'),
    }),
    bodyLimit: MEMORY_LIMITS.bodyBytes,
    reply: z.object({ ids: z.array(z.string()) }),
  },
  updateMemory: {
    method: 'PATCH',
    path: '/api/agents/:id/memories/:memoryId',
    summary: 'Edit or pin a memory, or vouch for it',
    body: z.strictObject({ text: MemoryText, pinned: z.boolean(), origin: MemoryOrigin }).partial(),
    reply: Memory,
  },
  forgetMemory: { method: 'DELETE', path: '/api/agents/:id/memories/:memoryId', summary: 'Forget a memory' },
  getMemoryStatus: {
    method: 'GET',
    path: '/api/agents/:id/memory-index',
    summary: 'How far search by meaning is ready',
    reply: MemoryStatus,
  },
  indexMemories: {
    method: 'POST',
    path: '/api/agents/:id/memory-index',
    summary: 'Try again now to embed what is waiting, or with `rebuild` make the indexes afresh',
    body: z.strictObject({ rebuild: z.boolean().default(false) }),
    reply: MemoryStatus,
    status: 202,
  },
} as const satisfies Endpoints;
