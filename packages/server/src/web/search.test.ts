import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { startSite, startWeb } from './web-fixture.ts';

const KEY = 'search-key-123456';

function start() {
  const web = startWeb();
  const app = Fastify();
  web.routes(app);
  onTestFinished(() => app.close());
  const api = (method: 'GET' | 'PUT' | 'DELETE', body?: object) =>
    app.inject({ method, url: '/api/search', body });
  return { ...web, api };
}

/** The service is on the loopback, which the agent has not listed. */
async function searchWith(kind: string, ...replies: [status: number, body: unknown][]) {
  const site = await startSite((response) => {
    const [status, body] = replies.shift() ?? [500, 'asked too often'];
    response.writeHead(status, { 'retry-after': '0' }).end(JSON.stringify(body));
  });
  const { api, search } = start();
  await api('PUT', { kind, baseUrl: `http://127.0.0.1:${site.port}/base/`, apiKey: KEY });
  const text = await search.run({ query: 'otters & más' }).then(
    ({ text }) => text,
    ({ message }) => message,
  );
  return { text, received: site.received };
}

const hit = { title: 'Otters', url: 'https://site.test/otters' };
const SHOWN = '1. Otters\nhttps://site.test/otters\nThey swim.';
const Q = 'q=otters+%26+m%C3%A1s';

test.each([
  [
    'searxng',
    { results: [{ ...hit, content: 'They\nswim.', publishedDate: null }] },
    { method: 'GET', url: `/base/search?${Q}&format=json` },
  ],
  [
    'brave',
    { type: 'search', web: { results: [{ ...hit, description: 'They swim.' }] } },
    {
      method: 'GET',
      url: expect.stringContaining(`/base/res/v1/web/search?${Q}&`),
      headers: { 'x-subscription-token': KEY, accept: 'application/json' },
    },
  ],
  [
    'tavily',
    { results: [{ ...hit, content: 'They swim.', score: 0.9 }] },
    {
      method: 'POST',
      url: '/base/search',
      headers: { authorization: `Bearer ${KEY}` },
      body: '{"query":"otters & más","max_results":10}',
    },
  ],
])('%s is asked in its own protocol', async (kind, reply, request) => {
  expect(await searchWith(kind, [200, reply])).toMatchObject({ text: SHOWN, received: [request] });
});

test.each([
  ['brave', 200, { type: 'search' }, /^Nothing was found/],
  ['brave', 200, { hello: 1 }, /not a list of Brave results/],
  ['searxng', 200, { results: [], unresponsive_engines: [['google', 'CAPTCHA']] }, /google: CAPTCHA/],
  ['searxng', 403, 'Forbidden', /search\.formats/],
  ['tavily', 401, { detail: { error: `Bad key ${KEY}` } }, /^Tavily answered 401.*Bad key \[secret\]/],
])('%s answering %i %j is explained', async (kind, status, reply, message) => {
  expect((await searchWith(kind, [status, reply])).text).toMatch(message);
});

test('a rate limit is waited out, but not for ever', async () => {
  const limited: [number, unknown] = [429, 'slow down'];
  const found = { results: [{ ...hit, content: 'They swim.' }] };
  expect((await searchWith('tavily', limited, [200, found])).text).toBe(SHOWN);
  expect((await searchWith('tavily', limited, limited, limited)).text).toContain('answered 429');
});

test('the tool is there only while a service is set up, and no reply holds the key', async () => {
  const { api, search, secrets } = start();
  expect(search.tool.available?.()).toBe(false);
  expect((await api('PUT', { kind: 'brave', apiKey: KEY })).json()).toEqual({ service: { kind: 'brave' } });
  expect((await api('GET')).json()).toEqual({ service: { kind: 'brave' } });
  expect(search.tool.available?.()).toBe(true);
  expect(secrets.redact(KEY)).toBe('[secret]');

  expect((await api('DELETE')).statusCode).toBe(204);
  expect(search.tool.available?.()).toBe(false);
  expect(secrets.redact(KEY)).toBe(KEY);
  await expect(search.prepare({ query: 'otters' })).rejects.toThrow('no search service');
});

test('a stored key is kept for its own address only, and a bad set-up changes nothing', async () => {
  const { api } = start();
  const service = { kind: 'tavily', baseUrl: 'http://127.0.0.1:81/search' };
  await api('PUT', { kind: 'tavily', baseUrl: 'http://127.0.0.1:81', apiKey: KEY });
  expect((await api('PUT', service)).statusCode).toBe(200);
  for (const [body, message] of [
    [{ kind: 'tavily', baseUrl: 'http://127.0.0.1:82' }, 'Tavily needs apiKey'],
    [{ kind: 'brave' }, 'Brave needs apiKey'],
    [{ kind: 'brave', apiKey: 'a\nb' }, 'one line'],
    [{ kind: 'searxng' }, 'needs baseUrl'],
    [{ kind: 'searxng', baseUrl: 'http://me:word@127.0.0.1:81' }, 'password'],
  ] as const) {
    expect(await api('PUT', body)).toMatchObject({ statusCode: 400, body: expect.stringContaining(message) });
  }
  expect((await api('GET')).json()).toEqual({ service });
});
