import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { call, Otterbot, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readReply } from '../providers/reply-stream.ts';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
  await otter.addAgent({ id: 'clerk' });
});
afterAll(() => otter.close());

const asModel = (id = 'clerk') =>
  createOpenAICompatible({
    name: 'otter',
    baseURL: `${otter.url}/v1`,
    apiKey: otter.token,
    includeUsage: true,
  }).chatModel(id);
const said = (role, text) => ({ role, content: [{ type: 'text', text }] });
const seen = () => otter.model.requests.at(-1).messages.map(({ text }) => text.replace(/\n\n\[Sent.*/, ''));

test('with no user, the request carries the whole conversation', async () => {
  otter.model.play([{ text: 'Four', usage: { input: 50, output: 1 } }]);
  const prompt = [
    { role: 'system', content: 'Be brief' },
    said('user', '1+1?'),
    said('assistant', 'Two'),
    said('user', '2+2?'),
  ];
  const reply = await asModel().doGenerate({ prompt });
  expect(reply).toMatchObject({ content: [{ text: 'Four' }], usage: { inputTokens: { total: 50 } } });
  expect(seen()).toEqual(['Be brief\n\n1+1?', 'Two', '2+2?']);
});

test('a user names a kept conversation, whether or not the client sends the history again', async () => {
  otter.model.play(['A', 'B', 'C']);
  const ask = (...prompt) => asModel().doGenerate({ prompt, providerOptions: { otter: { user: 'sam' } } });
  await ask(said('user', 'a'));
  await ask(said('user', 'b'));
  await ask(said('user', 'b'), said('assistant', 'B'), said('user', 'c'));
  expect(seen()).toEqual(['a', 'A', 'b', 'B', 'c']);
});

test('a stream stays open through a card', async () => {
  otter.model.play([{ text: 'Checking.', ...call('host_shell', { command: 'true' }) }, 'It passed.']);
  const reply = readReply((await asModel().doStream({ prompt: [said('user', 'Check')] })).stream);
  await otter.decide(await until(async () => (await otter.client.listApprovals()).items[0]), 'commit');
  expect(await reply).toMatchObject({
    parts: [{ text: 'Checking.\n\nIt passed.' }],
    ending: 'complete',
    use: expect.anything(),
  });
});

test('a failed run and an unknown agent are errors that name the cause', async () => {
  const prompt = [said('user', 'Hi')];
  otter.model.play(() => ({ status: 401 }));
  await expect(asModel().doGenerate({ prompt })).rejects.toThrow('refused the API key');
  await expect(readReply((await asModel().doStream({ prompt })).stream)).rejects.toMatchObject({
    message: expect.stringContaining('refused the API key'),
  });
  await expect(asModel('nobody').doGenerate({ prompt })).rejects.toThrow(
    'There is no agent "nobody". There are: clerk.',
  );
});
