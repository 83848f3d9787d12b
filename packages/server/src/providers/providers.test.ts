import { call, Otterbot, startModel, until } from '@otterbot/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { completeConfig } from './config.ts';
import { explainFailure } from './failure.ts';

const apiKey = 'sk-the-right-key-0123';
let otter: Otterbot;
beforeAll(async () => {
  const models = ['scripted', 'claude-sonnet-5-5', 'gpt-5.5', 'deepseek-flash', 'deepseek-reasoner'];
  otter = await Otterbot.start({ model: { apiKey, models } });
});
afterAll(() => otter.close());

async function botOn(provider, model = 'scripted') {
  const bot = await otter.addAgent({ models: { chat: `own/${model}` } });
  await otter.client.putAgentProvider({
    id: bot.id,
    name: 'own',
    body: { baseUrl: otter.model.url, apiKey, ...provider },
  });
  otter.model.requests.length = 0;
  return bot;
}

describe.each([
  ['anthropic', { kind: 'anthropic' }, 'claude-sonnet-5-5', 'anthropic'],
  ['openai', { kind: 'openai', api: 'responses' }, 'gpt-5.5', 'responses'],
  ['openai at another URL', { kind: 'openai' }, 'gpt-5.5', 'chat'],
  ['ollama', { kind: 'ollama' }, 'scripted', 'chat'],
  ['lmstudio', { kind: 'lmstudio' }, 'scripted', 'chat'],
])('%s', (_, provider, model, format) => {
  test('carries reasoning, calls and a second turn, and is priced', async () => {
    const bot = await botOn(provider, model);
    otter.model.play([{ reasoning: 'Hmm.', text: 'Looking.', ...call('list_files', {}) }, '', 'Again']);
    const run = await otter.ask(bot, 'Look');
    expect(await otter.ask(bot, 'More', run.conversationId)).toMatchObject({
      status: 'succeeded',
      output: 'Again',
    });
    expect(otter.model.requests.map((request) => request.format)).toEqual([format, format, format]);
    const [{ dollars }] = (await otter.client.getUsage({ query: { runId: run.id } })).items;
    expect(dollars > 0).toBe(model !== 'scripted');
    expect(dollars).not.toBeNull();
  });

  test('recovers from a cut stream and from an error inside one, keeping neither half', async () => {
    const bot = await botOn(provider, model);
    otter.model.play([
      { text: 'Half of this', cut: true },
      { text: 'Half of that', error: 'Overloaded' },
      'Whole',
    ]);
    const run = await otter.ask(bot, 'Go');
    expect(run).toMatchObject({ status: 'succeeded', output: 'Whole' });
    expect(JSON.stringify(await otter.messages(run))).not.toContain('Half');
  });
});

test.each([
  ['deepseek', 'deepseek-flash', { reasoning_content: 'Hmm.' }, { reasoning_content: 'Hmm.' }],
  ['deepseek', 'deepseek-reasoner', { reasoning_content: 'Hmm.' }, {}],
  ['groq', 'scripted', {}, {}],
])('%s/%s is sent back only the reasoning that it takes', async (kind, model, inTurn, inNextTurn) => {
  const bot = await botOn({ kind }, model);
  otter.model.play([{ reasoning: 'Hmm.', ...call('list_files', {}) }, 'Done', 'Again']);
  const { conversationId } = await otter.ask(bot, 'Look');
  expect(await otter.ask(bot, 'More', conversationId)).toMatchObject({ output: 'Again' });
  const sent = otter.model.requests
    .slice(1)
    .map(({ body }) => ({ reasoning_content: body.messages[2].reasoning_content }));
  expect(sent).toEqual([inTurn, inNextTurn]);
});

