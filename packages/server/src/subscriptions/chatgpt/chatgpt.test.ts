import { CHATGPT_EMAIL, call, filesUnder, Otterbot, startOpenAi, until } from '@otterbot/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';

const name = 'chatgpt-plan';
const chat = 'chatgpt-plan/gpt-5.5';
const LIMIT = 'subscription_sharing_usage_limit_exceeded';

let otter: Otterbot;
let openai: Awaited<ReturnType<typeof startOpenAi>>;

beforeAll(async () => {
  otter = await Otterbot.create();
  openai = await startOpenAi(otter.model.url);
  otter.env.OTTERBOT_CHATGPT_URL = openai.url;
  await otter.start();
});
afterAll(async () => {
  openai.close();
  await otter.close();
});
beforeEach(async () => {
  Object.assign(openai, {
    expiresIn: 3600,
    tokenStatus: 200,
    scope: undefined,
    streamError: undefined,
    refreshes: 0,
  });
  otter.model.play(() => 'Hello.');
  otter.model.requests.length = 0;
  await otter.client.disconnectSubscription({ name });
  for (const { id } of await notices()) await otter.client.dismissNotice({ id });
});

const addBot = (models = {}) => otter.addAgent({ models: { chat, ...models } });
const notices = async () => (await otter.client.listNotices({ query: {} })).items;
const status = async () => (await otter.client.listSubscriptions()).items.find((each) => each.name === name);
const begin = async () =>
  (await otter.client.connectSubscription({ name, body: { consent: true } })).signInUrl;
const callbackOf = async (url) => (await fetch(url, { redirect: 'manual' })).headers.get('location');
const signIn = async () => (await fetch(await begin())).text();
const waiting = (id) =>
  until(() => otter.client.getRun({ id }).then((run) => run.waitingFor === 'limit' && run));

describe('signing in', () => {
  test("registers once, lists the plan's models, and runs a bot by the plan's rules", async () => {
    expect(await signIn()).toMatch(/can now use your ChatGPT plan/);
    expect(await status()).toMatchObject({ connected: true, account: CHATGPT_EMAIL });
    await signIn();
    const [first, second] = openai.authorizations.slice(-2).map((query) => Object.fromEntries(query));
    expect(first).toMatchObject({ client_id: 'dynamic_agent_client', agent_name_hint: 'OtterBot' });
    expect(first.ext_agent_host_id).toMatch(/^urn:uuid:/);
    expect(second).toMatchObject({
      client_id: expect.stringMatching(/^oaiapp_/),
      ext_agent_host_id: first.ext_agent_host_id,
    });
    expect(await otter.client.listModels({ query: { provider: name } })).toMatchObject({
      models: ['gpt-5.5'],
    });

    otter.model.play([
      { ...call('write_file', { path: 'a.txt', content: 'a' }), reasoning: 'Write.' },
      'Written.',
    ]);
    expect(await otter.ask(await addBot(), 'Write it')).toMatchObject({
      status: 'succeeded',
      output: 'Written.',
    });
    expect(otter.model.requests[1].body.input).toMatchObject([
      { role: 'developer' },
      { role: 'user' },
      { type: 'reasoning', encrypted_content: 'scripted-reasoning' },
      { type: 'function_call', namespace: 'otterbot' },
      { type: 'function_call_output' },
    ]);
  });

  test('works from another machine with the pasted address, and outlasts a wrong one', async () => {
    const url = await callbackOf(await begin());
    const finish = (url) => otter.client.finishSubscriptionSignIn({ body: { url } });
    await expect(finish(url.replace('state=', 'state=x'))).rejects.toThrow(/not the address/);
    expect(await finish(` ${url.replace('http://', '')}\r\n`)).toMatchObject({ connected: true });
    await expect(finish(url)).rejects.toThrow(/No sign-in is under way/);
    await expect(fetch(url)).rejects.toThrow();
  });

  test("is refused without leave to use the plan, or with another sign-in's identity", async () => {
    openai.scope = 'openid email';
    await signIn();
    expect(await status()).toMatchObject({ connected: false, problem: expect.stringMatching(/did not let/) });
    openai.scope = undefined;
    await fetch((await begin()).replace('nonce=', 'nonce=x'));
    expect(await status()).toMatchObject({
      connected: false,
      problem: expect.stringMatching(/another sign-in/),
    });
  });

  test('shows its tokens to no model, reply or plain file, and revokes them at the end', async () => {
    await signIn();
    const tokens = openai.issued.slice(-2);
    const bot = await addBot();
    await otter.ask(bot, `Are these yours? ${tokens.join(' ')}`);
    const seen = [
      JSON.stringify([otter.model.requests[0].body, await status()]),
      otter.log,
      ...filesUnder(otter.scratch).values(),
    ];
    for (const token of tokens) expect(seen.filter((text) => text.includes(token))).toEqual([]);

    await otter.client.disconnectSubscription({ name });
    expect(openai.refresh.has(tokens[1])).toBe(false);
    expect((await otter.ask(bot, 'Hello')).error).toMatch(/not connected/);
  });
});

