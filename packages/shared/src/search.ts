import { z } from 'zod';
import type { Endpoints } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { HttpUrl } from './providers.ts';

export const SearchKind = z.enum(['searxng', 'brave', 'tavily']);
export type SearchKind = z.infer<typeof SearchKind>;

export const SearchInput = z.strictObject({
  kind: SearchKind,
  baseUrl: HttpUrl.optional().describe('Needed for SearXNG'),
  apiKey: z.string().trim().min(1).max(LIMITS.secretChars).optional().describe('Needed for Brave and Tavily'),
});
export type SearchInput = z.infer<typeof SearchInput>;

const SearchSetup = z.object({ service: SearchInput.omit({ apiKey: true }).optional() });

export const searchEndpoints = {
  getSearch: {
    method: 'GET',
    path: '/api/search',
    summary: 'The service behind web_search',
    reply: SearchSetup,
  },
  putSearch: {
    method: 'PUT',
    path: '/api/search',
    summary: 'Set the service behind web_search',
    body: SearchInput,
    reply: SearchSetup,
  },
  deleteSearch: { method: 'DELETE', path: '/api/search', summary: 'Turn web_search off' },
} as const satisfies Endpoints;
