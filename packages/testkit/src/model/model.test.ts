import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { call, startModel } from '../index.ts';

const providers = [
  ['anthropic', (settings, id) => createAnthropic(settings)(id)],
  ['responses', (settings, id) => createOpenAI(settings).responses(id)],
  ['chat', (settings, id) => createOpenAICompatible({ name: 'local', includeUsage: true, ...settings })(id)],
];

const user = (text) => ({ role: 'user', content: [{ type: 'text', text }] });
const asks = (...ids) => ({
  role: 'assistant',
  content: ids.map((id) => ({ type: 'tool-call', toolCallId: id, toolName: 'read', input: { path: id } })),
});
const answers = (...ids) => ({
  role: 'tool',
  content: ids.map((id) => ({
    type: 'tool-result',
    toolCallId: id,
    toolName: 'read',
    output: { type: 'text', value: `text of ${id}` },
  })),
});
const hi = { prompt: [user('hi')], maxOutputTokens: 100 };
const deltas = (parts, type = 'text') =>
  parts.filter((part) => part.type === `${type}-delta` && part.delta).map((part) => part.delta);

async function serve(script, options) {
  const server = await startModel(script, options);
  onTestFinished(server.close);
  return server;
}

describe.each(providers)('the scripted model in the %s format', (format, connect) => {
  async function setUp(script, options, { apiKey = 'key', id = 'scripted' } = {}) {
    const server = await serve(script, options);
    const model = connect({ baseURL: server.url, apiKey }, id);
    const open = async (request = hi) => (await model.doStream(request)).stream;
    return { server, model, open, stream: async (request) => Array.fromAsync(await open(request)) };
  }

  const full = {
    text: 'Let me look.',
    reasoning: 'Two files.',
    calls: [
      { name: 'read', args: { path: 'a' }, id: 'one' },
      { name: 'read', args: { path: 'b' }, id: 'two' },
    ],
    usage: { input: 100, output: 7, cached: 60 },
  };
  const calls = [
    { type: 'tool-call', toolCallId: 'one', toolName: 'read', input: '{"path":"a"}' },
    { type: 'tool-call', toolCallId: 'two', toolName: 'read', input: '{"path":"b"}' },
  ];
  const ending = {
    finishReason: { unified: 'tool-calls' },
    usage: { inputTokens: { total: 100, cacheRead: 60 }, outputTokens: { total: 7 } },
  };

  it('streams reasoning, text, calls and usage', async () => {
    const parts = await (await setUp([full])).stream();
    expect(deltas(parts, 'reasoning').join('')).toBe('Two files.');
    expect(deltas(parts).join('')).toBe('Let me look.');
    expect(parts.filter((part) => part.type === 'tool-call')).toMatchObject(calls);
    expect(parts.at(-1)).toMatchObject(ending);
  });

  it('answers whole when not asked to stream', async () => {
    const result = await (await setUp([full])).model.doGenerate(hi);
    expect(result).toMatchObject(ending);
    expect(result.content.toSorted((a, b) => a.type.localeCompare(b.type))).toMatchObject([
      { type: 'reasoning', text: 'Two files.' },
      { type: 'text', text: 'Let me look.' },
      ...calls,
    ]);
  });

  it('delivers any text unchanged', async () => {
    const { server, stream } = await setUp([]);
    const property = fc.property(fc.string({ unit: 'binary' }), async (text) => {
      server.play([text]);
      const chunks = deltas(await stream());
      expect(chunks.join('')).toBe(text);
      expect(chunks.every((chunk) => chunk.isWellFormed())).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('shows the script the same request in every format', async () => {
    const { server, stream } = await setUp((request) => request.results.join(' and '));
    const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AAAA' } };
    const parts = await stream({
      prompt: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: [{ type: 'text', text: 'Compare' }, image] },
        asks('a', 'b'),
        answers('a', 'b'),
      ],
      tools: [{ type: 'function', name: 'read', inputSchema: { type: 'object' } }],
    });
    expect(deltas(parts).join('')).toBe('text of a and text of b');
    const [request] = server.requests;
    expect(request).toMatchObject({ format, model: 'scripted', system: 'Be brief.', tools: ['read'] });
    expect(request.messages).toEqual([
      { role: 'user', text: 'Compare', images: 1 },
      {
        role: 'assistant',
        text: '',
        images: 0,
        calls: ['a', 'b'].map((id) => ({ id, name: 'read', args: { path: id } })),
      },
      { role: 'tool', text: 'text of a', images: 0, callId: 'a' },
      { role: 'tool', text: 'text of b', images: 0, callId: 'b' },
    ]);
    expect(parts.at(-1).usage.inputTokens.total).toBe(Math.ceil(request.bytes / 4));
  });

  it('takes its own reply back as history', async () => {
    const { server, model } = await setUp([{ text: 'Hello.', reasoning: 'Greet.' }, 'Fine.']);
    const { content } = await model.doGenerate(hi);
    const replayed = content.map((part) => ({ ...part, providerOptions: part.providerMetadata }));
    await model.doGenerate({ prompt: [user('hi'), { role: 'assistant', content: replayed }, user('And?')] });
    expect(server.requests[1].messages.map(({ text }) => text)).toEqual(['hi', 'Hello.', 'And?']);
  });

  it.each([
    ['a call with no result', [asks('a', 'b'), answers('a')], /no result.*b/],
    ['a message between a call and its result', [asks('a'), user('wait'), answers('a')], /no result|first/],
    ['a result with no call', [asks('a'), answers('a', 'b')], /b has a result but/],
    ['a repeated result', [asks('a'), answers('a', 'a')], /more than one result/],
    ['a repeated call', [asks('a'), answers('a'), asks('a'), answers('a')], /must be unique/],
  ])('refuses %s', async (_name, history, reason) => {
    const { server, stream } = await setUp(['unused']);
    await expect(stream({ prompt: [user('hi'), ...history] })).rejects.toMatchObject({ statusCode: 400 });
    expect(server).toMatchObject({ requests: [], rejected: [expect.stringMatching(reason)] });
  });

  it.each([
    ['a wrong key', { apiKey: 'other' }, 401, /key/],
    ['an unknown model', { models: ['other'] }, 404, /scripted/],
    ['a prompt over the context', { contextTokens: 10 }, 400, /too long|context (length|window)/],
    ['an output over the context', { contextTokens: 110 }, 400, /context (limit|length|window)/],
    ['a request past the end of the script', { apiKey: 'key', models: ['scripted'] }, 400, /ran out/],
  ])('refuses %s', async (_name, options, statusCode, message) => {
    const { stream } = await setUp([], options);
    await expect(stream()).rejects.toMatchObject({ statusCode, message: expect.stringMatching(message) });
  });

  it('fails with a scripted status and headers', async () => {
    const { server, stream } = await setUp([{ status: 429, headers: { 'retry-after': '2' }, error: 'Slow' }]);
    const expected = { statusCode: 429, message: 'Slow', responseHeaders: { 'retry-after': '2' } };
    await expect(stream()).rejects.toMatchObject(expected);
    expect(server.rejected).toEqual([]);
  });

  it('sends malformed arguments raw, and stops at the length limit', async () => {
    const { stream } = await setUp([call('read', '{"path":'), { text: 'And th', finish: 'length' }]);
    expect((await stream()).find((part) => part.type === 'tool-call').input).toBe('{"path":');
    expect((await stream()).at(-1).finishReason.unified).toBe('length');
  });

  it('streams word by word when delayed', async () => {
    const { stream } = await setUp([{ text: 'a b c d ', chunkDelayMs: 1 }]);
    expect(deltas(await stream())).toEqual(['a ', 'b ', 'c ', 'd ']);
  });

  it('holds the second half back during a pause, and loses it to a cut', async () => {
    const gate = Promise.withResolvers();
    const { open } = await setUp([{ text: 'abcd', pause: gate.promise, cut: true }]);
    const parts = [];
    const reading = (await open()).pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
    await expect.poll(() => deltas(parts)).toEqual(['ab']);
    gate.resolve();
    await expect(reading).rejects.toThrow();
    expect(deltas(parts)).toEqual(['ab']);
  });

  it('reports an error in the middle of a stream', async () => {
    const parts = await (await setUp([{ text: 'abcd', error: 'Overloaded' }])).stream();
    expect(deltas(parts)).toEqual(['ab']);
    expect(parts.find((part) => part.type === 'error').error.message).toBe('Overloaded');
  });
});

describe('the scripted model', () => {
  it.each([
    [[], /non-empty content/],
    [[{ type: 'text', text: '' }], /text content blocks must be non-empty/],
  ])('refuses the empty Anthropic content %j', async (content, reason) => {
    const { url } = await serve(['unused']);
    const body = JSON.stringify({ model: 'm', max_tokens: 1, messages: [{ role: 'user', content }] });
    const response = await fetch(`${url}/messages`, { method: 'POST', body });
    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toMatch(reason);
  });

  it('lists its models', async () => {
    const { url } = await serve([], { models: ['small', 'large'] });
    const { data } = await (await fetch(`${url}/models`)).json();
    expect(data.map(({ id }) => id)).toEqual(['small', 'large']);
  });

  it('keeps no requests when told not to record', async () => {
    const server = await serve(['Hello.'], { record: false });
    const { content } = await createOpenAI({ baseURL: server.url, apiKey: 'key' }).chat('m').doGenerate(hi);
    expect(content).toMatchObject([{ text: 'Hello.' }]);
    expect(server.requests).toEqual([]);
  });
});
