import { validateHeaderName, validateHeaderValue } from 'node:http';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { clip } from '../core/text.ts';
import type { HttpRequest } from './exchange.ts';

const URL_CHARS = 16_384;
const HEADER_CHARS = 65_536;
const BODY_CHARS = 1_000_000;

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
/** These say where a request goes and where it ends, which the URL and the body already do. */
const FRAMING_HEADER = /^(host|content-length|transfer-encoding|connection|upgrade|expect|trailer)$/;
/** Frameworks let these turn a GET into any other method. */
const METHOD_OVERRIDE = /^(_method|x[-_](http[-_])?method([-_]override)?)$/i;
const HANDLE_START = /\{\{\s*secret:/;

export const FetchInput = z.strictObject({
  url: z.string(),
  method: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  body: z.string().optional(),
});

const invalid = (message: string) => new Fault('invalid', message);

const NOT_HTTP = 'must start with http:// or https://';

export function urlProblem(url: URL): string | undefined {
  if (!/^https?:$/.test(url.protocol)) return NOT_HTTP;
  if (url.href.length > URL_CHARS) return `is over the limit of ${URL_CHARS} characters`;
  if (url.username || url.password) return 'cannot hold a user name or password. Use an Authorization header';
  return undefined;
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url) throw invalid(`The URL is malformed. It ${NOT_HTTP} and a host.`);
  const problem = urlProblem(url);
  if (problem) throw invalid(`The URL ${problem}.`);
  url.hash = '';
  return url;
}

export function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw invalid(
      `The header "${clip(name, 100)}" holds a character that HTTP does not allow, such as a line break.`,
    );
  }
  if (FRAMING_HEADER.test(name)) throw invalid(`The header "${name}" cannot be set. Leave it out.`);
}

/** The request as the card shows it and as it is sent, but for its handles. */
export function parseRequest(input: z.infer<typeof FetchInput>): HttpRequest {
  // Models that must fill every field send empty ones.
  const body = input.body || undefined;
  const method = input.method?.trim().toUpperCase() || (body ? 'POST' : 'GET');
  if (!METHODS.includes(method)) throw invalid(`The method must be one of ${METHODS.join(', ')}.`);
  if (body && body.length > BODY_CHARS)
    throw invalid(`The body is over the limit of ${BODY_CHARS} characters.`);
  if (HANDLE_START.test(input.url) || HANDLE_START.test(body ?? '')) {
    throw invalid('A secret is filled in only in a header, not in the URL or the body.');
  }

  const given = Object.entries(input.headers ?? {}).map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  if (given.flat().join('').length > HEADER_CHARS)
    throw invalid(`The headers are over the limit of ${HEADER_CHARS} characters.`);
  for (const [name, value] of given) checkHeader(name, value);
  const headers = Object.fromEntries(given);
  if (body)
    headers['content-type'] ??= /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain; charset=utf-8';
  return { url: parseUrl(input.url), method, headers, body };
}

export function isRead({ url, method, headers, body }: HttpRequest): boolean {
  const overridden = [...Object.keys(headers), ...url.searchParams.keys()].some((name) =>
    METHOD_OVERRIDE.test(name),
  );
  return (method === 'GET' || method === 'HEAD') && body === undefined && !overridden;
}

/** Any header may be a credential, so only those that choose a representation go on to another origin. */
export function redirected(request: HttpRequest, url: URL): HttpRequest {
  if (url.origin === request.url.origin) return { ...request, url };
  const kept = Object.entries(request.headers).filter(
    ([name, value]) => /^(accept(-language)?|range|user-agent)$/.test(name) && !HANDLE_START.test(value),
  );
  return { ...request, url, headers: Object.fromEntries(kept) };
}
