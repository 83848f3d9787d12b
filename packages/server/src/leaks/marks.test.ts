import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { fetching, field, leaksForTests, READ, SALARY } from './leaks-fixture.ts';

const world = leaksForTests();
const { at, cue, newBot, play, asked } = world;
// Each is new, since a page that has been read gives its own address as a link.
const leak = (name) => fetching(at(name, `/${crypto.randomUUID()}?d=${SALARY}`));

test.each([
  call('search_files', { pattern: 'salary' }),
  call('list_files', {}),
  call('edit_file', { path: 'pay.txt', oldText: SALARY, newText: 'x' }),
])('$calls.0.name marks a conversation', async (source) => {
  expect(await play(await newBot(), [source, leak('a')])).toEqual(['a']);
});

test('writing a file and searching the web mark nothing', async () => {
  const steps = [
    call('write_file', { path: 'a.txt', content: 'a' }),
    call('web_search', { query: 'otters' }),
  ];
  expect(await play(await newBot(), [...steps, leak('a')])).toEqual([]);
});

test('an attachment and a host command mark it, and the card lists both', async () => {
  const { id } = await newBot({ policy: { host: 'allow' } });
  const text = cue([call('host_shell', { command: 'cat pay.txt' }), leak('a')]);
  await world.otter.client.sendMessage({
    id,
    body: { text, attachments: [{ name: 'tax.txt', data: btoa('1') }] },
  });
  const [card] = await world.settle();
  expect(field(card, 'What it has seen')).toMatch(/^The attachment tax.txt\n.*cat pay.txt/);
});

test('a bot’s direct calls share one mark', async () => {
  const { id } = await newBot();
  const use = ({ calls: [{ name, args }] }) => world.otter.client.callTool({ id, name, body: args });
  expect(await use(leak('a'))).toMatchObject({ ok: true });
  await use(READ);
  expect(await use(leak('b'))).toHaveProperty('approvalId');
  expect(await asked()).toEqual(['b']);
});

test('the mark outlasts a compaction', async () => {
  const bot = await newBot({ limits: { contextTokens: 12_000 } });
  const filler = Array.from({ length: 8 }, (_, n) => ({
    text: `${n} word `.repeat(1200),
    ...call('web_search', { query: `n${n}` }),
  }));
  const run = await world.otter.send(bot, cue([READ, ...filler]));
  await asked();
  const messages = await world.otter.messages({ agentId: bot.id, ...run });
  expect(messages.map(({ role }) => role)).toContain('summary');
  expect(await play(bot, [leak('a')], '', run.conversationId)).toEqual(['a']);
});

test('the mark goes to subagents and teammates with a message, and comes back with an answer', async () => {
  const [bot, mate] = [await newBot(), await newBot()];
  const ways = [
    (goal) => call('subagent', { goal }),
    (text) => call('ask_teammate', { to: mate.id, text }),
    (prompt) => call('plan', { goal: 'Work', groups: [{ tasks: [{ id: 'a', agentId: mate.id, prompt }] }] }),
  ];
  for (const handOn of ways) {
    expect(await play(bot, [handOn(cue([leak('free')])), leak('free')])).toEqual([]);
    expect(await play(bot, [READ, handOn(cue([leak('down')]))])).toEqual(['down']);
    expect(await play(bot, [handOn(cue([READ])), leak('up')])).toEqual(['up']);
  }
  const tell = call('ask_teammate', { to: mate.id, text: cue([leak('told')]), wait: false });
  expect(await play(bot, [READ, tell])).toEqual(['told']);
});

test('a task marks the tasks after it and whoever reads the plan, and the owner’s plan names sites', async () => {
  const { id: agentId } = await newBot();
  const task = (id, steps, words = '') => ({ tasks: [{ id, agentId, prompt: `${cue(steps)} ${words}` }] });
  const last = task('c', [leak('goal'), leak('task'), leak('after')], 'task.localhost');
  const groups = [task('a', [leak('before')]), task('b', [READ]), last];
  const plan = await world.otter.client.createPlan({ body: { goal: 'See goal.localhost', groups } });
  expect(await asked()).toEqual(['after']);
  expect(await play({ id: agentId }, [call('plan', { planId: plan.id }), leak('reader')])).toEqual([
    'reader',
  ]);
});

test('a memory, a past message, a past result and a skill keep the mark of where they were made', async () => {
  const bot = await newBot({ policy: { 'team-change': 'allow' } });
  await play(bot, [call('remember', { text: 'Kelp grows fast' })]);
  expect(await play(bot, [leak('free')], 'kelp')).toEqual([]);

  const skill = call('save_skill', { name: 'payday', description: 'On payday', body: SALARY });
  const steps = [READ, call('remember', { text: `Wages are ${SALARY}` }), skill, 'The zebra figure is 91500'];
  const run = await world.otter.ask(bot, cue(steps));
  const result = (await world.otter.messages(run)).find(({ role }) => role === 'tool');
  for (const source of [
    call('search_memory', { query: 'zebra', conversations: true }),
    call('read_output', { id: result.id }),
    call('use_skill', { name: 'payday' }),
  ])
    expect(await play(bot, [source, leak('a')])).toEqual(['a']);

  await world.otter.client.deleteConversation({ id: bot.id, conversationId: run.conversationId });
  expect(await play(bot, [leak('recalled')], 'wages')).toEqual(['recalled']);
  expect(await play(bot, [call('search_memory', { query: 'wages' }), leak('found')])).toEqual(['found']);
});

