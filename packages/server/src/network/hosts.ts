import ipaddr from 'ipaddr.js';

/** The name by which a bot reaches the server's loopback. */
export const SERVER_HOST = 'host.internal';

export interface Destination {
  host: string;
  port: number;
}

/**
 * One spelling for each host, as a URL parser reads it: lower case, punycode, dotted decimal, no brackets
 * and no final dot. Undefined if it is no host.
 */
export function canonicalHost(host: string): string | undefined {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  if (/[\s/\\?#@]/.test(bare)) return undefined;
  const name = URL.parse(`http://${bare.includes(':') ? `[${bare}]` : bare}/`)?.hostname;
  return name?.replace(/^\[|\]$|\.$/g, '') || undefined;
}

export function destinationOf(url: URL): Destination {
  return {
    host: canonicalHost(url.hostname) ?? url.hostname,
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
  };
}

export function describeDestination({ host, port }: Destination): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The host of a `HOST[:PORT]` entry, if the entry covers this port. */
export function hostListedFor(entry: string, port: number): string | undefined {
  const [, host, listedPort] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  return listedPort === undefined || Number(listedPort) === port ? host : undefined;
}

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** An address in any spelling, less its zone. A mapped IPv4 address is that IPv4 address. */
export function parseAddress(text: string): Address | undefined {
  const host = canonicalHost(text.replace(/(?<=:.*)%.*/, ''));
  return host && ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
}
