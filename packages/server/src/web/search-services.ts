import type { SearchKind } from '@otterbot/shared';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import type { HttpRequest } from './exchange.ts';

export const RESULT_COUNT = 10;

export interface Hit {
  title?: string | null;
  url?: string | null;
  snippet?: string | null;
  date?: string | null;
}

interface SearchService {
  label: string;
  defaultUrl?: string;
  /** Added to the base URL. */
  path: string;
  needsKey: boolean;
  /** What a status means where HTTP's own meaning would mislead. */
  statuses?: Record<number, string>;
  request(query: string, key: string): Omit<HttpRequest, 'url'> & { parameters?: Record<string, string> };
  hits(reply: unknown): Hit[];
}

const Results = z.array(
  z.object({
    title: z.string().nullish(),
    url: z.string().nullish(),
    content: z.string().nullish(),
    description: z.string().nullish(),
    publishedDate: z.string().nullish(),
    age: z.string().nullish(),
  }),
);

const SearxngReply = z.object({
  results: Results,
  unresponsive_engines: z.array(z.array(z.unknown())).default([]),
});
// `web` is left out when nothing was found.
const BraveReply = z.object({ type: z.literal('search'), web: z.object({ results: Results }).nullish() });
const TavilyReply = z.object({ results: Results });

export const SEARCH_SERVICES: Record<SearchKind, SearchService> = {
  searxng: {
    label: 'SearXNG',
    path: '/search',
    needsKey: false,
    statuses: {
      403: 'Its JSON format is off: the owner can add "json" to search.formats in its settings.yml.',
    },
    request: (q) => ({ method: 'GET', headers: {}, parameters: { q, format: 'json' } }),
    hits(reply) {
      const { results, unresponsive_engines: failures } = SearxngReply.parse(reply);
      // It answers 200 with no results even when every engine failed.
      if (results.length === 0 && failures.length > 0) {
        const engines = failures.map((failure) => failure.join(': ')).join('; ');
        throw new Fault('unavailable', `SearXNG found nothing, and some of its engines failed (${engines}).`);
      }
      return results.map((hit) => ({ ...hit, snippet: hit.content, date: hit.publishedDate?.slice(0, 10) }));
    },
  },
  brave: {
    label: 'Brave',
    defaultUrl: 'https://api.search.brave.com',
    path: '/res/v1/web/search',
    needsKey: true,
    request: (q, key) => ({
      method: 'GET',
      headers: { 'x-subscription-token': key },
      parameters: { q, count: String(RESULT_COUNT), result_filter: 'web', text_decorations: 'false' },
    }),
    hits: (reply) =>
      (BraveReply.parse(reply).web?.results ?? []).map((hit) => ({
        ...hit,
        snippet: hit.description,
        date: hit.age,
      })),
  },
  tavily: {
    label: 'Tavily',
    defaultUrl: 'https://api.tavily.com',
    path: '/search',
    needsKey: true,
    request: (query, key) => ({
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, max_results: RESULT_COUNT }),
    }),
    hits: (reply) => TavilyReply.parse(reply).results.map((hit) => ({ ...hit, snippet: hit.content })),
  },
};
