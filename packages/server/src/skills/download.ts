import type { IncomingMessage } from 'node:http';
import { Fault } from '../core/errors.ts';
import { type Connect, type HttpRequest, send } from '../web/exchange.ts';

const MAX_REDIRECTS = 10;

/** The 200 at the end of any redirects. `connect` checks each hop. */
export async function follow(first: HttpRequest, connect: Connect, signal: AbortSignal) {
  let { url } = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response: IncomingMessage = await send({ ...first, url }, connect, signal);
    const { statusCode = 0, statusMessage, headers } = response;
    if (statusCode === 200) return { response, url };
    response.destroy();
    const next = statusCode < 400 && headers.location ? URL.parse(headers.location, url.href) : null;
    if (!next || !['https:', url.protocol].includes(next.protocol)) {
      const hint = [401, 403, 404].includes(statusCode)
        ? ' If it is private, fetch it yourself and install the folder.'
        : '';
      throw new Fault('invalid', `${url.host} answered ${statusCode} ${statusMessage}.${hint}`);
    }
    url = next;
  }
  throw new Fault('invalid', `${first.url} redirected more than ${MAX_REDIRECTS} times.`);
}
