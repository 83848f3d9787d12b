import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { dialThrough } from './upstream.ts';

test.each([
  ['p%40ss', 'p@ss'],
  ['100%sure', '100%sure'],
])("a proxy's password %s is sent as %s", async (written, sent) => {
  await using proxy = createServer().on('connect', ({ headers }, socket) =>
    socket.end(`HTTP/1.1 200 OK\r\n\r\n${headers['proxy-authorization']}`),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const address = `ada:${written}@127.0.0.1:${proxy.address().port}`;
  const tunnel = await dialThrough(address, { host: 'wiki.test', port: 443 }, new AbortController().signal);
  expect(await text(tunnel)).toBe(`Basic ${btoa(`ada:${sent}`)}`);
});