test('Gemini is given a stand-in for the signature of a call that has none', async () => {
  const bot = await botOn({ kind: 'gemini' });
  otter.model.play([call('list_files', {}), 'Done']);
  expect(await otter.ask(bot, 'Look')).toMatchObject({ output: 'Done' });
  expect(otter.model.requests[1].body.messages[2].tool_calls[0].extra_content).toEqual({
    google: { thought_signature: 'skip_thought_signature_validator' },
  });
});

test.each(['gemini', 'deepseek', 'openrouter', 'groq', 'vllm', 'llamacpp'])(
  '%s books the usage that it is told, keeps no half of a cut stream, and explains a wrong key',
  async (kind) => {
    otter.model.play([
      { text: 'Half of this', cut: true },
      { text: 'Whole', usage: { input: 70_000, output: 9 } },
    ]);
    const run = await otter.ask(await botOn({ kind }), 'Go');
    expect(run).toMatchObject({ status: 'succeeded', output: 'Whole' });
    const [{ inputTokens }] = (await otter.client.getUsage({ query: { runId: run.id } })).items;
    // Groq's figures come in a field of its own, which the scripted model lacks, so they are estimated.
    expect(inputTokens).toBeGreaterThanOrEqual(kind === 'groq' ? 1000 : 70_000);
    const refused = await otter.ask(await botOn({ kind, apiKey: 'sk-the-wrong-key-0123' }), 'Go');
    expect(refused.error).toContain('refused the API key');
  },
);

test('Anthropic is asked to cache the instructions and the history, and OpenAI to store nothing', async () => {
  otter.model.play(() => 'Hi');
  await otter.ask(await botOn({ kind: 'anthropic' }, 'claude-sonnet-5-5'), 'Hi');
  const { system, messages, thinking } = otter.model.requests[0].body;
  expect([system.at(-1), messages.at(-1).content.at(-1)]).toMatchObject(
    Array(2).fill({ cache_control: { type: 'ephemeral' } }),
  );
  expect(JSON.stringify(thinking)).toContain('drop_block');

  await otter.ask(await botOn({ kind: 'openai', api: 'responses' }, 'gpt-5.5'), 'Hi');
  expect(otter.model.requests[0].body.store).toBe(false);
});

test('a rate limit is waited out for as long as it asks, and the run says why', async () => {
  const bot = await botOn({ kind: 'anthropic' });
  otter.model.play([{ status: 429, headers: { 'retry-after': '20' } }]);
  const { runId } = await otter.send(bot, 'Go');
  const note = await until(async () => (await otter.client.getRun({ id: runId })).note);
  expect(note).toBe('Anthropic is rate-limiting; trying again in 20 s');
  expect(await otter.client.stopRun({ id: runId })).toMatchObject({ status: 'stopped' });
  expect((await otter.client.getUsage({ query: { runId } })).items).toEqual([]);
});

test.each([
  ['a wrong key', { apiKey: 'sk-a-wrong-key-4567' }, 'scripted', /Anthropic refused the API key/],
  ['an unknown model', {}, 'claude-nope', /no such model.*claude-nope/],
])(
  '%s fails at once with the cause, and the message is kept for a retry',
  async (_, change, model, cause) => {
    const bot = await botOn({ kind: 'anthropic', ...change }, model);
    otter.model.rejected.length = 0;
    otter.model.play(({ messages }) => messages[0].text.split('\n')[0]);
    const run = await otter.ask(bot, 'Keep me');
    expect(run).toMatchObject({ status: 'failed', error: expect.stringMatching(cause) });
    expect(otter.model.rejected).toHaveLength(1);

    await otter.client.updateAgent({ id: bot.id, body: { models: { chat: 'mock/scripted' } } });
    expect(await otter.ended((await otter.client.retryRun({ id: run.id })).runId)).toMatchObject({
      output: 'Keep me',
    });
  },
);

