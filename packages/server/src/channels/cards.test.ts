import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '@otterbot/shared';
import {
  type ChatService,
  call,
  channelIn,
  Otterbot,
  pairChat,
  startChatService,
  startSite,
  until,
} from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

let otter: Otterbot;
let chats: ChatService[];
let ada: Agent;
beforeAll(async () => {
  otter = await Otterbot.start();
  ada = await otter.addAgent({ id: 'ada' });
  chats = await Promise.all(['discord', 'slack', 'telegram'].map(startChatService));
  await Promise.all(chats.map((chat) => pairChat(otter, chat)));
});
afterAll(() => Promise.all([otter.close(), ...chats.map((chat) => chat.close())]));

const everywhere = (work) => Promise.all(chats.map(work));
const callTool = (name, body) => otter.client.callTool({ id: 'ada', name, body });
const ended = (copies, outcome) =>
  until(() => copies.every(({ text, buttons }) => text.includes(outcome) && buttons.length === 0));

test('after a crash, a card pressed in three apps at once runs once, and the other card stays', async () => {
  const first = await callTool('host_shell', { command: 'echo first >> first.txt' });
  const second = await callTool('host_shell', { command: 'echo second >> second.txt' });
  const firsts = await everywhere((chat) => chat.posted('first.txt'));
  const seconds = await everywhere((chat) => chat.posted('second.txt'));
  expect(seconds.map(({ buttons }) => buttons.map(({ label }) => label))).toEqual(
    Array(3).fill(['Commit', 'Cancel']),
  );
  // Each sender has noted its last card once it goes on to the next message.
  await everywhere((chat) => chat.write('!bots') && chat.posted('The bots are'));
  await otter.restart();
  await everywhere((chat) => channelIn(otter, chat));

  await everywhere((chat, at) => {
    chat.press(firsts[at], firsts[at].buttons[0].data, 'stranger');
    return until(() => chat.toasts.includes('Only the paired owner can decide this.'));
  });
  await everywhere((chat, at) => chat.press(seconds[at], seconds[at].buttons[0].data));
  await otter.ended(second.runId);
  await ended(seconds, 'Committed.');
  await until(() => chats.every(({ toasts }) => toasts.length === 2));
  expect(chats.map(({ toasts }) => toasts[1]).sort()).toEqual([
    'Committed.',
    ...Array(2).fill('This card is already committed.'),
  ]);
  expect(readFileSync(join(ada.workingFolder, 'second.txt'), 'utf8')).toBe('second\n');
  expect(existsSync(join(ada.workingFolder, 'first.txt'))).toBe(false);
  expect(chats.map(({ posts }) => posts.filter(({ text }) => text.includes('first.txt')).length)).toEqual([
    1, 1, 1,
  ]);

  await otter.decide({ id: first.approvalId }, 'cancel');
  await ended(firsts, 'Cancelled.');
});

test('a card that does not fit comes whole as a file, before its buttons', async () => {
  await otter.client.updateChannel({ service: 'discord', body: { named: { all: chats[0].places.thread } } });
  const text = `${'x'.repeat(5000)} \u202e the tail`;
  const { approvalId, runId } = await callTool('chat_post', { channel: 'all', text });
  const copies = await everywhere(async (chat) => {
    await until(() => chat.posts.at(-1).text.includes('does not fit'));
    const [attached, card] = chat.posts.slice(-2);
    expect(attached.file.name).toBe(`${approvalId}.txt`);
    expect(String(attached.file.data)).toContain(text.replace('\u202e', '\\u{202e}'));
    expect(card.text).not.toContain('xxx');
    return card;
  });
  await otter.client.stopRun({ id: runId });
  await ended(copies, 'Withdrawn');
});

test('a post to a named channel needs a card, which covers its files', async () => {
  const [discord] = chats;
  for (const service of ['slack', 'telegram'])
    await otter.client.updateChannel({ service, body: { notify: false } });
  discord.write('!name Team', { where: 'group', mention: true });
  await discord.posted('as "team"');
  expect((await callTool('chat_post', { channel: 'nope', text: 'Hi' })).text).toContain(
    'There are: all, team',
  );

  const path = join(ada.workingFolder, 'report.txt');
  writeFileSync(path, 'as shown');
  const swapped = await callTool('chat_post', { channel: 'team', text: 'Swapped', files: ['report.txt'] });
  writeFileSync(path, 'a secret');
  await otter.decide({ id: swapped.approvalId }, 'commit');
  expect((await otter.ended(swapped.runId)).status).toBe('failed');

  const { approvalId, runId } = await callTool('chat_post', { channel: '#Team', text: 'We shipped' });
  const inChannel = () => discord.posts.filter(({ place }) => place === discord.places.group).slice(1);
  expect(inChannel()).toEqual([]);
  await otter.decide({ id: approvalId }, 'commit');
  expect((await otter.ended(runId)).output).toBe('Sent.');
  expect(inChannel().map(({ text }) => text)).toEqual(['We shipped']);
  expect(chats[1].posts.filter(({ text }) => text.includes('We shipped'))).toEqual([]);
});

test('a bot hears at once that its post was refused', async () => {
  const [, slack] = chats;
  await otter.client.updateChannel({ service: 'slack', body: { named: { news: slack.places.group } } });
  await otter.client.updateAgent({ id: 'ada', body: { policy: { 'chat-post': 'allow' } } });
  slack.mishaps.push(403);
  expect(await callTool('chat_post', { channel: 'news', text: 'Barred' })).toMatchObject({
    ok: false,
    text: 'Not delivered. Slack refused: not_in_channel',
  });
});

