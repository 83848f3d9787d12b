import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Otterbot, referenceServer, startMcpService, startSite, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { mcpBot } from './mcp-fixture.ts';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
});
afterAll(() => otter.close());

test.each([
  ['streamableHttp', 'mcp'],
  ['sse', 'sse'],
])('the reference server works over %s, and after it restarts', async (transport, path) => {
  const { port, url, close } = await startSite(() => '');
  close();
  const start = async () => {
    const server = spawn(process.execPath, [referenceServer('everything'), transport], {
      env: { PORT: `${port}` },
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    await until(() => fetch(url).catch(() => undefined));
    return server;
  };
  const first = await start();
  const bot = await mcpBot(otter);
  await bot.put('old', { url: `${url}/${path}` });
  expect(await bot.commit('old__echo', { message: 'one' })).toBe('Echo: one');
  first.kill('SIGKILL');
  await once(first, 'exit');
  await start();
  expect(await bot.commit('old__echo', { message: 'two' })).toBe('Echo: two');
});

test('the new protocol works, with headers that reach the server alone', async () => {
  const bot = await mcpBot(otter);
  using service = await startMcpService(bot.folder);
  const headers = { Authorization: 'Bearer tok-4711-abc' };
  const added = await bot.put('new', { url: `${service.url}?api_key=q-55`, headers });
  expect(added).toMatchObject({ target: `${service.url}?api_key=[secret]`, secretNames: ['Authorization'] });
  expect(await bot.commit('new__note', { text: 'tok-4711-abc' })).toBe('Noted [secret]');
  expect(service.requests.at(-1).headers).toMatchObject({
    authorization: headers.Authorization,
    'mcp-protocol-version': '2026-07-28',
  });
  expect((await bot.call('web_fetch', { url: service.url })).text).toContain('out of reach');
});

test('an answer that breaks off is an unknown outcome, and is not asked for again', async () => {
  const bot = await mcpBot(otter);
  using service = await startMcpService(bot.folder);
  let calls = 0;
  service.onCall = ({ response }) => {
    calls++;
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(': wait\n\n', () => response.destroy());
  };
  await bot.put('new', { url: service.url });
  expect(await bot.commit('new__note', { text: 'x' })).toMatch(
    /broke off its answer.\nThe call may or may not/,
  );
  expect(calls).toBe(1);
});

test('the limit on size is for each message of a stream, not for all of them together', async () => {
  const bot = await mcpBot(otter);
  using service = await startMcpService(bot.folder);
  let padding = `: ${'x'.repeat(2 ** 20)}\n\n`;
  service.onCall = ({ body, response }) => {
    const result = { resultType: 'complete', content: [{ type: 'text', text: 'At last' }] };
    const answer = JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(body).id, result });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`${padding.repeat(33)}\n\ndata: ${answer}\n\n`);
  };
  await bot.put('new', { url: service.url });
  expect(await bot.commit('new__note', { text: 'x' })).toBe('At last');
  padding = padding.slice(0, -1);
  expect(await bot.commit('new__note', { text: 'x' })).toContain('over the limit of 32 MiB');
});

test('neither a redirect nor OAuth discovery leads to a private address that the owner did not enter', async () => {
  const bot = await mcpBot(otter);
  using elsewhere = await startMcpService(bot.folder, { oauth: true });
  const redirector = await startSite(
    ({ response }) => void response.writeHead(307, { location: elsewhere.url }).end(),
  );
  onTestFinished(redirector.close);
  await bot.put('moved', { url: redirector.url });
  expect((await bot.check('moved')).problem).toContain('HTTP 307');

  using service = await startMcpService(bot.folder, { oauth: true, issuer: new URL(elsewhere.url).origin });
  await bot.put('pointing', { url: service.url, headers: { 'X-Key': 'for-the-server' } });
  const signIn = () => otter.client.startMcpSignIn({ id: bot.id, name: 'pointing' });
  await expect(signIn()).rejects.toThrow('out of reach');
  expect(elsewhere.requests).toEqual([]);

  await otter.client.updateAgent({
    id: bot.id,
    body: { network: { allow: [`127.0.0.1:${elsewhere.port}`] } },
  });
  expect((await signIn()).url).toContain(`:${elsewhere.port}/authorize`);
  expect(JSON.stringify(elsewhere.requests)).not.toContain('for-the-server');
});

test('the owner signs in once; the token outlives a restart, and is refreshed once for all calls', async () => {
  const bot = await mcpBot(otter);
  using service = await startMcpService(bot.folder, { oauth: true });
  await bot.put('s', { url: service.url });
  expect(await bot.check('s')).toMatchObject({
    signIn: 'needed',
    problem: expect.stringContaining('sign in'),
  });

  const { url } = await otter.client.startMcpSignIn({ id: bot.id, name: 's' });
  expect((await fetch(`${otter.url}/oauth/mcp?code=a&state=b`)).status).toBe(401);
  const landing = await fetch(url);
  expect(await landing.text()).toContain('signed in to s');
  expect((await fetch(landing.url)).status).toBe(401);
  expect(await bot.mark('s', 'note')).toMatchObject({ signIn: 'done' });

  await otter.restart();
  expect((await bot.call('s__note', { text: service.accessToken })).text).toBe('Noted [secret]');
  service.accessToken = crypto.randomUUID();
  // All three are sent with the old token, and two hear of it only once the first has the new one.
  let refusals = 0;
  const renewed = `Bearer ${service.accessToken}`;
  service.onRefusal = () =>
    ++refusals === 1
      ? until(() => refusals === 3)
      : until(() => service.requests.some(({ headers }) => headers.authorization === renewed));
  const results = await Promise.all([1, 2, 3].map(() => bot.call('s__note', { text: 'x' })));
  expect(results.map(({ text }) => text)).toEqual(['Noted x', 'Noted x', 'Noted x']);
  expect(service.refreshes).toBe(1);

  Object.assign(service, { accessToken: 'revoked', refreshToken: 'revoked' });
  expect((await bot.call('s__note', { text: 'x' })).text).toContain('needs the owner to sign in');
  expect(await bot.put('s', { url: `${service.url}/other` })).not.toHaveProperty('signIn');
});
