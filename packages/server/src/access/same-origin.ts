import type { IncomingHttpHeaders } from 'node:http';

// Any port, since an SSH tunnel may give the server another.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Why a request looks to be from another site's page, if it does. The Host check defeats DNS rebinding. */
export function foreignness({ host = '', origin }: IncomingHttpHeaders): string | undefined {
  if (!LOOPBACK_HOST.test(host)) return 'OtterBot answers only at 127.0.0.1 and localhost.';
  if (origin !== undefined && origin !== `http://${host}`) return 'Requests from another site are refused.';
  return undefined;
}
