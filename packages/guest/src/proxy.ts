import { on, once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { PROXY_PORT } from './protocol.ts';

/** The proxy's port. Each connection is handed to the server as it is, and the server judges it. */
export function proxyCalls() {
  const waiting = new Map<number, Socket>();
  return {
    /** Gives 0 once it listens, and then a number for each connection. */
    async *'proxy.listen'(_: undefined, signal: AbortSignal) {
      const server = createServer({ allowHalfOpen: true, noDelay: true });
      await once(server.listen({ port: PROXY_PORT, host: '127.0.0.1', signal }), 'listening');
      const connections = on(server, 'connection', { signal }) as AsyncIterable<[Socket]>;
      let count = 0;
      yield count;
      for await (const [socket] of connections) {
        const id = ++count;
        waiting.set(id, socket);
        socket.on('error', () => {}).on('close', () => waiting.delete(id));
        yield id;
      }
    },
    'proxy.take'(id: number): Socket {
      const socket = waiting.get(id);
      if (!socket) throw new Error('The connection has closed.');
      return socket;
    },
  };
}
