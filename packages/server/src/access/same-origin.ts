import type { IncomingHttpHeaders } from 'node:http';

// Any port, since an SSH tunnel may give the server another.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const isPublicHost = (host: string, publicUrl?: string) =>
  publicUrl !== undefined && URL.parse(`https://${host}`)?.href === `${publicUrl}/`;

/** Whether the browser is at the public address. Some proxies keep its Host, and some put their target's. */
export function isPublic({ host = '', origin }: IncomingHttpHeaders, publicUrl?: string): boolean {
  return isPublicHost(host, publicUrl) || (origin !== undefined && origin === publicUrl);
}

/** Why a request looks to be from another site's page, if it does. The Host check defeats DNS rebinding. */
export function foreignness({ host = '', origin }: IncomingHttpHeaders, publicUrl?: string) {
  const isLoopback = LOOPBACK_HOST.test(host);
  if (!isLoopback && !isPublicHost(host, publicUrl))
    return 'OtterBot answers only at 127.0.0.1, localhost and the address given to --public-url.';
  const own = [undefined, publicUrl, isLoopback ? `http://${host}` : undefined];
  return own.includes(origin) ? undefined : 'Requests from another site are refused.';
}
