// What is neither lost, repeated nor shown to others when things go wrong.
import { setTimeout as sleep } from 'node:timers/promises';
import { type ChatService, call, Otterbot, pairChat, startChatService, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startWithClock } from '../scheduler/scheduler-fixture.ts';

let otter: Otterbot;
let discord: ChatService;
let slack: ChatService;
beforeAll(async () => {
  otter = await Otterbot.start({ script: () => 'Done' });
  await otter.addAgent({ id: 'ada' });
  [discord, slack] = await Promise.all(['discord', 'slack'].map(startChatService));
  await Promise.all([pairChat(otter, discord), pairChat(otter, slack)]);
});
afterAll(() => Promise.all([otter.close(), discord.close(), slack.close()]));

const runs = async (query = {}) => (await otter.client.listRuns({ query })).items;

test('a post to the owner goes to their direct messages, though it was asked for in a channel', async () => {
  otter.model.play([call('chat_post', { text: 'The salaries' }), 'I have sent them']);
  discord.write('Send me the salaries', { where: 'group', mention: true });
  expect((await discord.posted('The salaries')).place).toBe(discord.places.direct);
  expect((await discord.posted('I have sent them')).place).toBe(discord.places.group);
});

test('!stop reaches what was asked for before !new', async () => {
  otter.model.play(() => new Promise(() => {}));
  for (const text of ['Work for ever', '!new', '!stop']) discord.write(text);
  await discord.posted('Stopped.');
  expect(await runs({ status: 'active' })).toEqual([]);
});

test('each reply comes once: one that a second message overtook, and one given while a subagent works', async () => {
  const [first, digging] = [Promise.withResolvers(), Promise.withResolvers()];
  otter.model.play(({ last: { text } }) => {
    if (text.includes('Treasure')) return 'Reply: found';
    if (text.includes('How goes')) return 'Reply: digging';
    if (text.includes('Dig deep')) return digging.promise;
    return text.includes('Second') ? call('subagent', { goal: 'Dig deep' }) : first.promise;
  });
  const asked = (text) => until(() => otter.model.requests.at(-1)?.last.text.includes(text));
  discord.write('First');
  await asked('First');
  for (const text of ['Second', '!bots']) discord.write(text);
  await discord.posted('The bots are');
  first.resolve('Reply: first');
  await discord.posted('Reply: first');
  await asked('Dig deep');
  discord.write('How goes it?');
  await discord.posted('Reply: digging');
  digging.resolve('Treasure');
  await discord.posted('Reply: found');
  expect(discord.posts.filter(({ text }) => text.startsWith('Reply'))).toHaveLength(3);
});

test('what was written during a shutdown is heard, though the first try to read it fails as more comes', async () => {
  otter.model.play(() => 'Done');
  slack.write('!new', { where: 'thread', mention: true });
  await until(async () => slack.posts.length === 2);
  await otter.kill('SIGTERM');
  await until(() => slack.sockets.clients.size === 0);
  slack.write('<thread>', { where: 'thread' });
  slack.write('<mention>', { where: 'group', mention: true });
  slack.write('<chatter>', { where: 'group' });
  slack.write('<stranger>', { where: 'thread', from: 'stranger' });
  slack.write('<reply>', { replyTo: slack.posts[0] });
  for (const chat of [discord, slack]) {
    const where = chat === discord ? 'group' : 'direct';
    chat.write(`<early ${chat.name}>`, { where, mention: true });
    chat.beforeFailedRead = () => sleep(100, chat.write(`<late ${chat.name}>`, { where, mention: true }));
  }
  await otter.start();
  const heard = () => {
    const said = otter.model.requests.flatMap(({ messages }) => messages.map(({ text }) => text));
    return [...new Set(said.join().match(/<[a-z ]+>/g))].sort().join('');
  };
  await expect
    .poll(heard, { timeout: 20_000 })
    .toBe('<early discord><early slack><late discord><late slack><mention><reply><thread>');
});

test('a message whose answer was lost is not sent again once Discord may have forgotten it', async () => {
  await using home = await startWithClock('2027-03-01T09:00:00Z');
  const chat = await startChatService('discord');
  onTestFinished(() => chat.close());
  await pairChat(home.otter, chat);
  const posted = (text) =>
    until(() => {
      home.clock.set(home.clock.now().getTime());
      return chat.posts.some((post) => post.text.includes(text));
    });
  chat.mishaps.push('lost');
  chat.write('!bots');
  await posted('The bots are');
  home.clock.set('2027-03-01T09:10:00Z');
  await posted('write !resend');
  expect((await home.otter.client.listUndelivered()).items).toMatchObject([{ retrying: false }]);
});
