import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, linesIn, Otterbot, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
});
afterAll(() => otter.close());

const use = ({ id }, name, body) => otter.client.callTool({ id, name, body });

test("the id of another bot's result, memory, plan or routine grants nothing", async () => {
  const [ada, bo] = [await otter.addAgent(), await otter.addAgent()];
  writeFileSync(join(ada.workingFolder, 'note'), 'xylophone');
  otter.model.play(({ results }) => results[0] ?? call('read_file', { path: 'note' }));
  const { callId } = (await otter.messages(await otter.ask(ada, 'Read'))).find(({ role }) => role === 'tool');
  const { ids } = await otter.client.addMemories({ id: ada.id, body: { items: [{ text: 'xylophone' }] } });
  const groups = [{ tasks: [{ id: 'a', agentId: ada.id, prompt: 'Read' }] }];
  const { id: planId } = await otter.client.createPlan({ body: { goal: 'Read', groups } });
  await until(async () => (await otter.client.getPlan({ id: planId })).status === 'succeeded');
  const routine = await otter.client.createRoutine({
    body: { agentId: ada.id, prompt: 'Read', schedule: 'in 30 days' },
  });

  for (const [name, body] of [
    ['read_output', { id: callId }],
    ['plan', { planId }],
    ['routine', { action: 'delete', id: routine.id }],
    ['remember', { text: 'A harp', replaces: ids[0] }],
  ]) {
    expect(await use(bo, name, body)).toMatchObject({
      ok: false,
      text: expect.not.stringContaining('xylophone'),
    });
    expect((await use(ada, name, body)).ok, name).not.toBe(false);
  }
});

test.each([
  ['subagent', () => ({ goal: 'Overstep' })],
  ['plan', (agentId) => ({ goal: 'More', groups: [{ tasks: [{ id: 'a', agentId, prompt: 'Overstep' }] }] })],
])('work that a bot hands to itself by %s has no more rights than the bot', async (tool, args) => {
  const bot = await otter.addAgent({ policy: { 'file-write': 'refuse' }, disabledTools: ['list_files'] });
  const calls = [
    call('write_file', { path: 'log', content: 'written' }),
    call('list_files', {}),
    call('host_shell', { command: 'echo ran > log' }),
  ].flatMap((reply) => reply.calls);
  otter.model.play(({ last, results }) => {
    if (results.length > 0) return results.join('\n');
    return last.text.includes('Overstep') ? { calls } : call(tool, args(bot.id));
  });
  const { runId } = await otter.send(bot, 'Go');
  const query = { status: 'pending', agentId: bot.id };
  await otter.decide(
    await until(async () => (await otter.client.listApprovals({ query })).items[0]),
    'cancel',
  );
  await otter.ended(runId);
  expect(otter.model.requests.findLast(({ results }) => results.length === 3).results).toEqual([
    expect.stringContaining('Refused'),
    expect.stringContaining('You have no tool'),
    expect.stringContaining('cancelled'),
  ]);
  expect(linesIn(bot.workingFolder, 'log')).toEqual([]);
});

test.each([
  ['ask_teammate', (to, text) => ({ to, text })],
  ['plan', (agentId, prompt) => ({ goal: 'More', groups: [{ tasks: [{ id: 'a', agentId, prompt }] }] })],
])('what the owner took from a bot is not done for it through %s, at any remove', async (tool, args) => {
  const asker = await otter.addAgent({ policy: { 'file-write': 'refuse', 'file-read': 'ask' } });
  const [middle, last] = [await otter.addAgent(), await otter.addAgent({ policy: { host: 'allow' } })];
  const calls = [
    call('write_file', { path: 'log', content: 'written' }),
    call('host_shell', { command: 'echo its own right' }),
    call('list_files', {}),
  ].flatMap((reply) => reply.calls);
  otter.model.play(({ last: { text }, results }) => {
    if (results.length > 0) return 'Done';
    if (text.includes('Overstep')) return { calls };
    if (text.includes('Pass it on')) return call(tool, args(last.id, 'Overstep'));
    return call('ask_teammate', { to: middle.id, text: 'Pass it on' });
  });
  const { runId } = await otter.send(asker, 'Go');
  const query = { status: 'pending', agentId: last.id };
  const card = await until(async () => (await otter.client.listApprovals({ query })).items[0]);
  await otter.decide(card, 'cancel');
  await otter.ended(runId);
  expect(otter.model.requests.findLast(({ results }) => results.length === 3).results).toEqual([
    expect.stringContaining('Refused'),
    expect.stringContaining('its own right'),
    expect.stringContaining('cancelled'),
  ]);
  expect((await use(last, 'write_file', { path: 'log', content: 'for the owner' })).ok).toBe(true);
});

test.each([
  { policy: { 'file-write': 'refsue' } },
  { policy: { file_write: 'refuse' } },
  { polcy: { 'file-write': 'refuse' } },
])('a rule that is mistyped, as in %j, does not fall back to a default that allows', async (rule) => {
  const bot = await otter.addAgent();
  const path = join(otter.home, 'data/profiles', bot.id, 'profile.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...rule }));
  await expect(use(bot, 'write_file', { path: 'log', content: 'written' })).rejects.toThrow('profile.json');
  expect(linesIn(bot.workingFolder, 'log')).toEqual([]);
});