test('an unknown provider, and a vendor with no key, say what would do', async () => {
  const errorOf = async (chat) => (await otter.ask(await otter.addAgent({ models: { chat } }), 'Hi')).error;
  expect(await errorOf('nope/x')).toMatch(/no provider "nope".*mock, anthropic/);
  expect(await errorOf('anthropic/x')).toContain('ANTHROPIC_API_KEY');
});

test("an agent's own provider wins, and a stored key never follows a new address", async () => {
  const other = await startModel(() => 'From the other');
  const bot = await otter.addAgent();
  const put = (body) =>
    otter.client.putAgentProvider({ id: bot.id, name: 'mock', body: { kind: 'openai-compatible', ...body } });
  await put({ baseUrl: otter.model.url, apiKey });
  expect(await put({ baseUrl: `${otter.model.url}/` })).toMatchObject({ hasKey: true });
  expect(await put({ baseUrl: other.url })).toMatchObject({ hasKey: false });
  expect(await otter.ask(bot, 'Hi')).toMatchObject({ output: 'From the other' });
  expect(other.requests[0].headers.authorization).toBeUndefined();
  await other.close();
});

test('a provider can be tested before it is stored', async () => {
  const tried = (apiKey) =>
    otter.client.testProvider({ body: { kind: 'anthropic', baseUrl: otter.model.url, apiKey } });
  expect(await tried(apiKey)).toMatchObject({ suggested: 'claude-sonnet-5-5' });
  await expect(tried('wrong')).rejects.toThrow('refused the API key');
});

test.each([
  [{ kind: 'ollama' }, { OLLAMA_HOST: 'gpu.lan' }, 'http://gpu.lan:11434/v1'],
  [{ kind: 'lmstudio', baseUrl: 'http://gpu.lan:1234/' }, {}, 'http://gpu.lan:1234/v1'],
  [
    { kind: 'openai-compatible', baseUrl: 'https://a.example/api/v4/chat/completions' },
    {},
    'https://a.example/api/v4',
  ],
  [{ kind: 'anthropic' }, { ANTHROPIC_BASE_URL: 'https://a.example/claude' }, 'https://a.example/claude/v1'],
])('an address is taken as people paste it: %j %j', (input, env, baseUrl) => {
  expect(completeConfig(input, env).baseUrl).toBe(baseUrl);
});

test("the environment's key is not sent to an address that was typed in", () => {
  expect(
    completeConfig({ kind: 'openai', baseUrl: 'https://a.example' }, { OPENAI_API_KEY: 'k' }).apiKey,
  ).toBeUndefined();
});

test.each([
  [
    { statusCode: 429, responseHeaders: { 'retry-after': 'Sat, 02 Jan 2027 12:00:30 GMT' } },
    { type: 'retry', afterMs: 30_000 },
  ],
  [
    { statusCode: 503, responseHeaders: { 'retry-after-ms': '250' } },
    { type: 'retry', afterMs: 250 },
  ],
  [{ statusCode: 429, responseBody: '{"error":{"code":"insufficient_quota"}}' }, { type: 'none' }],
  [
    { statusCode: 400, message: 'prompt is too long: 210000 tokens > 200000 maximum' },
    { type: 'shorten', contextTokens: 200_000 },
  ],
  [
    { statusCode: 400, message: 'request (9000 tokens) exceeds the available context size (4096 tokens)' },
    { type: 'shorten', contextTokens: 4096 },
  ],
  [{ cause: { code: 'ECONNREFUSED' } }, { type: 'retry', attempts: 4 }],
])('a failure gets the remedy that fits: %j', (error, remedy) => {
  const config = { kind: 'openai', baseUrl: 'https://a.example/v1' };
  expect(explainFailure(error, config, new Date('2027-01-02T12:00:00Z')).remedy).toMatchObject(remedy);
});

test('an address with a password is refused, since that would not be sent', () => {
  const input = { kind: 'openai-compatible', baseUrl: 'https://me:hunter2@a.example' };
  expect(() => completeConfig(input, {})).toThrow('cannot hold a name or a password');
});