describe('an expired token', () => {
  test.each([
    ['by its date', 1],
    ['as the API says', 3600],
  ])('%s is refreshed once for ten bots, and stored before it is used', async (_how, expiresIn) => {
    openai.expiresIn = expiresIn;
    await signIn();
    openai.expiresIn = 3600;
    openai.access.clear();
    const bots = await Promise.all(Array.from({ length: 10 }, () => addBot()));
    // The server dies as the new token is first used.
    let killed: Promise<unknown> | undefined;
    otter.model.play(async () => {
      killed ??= otter.kill();
      await killed;
      return 'Too late.';
    });
    const sent = await Promise.allSettled(bots.map((bot) => otter.send(bot, 'Hello')));
    await until(() => otter.model.requests.length > 0);
    await killed;
    otter.model.play(() => 'Hello.');
    await otter.start();
    await Promise.all(sent.map(({ value }) => value && otter.ended(value.runId)));
    expect(openai.refreshes).toBe(1);

    openai.access.clear();
    const runs = await Promise.all(bots.map((bot) => otter.ask(bot, 'Hello')));
    expect(runs.map(({ output }) => output)).toEqual(Array(10).fill('Hello.'));
    expect(openai.refreshes).toBe(2);
  });

  test('is kept through an outage, and once revoked ends the sign-in with one notice', async () => {
    await signIn();
    const bot = await addBot();
    openai.access.clear();
    openai.tokenStatus = 503;
    const { runId } = await otter.send(bot, 'Hello');
    await until(async () => /trying again/.test((await otter.client.getRun({ id: runId })).note));
    openai.tokenStatus = 200;
    expect((await otter.ended(runId)).output).toBe('Hello.');

    openai.access.clear();
    openai.refresh.clear();
    const runs = await Promise.all([1, 2, 3].map(() => otter.ask(bot, 'Hello')));
    for (const { error } of runs) expect(error).toMatch(/Connect .* in Settings/);
    expect(openai.refreshes).toBe(2);
    expect(await notices()).toMatchObject([{ title: 'OtterBot is signed out of ChatGPT' }]);
    expect(await status()).toMatchObject({ connected: false });
  });
});

