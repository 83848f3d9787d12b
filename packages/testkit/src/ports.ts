import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** On any free port of the loopback, which it gives. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** For a program that cannot be told to take any. */
export async function freePort(): Promise<number> {
  await using server = createServer();
  return await listen(server);
}
