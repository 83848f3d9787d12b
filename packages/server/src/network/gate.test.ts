import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { beforeEach, expect, test } from 'vitest';
import { NetworkGate, type NetworkGateDeps } from './gate.ts';

let port: number;
let connections: number;
let logged: object[];
beforeEach(async () => {
  connections = 0;
  logged = [];
  const server = createServer((socket) => socket.end(`connection ${++connections}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  port = (server.address() as AddressInfo).port;
  return () => void server.close();
});

function connect(host: string, allow: string[], deps: Partial<NetworkGateDeps> = {}, signal?: AbortSignal) {
  const gate = new NetworkGate({
    log: pino({}, { write: (line) => logged.push(JSON.parse(line)) }),
    ownPort: () => undefined,
    resolve: async () => ['127.0.0.1'],
    ...deps,
  });
  return gate.connect(
    { id: 'ada', network: { allow } },
    { host, port },
    signal ?? new AbortController().signal,
  );
}

test('a listed host is reached at the address that was checked, and logged', async () => {
  const answers = [['127.0.0.1'], ['::1']];
  const socket = await connect('Wiki.test', ['wiki.test'], { resolve: async () => answers.shift() ?? [] });
  expect(await text(socket)).toBe('connection 1');
  expect(answers).toEqual([['::1']]);
  expect(logged).toMatchObject([{ msg: 'host reached', agentId: 'ada', host: 'wiki.test', port }]);
});

test("host.internal is the server's loopback, whatever a resolver says", async () => {
  const socket = await connect('host.internal', [`host.internal:${port}`], { resolve: async () => [] });
  expect(await text(socket)).toBe('connection 1');
});

test.each(['wiki.test', 'host.internal', 'localhost', '127.1', '[::ffff:127.0.0.1]'])(
  '%s is refused unless listed, with no connection and no hint',
  async (host) => {
    const fault = await connect(host, []).catch((error) => error);
    expect(fault.code).toBe('forbidden');
    expect(fault.message).not.toMatch(/allow|list|profile/i);
    expect(connections).toBe(0);
    expect(logged).toMatchObject([{ msg: 'host refused' }]);
  },
);

test('of the addresses of one name, only those that pass are dialled', async () => {
  const resolve = async () => ['127.0.0.1', '::1'];
  await expect(connect('wiki.test', ['[::1]'], { resolve })).rejects.toMatchObject({ code: 'unavailable' });
  expect(connections).toBe(0);
});

test("OtterBot's own port is refused although listed", async () => {
  const attempt = connect('host.internal', [`host.internal:${port}`], { ownPort: () => port });
  await expect(attempt).rejects.toMatchObject({ code: 'forbidden' });
});

test('an unknown name and a malformed one say what is wrong', async () => {
  const resolve = () => Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' }));
  await expect(connect('gone.test', [], { resolve })).rejects.toThrow('there is no such host');
  await expect(connect('wiki.test@127.0.0.1', ['wiki.test'])).rejects.toMatchObject({ code: 'invalid' });
});

test('Stop does not wait for a slow look-up', async () => {
  const stop = new AbortController();
  const attempt = connect('wiki.test', [], { resolve: () => new Promise(() => {}) }, stop.signal);
  stop.abort(new Error('stopped'));
  await expect(attempt).rejects.toThrow('stopped');
});
