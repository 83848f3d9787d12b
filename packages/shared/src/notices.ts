import { z } from 'zod';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';

/** Something that the owner should know, and that is not a card or the end of a run. */
export const Notice = z.object({
  id: z.string(),
  tone: z.enum(['news', 'trouble']),
  title: z.string(),
  text: z.string(),
  agentId: z.string().optional(),
  link: z.string().optional().describe('A path in the app'),
  createdAt: Timestamp,
});
export type Notice = z.infer<typeof Notice>;

export const noticeEndpoints = {
  listNotices: {
    method: 'GET',
    path: '/api/notices',
    summary: 'List the notices that have not been dismissed, newest first',
    query: PageQuery,
    reply: listOf(Notice),
  },
  dismissNotice: { method: 'DELETE', path: '/api/notices/:id', summary: 'Dismiss a notice' },
} as const satisfies Endpoints;
