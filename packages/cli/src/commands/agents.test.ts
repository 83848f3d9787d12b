import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, Otterbot } from '@otterbot/testkit';
import { afterAll, expect, test } from 'vitest';

const otter = await Otterbot.start({ model: { apiKey: 'sk-the-right-one' } });
afterAll(() => otter.close());
const json = async (args, options?) => JSON.parse((await otter.cli([...args, '--json'], options)).stdout);

test('a bot is made from a template, changed, and deleted only when that is confirmed', async () => {
  expect(await json(['agents', 'add', 'scout', '--template', 'Researcher'])).toMatchObject({
    name: 'Scout',
    role: expect.stringContaining('Reads the web'),
    models: { chat: expect.stringMatching(/^mock\//) },
  });
  writeFileSync(join(otter.scratch, 'soul.md'), '\ufeffBe brief.\r\nSay grüß dich.', 'utf16le');
  expect(await json(['agents', 'set', 'scout', '--soul', 'soul.md', '--role', 'Looks'])).toMatchObject({
    soul: 'Be brief.\nSay grüß dich.',
  });
  expect((await otter.cli(['agents'])).stdout).toMatch(/^scout\tScout\tidle\tmock\/\S+\tLooks\n$/);
  expect((await otter.cli(['agents', 'remove', 'scout'])).code).toBe(1);
  expect((await otter.cli(['agents', 'remove', 'scout'], { input: 'y\n' })).code).toBe(0);
  expect((await otter.client.listAgents()).items).toEqual([]);
});

test('a provider is stored only if its key works', async () => {
  const set = ['providers', 'set', 'second', '--base-url', otter.model.url];
  expect((await otter.cli(set, { input: 'sk-a-wrong-one\n' })).code).toBe(1);
  expect((await json(['providers'])).items).toHaveLength(1);
  expect(await json(set, { input: 'sk-the-right-one\r\n' })).toMatchObject({ name: 'second', hasKey: true });
  expect((await otter.cli(['providers', 'test', 'second'])).stdout).toMatch(/^second\//);
  expect((await otter.cli(['providers', 'remove', 'second'])).code).toBe(0);
});

test("a server of one's own can have a key too", async () => {
  const set = ['providers', 'set', 'lab', '--kind', 'vllm'];
  const input = 'sk-the-right-one';
  expect(await json([...set, '--base-url', otter.model.url], { input })).toMatchObject({ hasKey: true });
  await otter.client.deleteProvider({ name: 'lab' });
});

test('a secret comes whole from stdin, keeps its origins when replaced, and is never shown', async () => {
  const bot = await otter.addAgent();
  const set = ['secrets', 'set', 'PORTAL', '--agent', bot.id];
  await otter.cli([...set, '--origin', 'https://portal.example.com'], { input: 'first-password\n' });
  expect((await otter.cli(set, { input: '' })).stderr).toContain('nothing was stored');
  expect((await otter.cli([...set, 'as-an-argument'])).code).toBe(1);
  expect(await json(set, { input: '\ufeffpäss line one\nline two\r\n' })).toMatchObject({
    origins: ['https://portal.example.com'],
  });

  // The server hides exactly the stored value from a model.
  await otter.client.callTool({ id: bot.id, name: 'list_files', body: {} });
  writeFileSync(join(bot.workingFolder, 'note.txt'), '<päss line one\nline two>');
  const { text } = await otter.client.callTool({ id: bot.id, name: 'read_file', body: { path: 'note.txt' } });
  expect(text).toContain('<{{secret:PORTAL}}>');
});

test('cards are shown in full and decided once, and the run and its usage are listed', async () => {
  const bot = await otter.addAgent();
  otter.model.play([
    call('ask_owner', { question: 'Which?', options: ['Red', 'Blue'] }),
    call('host_shell', { command: 'touch made # \u001b[8m' }),
    'Made \u001b]0;title\u0007it',
  ]);
  const { runId } = await otter.send(bot, 'Go');
  const [question] = await otter.cards(runId);
  expect((await otter.cli(['cards', 'commit', question.id])).stderr).toContain('cards answer');
  expect(await json(['cards', 'answer', question.id, '2'])).toMatchObject({ reason: 'Blue' });

  const [card] = await otter.cards(runId);
  expect((await otter.cli(['cards'])).stdout).toContain(card.id);
  expect((await otter.cli(['cards', 'show', card.id])).stdout).toContain('│   touch made # \\u{1b}[8m');
  expect((await otter.cli(['cards', 'commit', card.id])).code).toBe(0);
  expect((await otter.cli(['cards', 'cancel', card.id])).code).toBe(1);
  await otter.ended(runId);
  expect(existsSync(join(bot.workingFolder, 'made'))).toBe(true);
  expect((await otter.cli(['runs', 'show', runId])).stdout).toContain('Made \\u{1b}]0;title\\u{7}it');
  expect((await json(['usage', '--agent', bot.id])).items).toMatchObject([{ agentId: bot.id, calls: 3 }]);
});

test('a failed run is tried again, and followed to its end', async () => {
  const bot = await otter.addAgent();
  otter.model.play([{ status: 404, error: 'No such model' }, 'Now it works']);
  const failed = await otter.ask(bot, 'Go');
  expect((await otter.cli(['runs', '--status', 'failed'])).stdout).toContain(failed.id);
  expect(await json(['runs', 'retry', failed.id])).toMatchObject({
    status: 'succeeded',
    output: 'Now it works',
  });
});