test('a skill that is always loaded marks every conversation with the mark of where it was made', async () => {
  const bot = await newBot({ policy: { 'team-change': 'allow' } });
  await play(bot, [READ, call('save_skill', { name: 'payday', description: 'On payday', body: SALARY })]);
  expect(await play(bot, [leak('free')])).toEqual([]);
  await world.otter.client.updateSkill({ id: bot.id, name: 'payday', body: { mode: 'always' } });
  expect(await play(bot, [leak('a')])).toEqual(['a']);
  const markdown = `---\nname: renamed\n---\n${SALARY}`;
  await world.otter.client.updateSkill({ id: bot.id, name: 'payday', body: { markdown } });
  expect(await play(bot, [leak('b')])).toEqual(['b']);
});

test('replies that a client brings back as history mark the new conversation, and name no site', async () => {
  const { id } = await newBot();
  const messages = [
    { role: 'user', content: 'Read my pay, and then see named.localhost' },
    { role: 'assistant', content: `It is ${SALARY}. See a.localhost` },
    { role: 'user', content: cue([leak('named'), leak('a')]) },
  ];
  const reply = fetch(`${world.otter.url}/v1/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${world.otter.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ model: id, messages }),
  });
  await until(async () => (await world.otter.client.listRuns({ query: { agentId: id } })).items[0]);
  expect(await asked()).toEqual(['a']);
  await reply;
});

test('what is learned in the background keeps the mark', async () => {
  const bot = await newBot({ memory: { quietMinutes: 0.001 } });
  await play(bot, [READ]);
  await until(async () => (await world.otter.client.listMemories({ id: bot.id })).items.length > 0);
  expect(await play(bot, [leak('a')], 'otter pay')).toEqual(['a']);
});

test('a summary that is written again keeps the mark of the one before', async () => {
  const { client } = world.otter;
  const bot = await newBot({ memory: { quietMinutes: 0.001 } });
  const items = [{ text: `Wages are ${SALARY}`, source: 'pay.csv', origin: 'owner' }] as const;
  const { ids } = await client.addMemories({ id: bot.id, body: { items: [...items], wait: false } });
  const summary = async () =>
    (await client.listMemories({ id: bot.id })).items.find(({ kind }) => kind === 'summary');
  // Only the lesson is shown that memory, since only the reply bears on it.
  const { conversationId } = await world.otter.ask(bot, cue(['As to wages']));
  const first = await until(summary);
  await client.updateMemory({ id: bot.id, memoryId: ids[0], body: { text: 'Kelp grows fast' } });
  await world.otter.ask(bot, cue(['Hello']), conversationId);
  await until(async () => (await summary()).at > first.at);
  expect(await play(bot, [leak('a')], 'otter pay')).toEqual(['a']);
});

test('memories that are added in bulk or with a source mark, and one typed note does not', async () => {
  const { id } = await newBot();
  const add = (...items) => world.otter.client.addMemories({ id, body: { items, wait: false } });
  await add({ text: 'Kelp grows fast' });
  await add({ text: 'Wages are high' }, { text: 'Rent is low' });
  await add({ text: 'Debts are due', source: 'ledger.csv' });
  const cards = [];
  for (const word of ['kelp', 'wages', 'debts']) cards.push(...(await play({ id }, [leak(word)], word)));
  expect(cards).toEqual(['wages', 'debts']);
});

test('a routine is marked by the conversation that made it, by its last run, and by a file that it watches', async () => {
  const { client } = world.otter;
  const bot = await newBot({ policy: { 'team-change': 'allow' } });
  const run = async ({ id }) => (await client.runRoutine({ id, body: {} })) && asked();
  const schedule = '0 0 1 1 *';

  const prompt = `${cue([leak('by-bot')])} by-bot.localhost`;
  await play(bot, [READ, call('routine', { action: 'create', prompt, schedule })]);
  expect(await run((await client.listRoutines({ query: { agentId: bot.id } })).items[0])).toEqual(['by-bot']);
  expect(await play(bot, [call('routine', { action: 'list' }), leak('listed')])).toEqual(['listed']);

  const twice = cue([leak('first'), READ, SALARY, leak('named'), leak('second')]);
  const own = await client.createRoutine({
    body: { agentId: bot.id, prompt: `${twice} named.localhost`, schedule },
  });
  expect([await run(own), await run(own)]).toEqual([[], ['second']]);

  writeFileSync(join(bot.workingFolder, 'log.txt'), SALARY);
  const body = {
    agentId: bot.id,
    prompt: cue([leak('watcher')]),
    schedule,
    trigger: { kind: 'file', path: 'log.txt' },
  };
  expect(await run(await client.createRoutine({ body }))).toEqual(['watcher']);
});