describe("at the plan's usage limit", () => {
  beforeEach(async () => {
    await signIn();
    await otter.client.putProvider({
      name: 'mock',
      body: { kind: 'openai-compatible', baseUrl: otter.model.url },
    });
  });

  test('work waits through a restart and goes on by itself, with one notice and no fallback', async () => {
    otter.model.play(() => ({
      status: 429,
      headers: { 'retry-after': '1' },
      errorBody: { error: { code: LIMIT } },
    }));
    const bot = await addBot({ fallbacks: ['mock/scripted'] });
    const sent = await Promise.all([1, 2, 3].map(() => otter.send(bot, 'Hello')));
    for (const { runId } of sent) await waiting(runId);
    await otter.restart();
    const refused = otter.model.requests.length;
    await until(() => otter.model.requests.length > refused);
    expect(await notices()).toMatchObject([{ title: 'Your ChatGPT plan is at its usage limit' }]);

    otter.model.play(() => 'Hello.');
    for (const { runId } of sent) expect((await otter.ended(runId)).output).toBe('Hello.');
    expect(new Set(otter.model.requests.map(({ model }) => model))).toEqual(new Set(['gpt-5.5']));
    await expect.poll(notices).toEqual([]);
  });

  test('waiting work asks nothing and is charged nothing, and can be stopped or moved to another model', async () => {
    openai.streamError = LIMIT;
    const bot = await addBot();
    const first = await otter.send(bot, 'Hello');
    const { resumesAt, note } = await waiting(first.runId);
    expect(note).toMatch(/usage limit. Waiting until/);
    expect(await status()).toMatchObject({ limitedUntil: resumesAt });
    expect((await otter.client.listAgents()).items.find(({ id }) => id === bot.id).state).toBe('paused');
    expect((await otter.client.getUsage({ query: { runId: first.runId } })).items).toEqual([]);

    openai.streamError = undefined;
    const second = await otter.send(bot, 'Hello');
    await waiting(second.runId);
    expect(otter.model.requests).toEqual([]);
    expect(await otter.client.stopRun({ id: first.runId })).toMatchObject({ status: 'stopped' });
    await otter.client.updateAgent({ id: bot.id, body: { models: { chat: 'mock/scripted' } } });
    expect((await otter.ended(second.runId)).output).toBe('Hello.');
  });

  test('a subagent waits, and its parent gets its answer afterwards', async () => {
    let isLimited = true;
    otter.model.play(({ last, results }) => {
      if (results.length > 0) return `It said: ${results[0]}`;
      if (last.text.includes('Ask a subagent')) return call('subagent', { goal: 'Find the answer' });
      return isLimited ? { status: 429, errorBody: { error: { code: LIMIT } } } : 'Forty-two.';
    });
    const { runId } = await otter.send(await addBot(), 'Ask a subagent');
    await until(async () => (await status()).limitedUntil);
    isLimited = false;
    await otter.client.retrySubscription({ name });
    expect((await otter.ended(runId)).output).toMatch(/It said: .*Forty-two/s);
  });
});

test('a bot that is on a plan, or may fall back to one, is not served as an API', async () => {
  await signIn();
  const headers = { authorization: `Bearer ${otter.token}`, 'content-type': 'application/json' };
  for (const { id } of [await addBot(), await addBot({ chat: 'mock/scripted', fallbacks: [chat] })]) {
    const body = JSON.stringify({ model: id, messages: [{ role: 'user', content: 'Hello' }] });
    const response = await fetch(`${otter.url}/v1/chat/completions`, { method: 'POST', headers, body });
    expect([response.status, (await response.json()).error.message]).toEqual([
      403,
      expect.stringMatching(/subscription/),
    ]);
    expect(await (await fetch(`${otter.url}/v1/models`, { headers })).text()).not.toContain(id);
  }
  expect(otter.model.requests).toEqual([]);
});

test.each([
  ['ask_teammate', (to) => ({ to, text: 'Help' })],
  ['plan', (agentId) => ({ goal: 'Help', groups: [{ tasks: [{ id: 'a', agentId, prompt: 'Help' }] }] })],
])(
  'a bot that is served as an API cannot reach a plan by %s, though it can in a chat',
  async (tool, args) => {
    await signIn();
    const body = { kind: 'openai-compatible', baseUrl: otter.model.url };
    await otter.client.putProvider({ name: 'mock', body });
    const [front, helper] = [await addBot({ chat: 'mock/scripted' }), await addBot()];
    otter.model.play(({ model, results }) =>
      model === 'scripted' ? (results[0] ?? call(tool, args(helper.id))) : 'From the plan',
    );
    const response = await fetch(`${otter.url}/v1/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${otter.token}` },
      body: JSON.stringify({ model: front.id, messages: [{ role: 'user', content: 'Hello' }] }),
    });
    expect((await response.json()).choices[0].message.content).toContain('served as an API');
    expect(otter.model.requests.map(({ model }) => model)).toEqual(['scripted', 'scripted']);
    expect((await otter.ask(front, 'Hello')).output).toContain('From the plan');
  },
);

test("a plan's reply that looks like a call is only text", async () => {
  await signIn();
  const output = JSON.stringify({ name: 'write_file', arguments: { path: 'a.txt', content: 'a' } });
  otter.model.play([output, 'It ran.']);
  expect(await otter.ask(await addBot(), 'Give me a call as JSON')).toMatchObject({ output });
});
