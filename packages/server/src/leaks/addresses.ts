// Finds web addresses in text, and gives each site and link one spelling.
import { domainToASCII } from 'node:url';
import { canonicalHost } from '../network/hosts.ts';
import type { Outlet } from './outlet.ts';

const ADDRESS = /https?:\/\/[^\s<>"`]+/gi;
const MAX_ADDRESS_CHARS = 16_384;
const BARE_NAME = /^(?:[\p{L}\d-]{1,63}\.){1,10}\p{L}{2,24}(?::\d{1,5})?(?:[/?#]|$)/u;
/** Anyone can register notes.md or backup.zip, so without https:// or www. these name files. */
const FILE_ENDING = /\.(md|py|sh|rs|pl|pm|cc|so|ps|tf|mk|ml|zip|mov|cab|java|run|data|map|properties)$/;
/** Under such a name, a tool may take example.com/page for an address. */
const ADDRESS_KEY = /url|uri|href|link|host|domain|site|endpoint/i;
const MAX_NAMED = 1000;

/** What the guard allows or asks about: a host, with or without its www. */
export function siteOf(address: string): string | undefined {
  const url = URL.parse(address);
  return url && /^https?:$/.test(url.protocol)
    ? canonicalHost(url.hostname)?.replace(/^www\.(?=.*\.)/, '')
    : undefined;
}

/** Gives text with its percent signs decoded, as far as they can be. */
export const decoded = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

/** Ends an address at the bracket that closes a Markdown link around it. */
function withinBrackets(text: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    depth += '(['.includes(bracket) ? 1 : -1;
    if (depth < 0) return text.slice(0, index);
  }
  return text;
}

function withoutPunctuation(text: string): string {
  let end = text.length;
  while (".,;:!?'*".includes(text[end - 1] ?? ' ')) end--;
  return text.slice(0, end);
}

/** Every address in a text. One that ends a sentence is given with and without its last mark. */
export function addressesIn(text: string): string[] {
  const found = new Set<string>();
  for (const [run] of text.replaceAll('](', '] (').matchAll(ADDRESS)) {
    if (run.length > MAX_ADDRESS_CHARS) continue;
    const address = withinBrackets(run);
    for (const form of new Set([withoutPunctuation(address), address])) {
      const href = URL.parse(form)?.href;
      if (href) found.add(href);
    }
  }
  return [...found];
}

/** The sites that a text names: by an address, or as in "look at example.com". A mail address names none. */
export function sitesNamedIn(text: string): string[] {
  const sites = new Set<string>();
  for (const [run] of text.matchAll(/[^\s<>"'`“”‘’«»()[\]{},;*|]+/g)) {
    if (sites.size >= MAX_NAMED) break;
    if (!/[.:]/.test(run)) continue;
    const word = withoutPunctuation(run);
    const address = /https?:\/\/.*/i.exec(word)?.[0];
    const site = siteOf(address ?? (BARE_NAME.test(word) ? `https://${word}` : ''));
    if (site && (address || /^www\./i.test(word) || !FILE_ENDING.test(site))) sites.add(site);
  }
  return [...sites];
}

/** The mail addresses in a text, in lower case. */
export function mailboxesIn(text: string): string[] {
  const words = text.includes('@') ? text.toLowerCase().split(/[\s<>"`“”‘«»()[\]{},;:*|]+/) : [];
  const mailboxes = words.flatMap((word) => {
    const [name, host, more] = withoutPunctuation(word).split('@');
    const domain = host && more === undefined && domainToASCII(host);
    return name && domain ? `${name}@${domain}` : [];
  });
  return [...new Set(mailboxes)].slice(0, MAX_NAMED);
}

function stringsIn(value: unknown, key = ''): { key: string; text: string }[] {
  if (typeof value === 'string') return [{ key, text: value }];
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, key));
  return typeof value === 'object' && value
    ? Object.entries(value).flatMap(([name, inner]) => stringsIn(inner, name))
    : [];
}

/** For a tool of which nothing is known but its arguments: it may request any address among them. */
export function outletOf(args: unknown): Required<Pick<Outlet, 'by' | 'to' | 'words'>> {
  const [to, words]: [string[], string[]] = [[], []];
  for (const { key, text } of stringsIn(args)) {
    const isBare = ADDRESS_KEY.test(key) && BARE_NAME.test(text.trim());
    const whole = isBare ? `https://${text.trim()}` : text;
    const isAddress = siteOf(whole) !== undefined;
    if (isAddress) to.push(whole);
    else words.push(text);
    if (!isAddress || /\s/.test(text)) to.push(...addressesIn(text));
  }
  return { by: 'request', to, words };
}
