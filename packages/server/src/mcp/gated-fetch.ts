import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { FetchLike } from '@modelcontextprotocol/client';
import { MCP_LIMITS, type McpService } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import type { NetworkGate, Traveller } from '../network/gate.ts';
import { describeDestination, destinationOf } from '../network/hosts.ts';
import { type Connect, send } from '../web/exchange.ts';

const BODILESS = [204, 205, 304];

/** The limit is for one message. A stream of events has many, each ended by an empty line, and may last for days. */
async function* bounded(body: IncomingMessage, onBreak: (error: unknown) => void) {
  const isEvents = body.headers['content-type']?.startsWith('text/event-stream');
  let bytes = 0;
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > MCP_LIMITS.messageBytes)
        throw new Fault(
          'too_large',
          `sent a message over the limit of ${MCP_LIMITS.messageBytes / 2 ** 20} MiB.`,
        );
      if (isEvents && (chunk.includes('\n\n') || chunk.includes('\n\r\n'))) bytes = 0;
      yield chunk;
    }
  } catch (error) {
    onBreak(error);
    throw error;
  }
}

/**
 * `fetch` through the network gate. Only the origin that the owner entered is let through if it is private, and
 * only it is sent their headers. A redirect is given back, not followed. `onBreak` hears of an answer that is cut off.
 */
export function gatedFetch(
  network: NetworkGate,
  agent: Traveller,
  service: McpService,
  { signal: lifetime, onBreak }: { signal: AbortSignal; onBreak?(error: unknown): void },
): FetchLike {
  const entered = new URL(service.url);
  const trusted = { ...agent, network: { allow: [describeDestination(destinationOf(entered))] } };
  return async (address, init = {}) => {
    const url = new URL(address);
    if (!/^https?:$/.test(url.protocol)) throw new Fault('invalid', `${url.href} is not a web address.`);
    const isEntered = url.origin === entered.origin;
    const connect: Connect = (to, signal) => network.connect(isEntered ? trusted : agent, to, signal);
    const headers = new Headers(isEntered ? service.headers : {});
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    headers.set('accept-encoding', 'identity');
    const { method = 'GET', body } = init;
    const signal = AbortSignal.any([lifetime, init.signal ?? lifetime]);
    const request = { url, method, headers: Object.fromEntries(headers), body: body?.toString() };
    const response = await send(request, connect, signal);
    const status = response.statusCode as number;
    if (BODILESS.includes(status)) response.destroy();
    const chunks = bounded(response, (error) => method === 'POST' && !signal.aborted && onBreak?.(error));
    return new Response(BODILESS.includes(status) ? null : Readable.toWeb(Readable.from(chunks)), {
      status,
      headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
    });
  };
}
