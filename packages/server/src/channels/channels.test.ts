import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, ChannelService } from '@otterbot/shared';
import { type ChatService, call, channelIn, Otterbot, startChatService, until } from '@otterbot/testkit';
import { afterAll, beforeAll, describe, test } from 'vitest';

/** "say X" is answered with X, and "call TOOL ARGS" with that call's result. */
function obedient({ messages, results, last }) {
  if (last.role === 'tool') return `Result: ${results.at(-1)}`;
  const [, verb, rest] = [
    ...messages
      .filter(({ role }) => role === 'user')
      .map(({ text }) => text)
      .join('\0')
      .matchAll(/\b(say|call) ([^\0]*)/g),
  ].at(-1);
  if (verb === 'say') return rest.startsWith('long') ? LONG : `Said ${rest.split('\n')[0]}`;
  const [, tool, args] = /^(\w+) (\{.*\})/.exec(rest);
  return call(tool, JSON.parse(args));
}
const LONG = `@everyone <!channel> <@12> @somebody https://example.test/ ${'🦦 river '.repeat(480)}THE END`;
const calling = (tool, args) => `call ${tool} ${JSON.stringify(args)}`;

// Each service has its own server, and they run side by side, since two of them take one message a second.
describe.concurrent.for(ChannelService.options)('%s', (service) => {
  let otter: Otterbot;
  let chat: ChatService;
  let ada: Agent;
  beforeAll(async () => {
    [otter, chat] = await Promise.all([Otterbot.start({ script: obedient }), startChatService(service)]);
    ada = await otter.addAgent({ id: 'ada', name: 'Ada' });
    await otter.addAgent({ id: 'bo', name: 'Bo' });
  });
  afterAll(() => Promise.all([otter.close(), chat.close()]));
  const heard = (text) => otter.model.requests.filter(({ last }) => last.text.includes(text)).length;
  const runsFor = async (text) =>
    (await otter.client.listRuns()).items.filter(({ request }) => request.includes(text));
  const undelivered = async () => (await otter.client.listUndelivered()).items;
  const step = (name, body) => test(name, { concurrent: false }, body);

  step('a wrong token is reported, and no token is shown', async ({ expect }) => {
    await otter.client.putChannel({ service, body: { ...chat.input, token: 'not-the-right-token' } });
    expect((await channelIn(otter, chat, 'failed')).problem).toMatch(
      /refused: .*(unauthorized|invalid_auth)/i,
    );
    expect((await otter.client.listNotices()).items[0].title).toContain('cannot hear you');
    await otter.client.putChannel({ service, body: chat.input });
    expect(JSON.stringify(await channelIn(otter, chat)) + otter.log).not.toMatch(/token-for|right-token/);
    expect((await otter.client.listNotices()).items).toEqual([]);
  });

  step('a code pairs one account, once, and nobody else is heard', async ({ expect }) => {
    const { code } = await otter.client.pairChannel({ service });
    chat.write('say too early');
    chat.write(code, { from: 'stranger', where: 'group', mention: true });
    chat.write(` ${code.toLowerCase().replaceAll('-', ' ')}\n`);
    chat.write(code, { from: 'stranger' });
    chat.write('say intruder', { from: 'stranger' });
    chat.write('say a < b & c');
    expect((await chat.posted('Said a < b & c')).place).toBe(chat.places.direct);
    expect(chat.posts.map(({ text }) => text.slice(0, 6))).toEqual(['Paired', 'Said a']);
    expect(await runsFor('say')).toHaveLength(1);
  });

  step('a long reply is split, waits out a 429, and pings nobody', async ({ expect }) => {
    const before = chat.posts.length;
    chat.mishaps.push(429);
    chat.write('say long');
    await chat.posted('THE END');
    const parts = chat.posts.slice(before);
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.map(({ text }) => text).join('')).toBe(LONG);
    expect(parts.filter(({ reachesOut }) => reachesOut)).toEqual([]);
  });

  step('a thread has its own bot, and a reply goes where its request came from', async ({ expect }) => {
    chat.write('say chatter', { where: 'group' });
    chat.write('!bot Bo', { where: 'thread', mention: true });
    chat.write('say to a stranger', { where: 'thread', from: 'stranger', mention: true });
    chat.write('say in the thread', { where: 'thread' });
    const [run] = await until(
      async () => (await runsFor('in the thread')).length > 0 && runsFor('in the thread'),
    );
    await otter.ended(run.id);
    await otter.ask({ id: 'bo' }, 'say in the app', run.conversationId);
    expect((await chat.posted('Said in the thread')).place).toBe(chat.places.thread);
    expect(heard('chatter') + heard('to a stranger')).toBe(0);
  });

  step('files go both ways', async ({ expect }) => {
    const data = Buffer.from(Array.from({ length: 70_000 }, (_, at) => at % 256));
    chat.write(calling('chat_post', { text: 'Here it is', files: ['attachments/río.bin'] }), {
      file: { name: 'río.bin', data },
    });
    const { file, place } = await chat.posted('río.bin');
    expect([file.data.equals(data), place]).toEqual([true, chat.places.direct]);
    expect(readFileSync(join(ada.workingFolder, 'attachments/río.bin')).equals(data)).toBe(true);
    await chat.posted('Result: Sent.');
    expect(chat.posts.filter(({ text }) => text.includes('in the app'))).toEqual([]);
  });

  step('what is written across a lost connection or a crash is heard once', async ({ expect }) => {
    const { connections } = chat;
    chat.dropConnections();
    const again = chat.write('say during the gap');
    await chat.posted('Said during the gap');
    expect(chat.connections).toBeGreaterThan(connections);
    // The pause after a message is not kept across a crash.
    await until(() => chat.recent(chat.places.direct, 1000).length === 0);
    await otter.kill();
    chat.write('say while down');
    await otter.start();
    await chat.posted('Said while down');
    again();
    chat.write('!stop');
    await chat.posted('Nothing is running');
    expect([heard('during the gap'), heard('while down')]).toEqual([1, 1]);
    expect(chat.posts.filter(({ text }) => text.includes('during the gap'))).toHaveLength(1);
  });

  step('a reply that cannot be sent is shown, told to the bot, and can be sent again', async ({ expect }) => {
    chat.outage = 500;
    chat.write('say into the void');
    const [message] = await until(async () => (await undelivered()).length > 0 && undelivered());
    expect(message).toMatchObject({ service, agentId: 'ada', summary: 'Said into the void', retrying: true });
    expect((await otter.client.listNotices()).items[0].title).toContain('not delivered');
    const [run] = await runsFor('into the void');
    await otter.ask(ada, 'say well?', run.conversationId);
    expect(JSON.stringify(otter.model.requests.at(-1).messages)).toContain('was not delivered');

    chat.outage = undefined;
    await otter.client.retryUndelivered(message);
    await chat.posted('Said into the void');
    await until(async () => (await undelivered()).length === 0);
    expect((await otter.client.listNotices()).items).toEqual([]);
  });

  step('a question is answered by a button or by a reply', async ({ expect }) => {
    const options = ['Red', 'Green', 'Blue', 'Teal', 'Grey', `Or ${'very '.repeat(30)}pale`];
    const first = await otter.send(ada, calling('ask_owner', { question: 'Which colour?', options }));
    const card = await chat.posted('Which colour?');
    const second = await otter.send(ada, calling('ask_owner', { question: 'Which day?' }));
    const day = await chat.posted('Which day?');
    chat.press(card, card.buttons[2].data);
    expect((await otter.ended(first.runId)).output).toContain('answers: Blue');
    chat.write('Tuesday', { replyTo: day });
    expect((await otter.ended(second.runId)).output).toContain('answers: Tuesday');
  });

  step("none of the service's limits was broken", ({ expect }) => expect(chat.violations).toEqual([]));
});