test('a post that may have arrived is not sent again, and repeating it needs a card', async () => {
  const [, slack] = chats;
  const post = call('chat_post', { channel: 'news', text: 'Only once' });
  otter.model.play([post, post]);
  slack.mishaps.push('lost');
  const { runId } = await otter.send(ada, 'Post it');
  await otter.cards(runId);
  expect(otter.model.requests.at(-1).last.text).toContain('Outcome unknown');
  const [message] = (await otter.client.listUndelivered()).items;
  expect(message).toMatchObject({ summary: 'Only once', retrying: false });
  await otter.client.discardUndelivered(message);
  await otter.client.stopRun({ id: runId });
  expect(slack.posts.filter(({ text }) => text === 'Only once')).toHaveLength(1);
});

test('a reply whose answer was lost shows once in Discord, without the secret in it', async () => {
  const [discord] = chats;
  otter.model.play([`The token is ${discord.input.token}`]);
  discord.write('!new');
  await discord.posted('This is a new conversation');
  discord.mishaps.push('lost');
  discord.write('Tell me');
  await discord.posted('The token is');
  discord.write('!bot nobody');
  await discord.posted('There is no agent "nobody"');
  expect(discord.posts.filter(({ text }) => text.includes('The token')).map(({ text }) => text)).toEqual([
    'The token is [secret]',
  ]);
});

test('in Slack and Telegram it is sent again only if the owner says that it is missing', async () => {
  otter.model.play(() => 'In doubt');
  const inDoubt = async (chat) => {
    const copies = () => chat.posts.filter(({ text }) => text === 'In doubt').length;
    chat.write('!new');
    await chat.posted('This is a new conversation');
    chat.mishaps.push('lost');
    chat.write('Tell me');
    await until(() => copies() > 0 && chat.posts.at(-1).text.includes('write !resend'));
    expect(copies()).toBe(1);
    chat.write('!resend');
    await chat.posted('Tried again');
    await until(() => copies() === 2);
  };
  await Promise.all(chats.slice(1).map(inDoubt));
  await expect
    .poll(async () => JSON.stringify(await otter.client.listUndelivered()))
    .not.toContain('In doubt');
});

test("Discord's bot answers to its own role, and Slack's is given links as they were typed", async () => {
  const [discord, slack] = chats;
  otter.model.play(({ last }) => `Heard: ${last.text.split('\n')[0]}`);
  discord.write('<@&70> for another role', { where: 'group' });
  discord.write('by role', { where: 'group', mention: 'role' });
  slack.write('Fix main.py by [the guide](https://example.test/?a&b)');
  expect((await discord.posted('Heard:')).text).toBe('Heard: by role');
  expect((await slack.posted('Heard:')).text).toBe(
    'Heard: Fix main.py by the guide (https://example.test/?a&b)',
  );
});

test("a routine's result is sent to the owner", async () => {
  otter.model.play(['The river is high']);
  const { id } = await otter.client.createRoutine({
    body: { agentId: 'ada', prompt: 'Check the river', schedule: '0 3 1 7 *' },
  });
  await otter.client.runRoutine({ id, body: {} });
  expect((await chats[0].posted('The river is high')).place).toBe(chats[0].places.direct);
});

test('a card raised while the services are unreachable comes once they are back', async () => {
  await everywhere((chat) => otter.client.updateChannel({ service: chat.name, body: { notify: true } }));
  await everywhere((chat) => chat.close());
  await everywhere((chat) => channelIn(otter, chat, 'connecting'));
  await callTool('host_shell', { command: 'echo overnight' });
  // Replaced in mid-outage, the old connection must not come back beside the new.
  await otter.client.putChannel({ service: 'discord', body: chats[0].input });
  await until(async () => (await otter.client.listChannels()).items.every(({ problem }) => problem));
  await everywhere((chat) => chat.start());
  const copies = await everywhere((chat) => chat.posted('echo overnight'));
  await everywhere((chat) => channelIn(otter, chat));
  await until(() => chats[0].sockets.clients.size === 1);
  chats[0].press(copies[0], copies[0].buttons[1].data);
  await ended(copies, 'Cancelled.');
  expect(chats[0].toasts.at(-1)).toBe('Cancelled.');
});

test('a card of the leak guard allows its site for the run, or for good', async () => {
  const site = await startSite(() => 'Hello');
  onTestFinished(site.close);
  const bot = await otter.addAgent({ network: { allow: [`127.0.0.1:${site.port}`] } });
  const visit = (name, path) => call('web_fetch', { url: `http://${name}.localhost:${site.port}/${path}` });
  const visits = ['once', 'ever'].flatMap((name) => [visit(name, 1), visit(name, 2)]);
  otter.model.play([call('list_files', {}), ...visits, 'Done.']);
  const { runId } = await otter.send(bot, 'Look around');
  const [chat] = chats;
  for (const [name, choice] of [
    ['once', 'Allow the site for this run'],
    ['ever', 'Always allow the site'],
  ]) {
    const copy = await chat.posted(`Could send your data to: ${name}.localhost`);
    chat.press(copy, copy.buttons.find(({ label }) => label === choice).data);
  }
  expect((await otter.ended(runId)).status).toBe('succeeded');
  expect((await otter.client.listRules()).items).toMatchObject([
    { effect: 'leak', target: 'ever.localhost' },
  ]);
});

test('Slack is joined again when it asks, and Discord and Telegram say why they cannot be heard', async () => {
  const [discord, slack, telegram] = chats;
  telegram.hasWebhook = true;
  telegram.dropConnections();
  expect((await channelIn(otter, telegram, 'failed')).problem).toContain('has set a webhook');
  const { connections } = slack;
  slack.askToReconnect();
  discord.gateway.allowsMessageContent = false;
  await otter.client.putChannel({ service: 'discord', body: discord.input });
  expect((await channelIn(otter, discord, 'failed')).problem).toContain('Message Content Intent');
  await until(() => slack.connections > connections);
});
