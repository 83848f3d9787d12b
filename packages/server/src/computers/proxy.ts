import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Duplex, pipeline } from 'node:stream';
import { z } from 'zod';
import { Fault, toFault } from '../core/errors.ts';
import { type Destination, destinationOf } from '../network/hosts.ts';
import type { Guest } from './guest.ts';

type Connect = (destination: Destination, signal: AbortSignal) => Promise<Socket>;

const CONNECT_MS = 30_000;
/** Each is a file descriptor of the server's. Chromium opens a few dozen. */
const MAX_CONNECTIONS = 256;
const HOP_HEADERS = /^(host|connection|keep-alive|proxy-.*|te|upgrade)$/i;

/** An HTTP proxy for the connections that a guest hands over. Resolves once the guest is listening. */
export async function serveProxy(guest: Guest, connectTo: Connect): Promise<void> {
  let open = 0;
  async function connect(url: URL | null): Promise<Socket> {
    if (!url) throw new Fault('invalid', 'This is a proxy for http:// and https:// addresses.');
    if (open >= MAX_CONNECTIONS) {
      throw new Fault('rate_limited', `A sandbox may have ${MAX_CONNECTIONS} connections at once.`);
    }
    open++;
    try {
      const socket = await connectTo(destinationOf(url), AbortSignal.timeout(CONNECT_MS));
      return socket.on('close', () => open--);
    } catch (error) {
      open--;
      throw error;
    }
  }

  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (from, to) => {
    const url = from.url?.startsWith('http://') ? URL.parse(from.url) : null;
    connect(url)
      .then((socket) => forward(from, to, socket))
      .catch((error) => refuse(to, error));
  });
  server.on('connect', ({ url }: IncomingMessage, client: Duplex, head: Buffer) => {
    connect(URL.parse(`https://${url}`)).then(
      (socket) => {
        client.write('HTTP/1.1 200 Connected\r\n\r\n');
        socket.write(head);
        join(client, socket);
      },
      (error) => {
        const { status, message } = toFault(error);
        client.resume().end(`HTTP/1.1 ${status} Not connected\r\n\r\n${message}\n`);
      },
    );
  });

  const arrivals = guest.follow('proxy.listen', undefined, z.number());
  await arrivals.next();
  let clients = 0;
  void (async () => {
    for await (const id of arrivals) {
      const connection = await guest.pipe('proxy.take', id).catch(() => undefined);
      if (!connection) continue;
      connection.on('close', () => clients--);
      if (++clients > 2 * MAX_CONNECTIONS) connection.destroy();
      else server.emit('connection', bytesOnly(connection));
    }
  })().catch(() => {});
}

/** Node's HTTP server writes its headers as strings, and an HTTP/2 stream can then send other memory in their place. */
function bytesOnly(stream: Duplex): Duplex {
  const outer = new Duplex({
    read: () => stream.resume(),
    write: (bytes: Buffer, _, done) => (bytes.length > 0 ? stream.write(bytes, done) : done()),
    final: (done) => stream.end(done),
    destroy(error, done) {
      stream.destroy();
      done(error);
    },
  });
  stream.on('data', (bytes) => outer.push(bytes) || stream.pause()).on('end', () => outer.push(null));
  stream.on('close', () => outer.destroy());
  return outer.on('error', () => {});
}

function join(client: Duplex, socket: Socket): void {
  pipeline(socket, client, (error) => error && socket.destroy());
  client.pipe(socket);
  client.on('close', () => socket.destroy());
}

const endToEnd = ({ rawHeaders }: IncomingMessage) =>
  rawHeaders.filter((_, index) => !HOP_HEADERS.test(rawHeaders[index - (index % 2)] ?? ''));

function forward(from: IncomingMessage, to: ServerResponse, socket: Socket): void {
  const { host, pathname, search } = new URL(from.url as string);
  to.on('close', () => socket.destroy());
  if (from.socket.destroyed) return void socket.destroy();
  const headers = ['Host', host, ...endToEnd(from), 'Connection', 'close'];
  const onward = request({
    method: from.method,
    path: pathname + search,
    headers,
    createConnection: () => socket,
  });
  onward.on('error', (error) => refuse(to, new Fault('provider', `The site broke off: ${error.message}.`)));
  onward.on('response', (reply) => {
    try {
      pipeline(reply, to.writeHead(reply.statusCode ?? 502, endToEnd(reply)), () => {});
    } catch (error) {
      // Node reads some status lines that it will not write.
      onward.destroy(error as Error);
    }
  });
  from.pipe(onward);
}

function refuse(to: ServerResponse, error: unknown): void {
  if (to.headersSent) return void to.destroy();
  const { status, message } = toFault(error);
  const headers = { 'content-type': 'text/plain; charset=utf-8', 'x-otterbot-proxy': 'refused' };
  to.writeHead(status, headers).end(`${message}\n`);
}
