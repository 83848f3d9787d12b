import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '../ports.ts';

export interface Visit {
  url: URL;
  method: string;
  body: string;
  request: IncomingMessage;
  response: ServerResponse;
}

/** Gives a page's HTML, or answers by itself. */
type Pages = (visit: Visit) => string | undefined | Promise<string | undefined>;
export type Site = Awaited<ReturnType<typeof startSite>>;

/** A web site on the loopback. */
export async function startSite(pages: Pages) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    const body = await text(request).catch(() => '');
    const html = await pages({ url, method: request.method ?? 'GET', body, request, response });
    if (response.headersSent) return;
    response.writeHead(html === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${html ?? 'Not found'}`);
  });
  const port = await listen(server);
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    /** For a bot's `network.allow`. */
    host: `host.internal:${port}`,
    /** Its address from inside a computer. */
    insideUrl: `http://host.internal:${port}`,
    close: () => void server.close().closeAllConnections(),
  };
}

/** The number of a control in a page view, such as `button "Pay"`, on the first line that also holds `beside`. */
export function numberOf(view: string, control: string, beside = ''): number {
  const line = view.split('\n').find((each) => each.includes(`] ${control}`) && each.includes(beside));
  const index = line && /(\d+)$/.exec(line.slice(0, line.indexOf(`] ${control}`)))?.[1];
  if (!index) throw new Error(`There is no ${control} in:\n${view}`);
  return Number(index);
}
