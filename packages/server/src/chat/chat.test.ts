import { Otterbot, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start({
    script: ({ last }) => {
      if (last.text.startsWith('At length')) return { calls: Array(520).fill({ name: 'missing', args: {} }) };
      return last.text.includes('Ärger') ? 'Noted: 発票 100%' : 'Noted';
    },
  });
});
afterAll(() => otter.close());

test('conversations are listed by last use, and found by any word in any case', async () => {
  const bot = await otter.addAgent();
  const older = await otter.ask(bot, 'First topic');
  await otter.ask(bot, 'Second topic');
  await otter.ask(bot, 'Der Ärger mit Rechnungen', older.conversationId);
  const titles = async (q) =>
    (await otter.client.listConversations({ id: bot.id, query: { q } })).items.map(({ title }) => title);

  expect(await titles()).toEqual(['First topic', 'Second topic']);
  for (const q of ['ärger RECHNUNG', '発票', '%']) expect(await titles(q)).toEqual(['First topic']);
  expect(await titles('" OR 1 --')).toEqual([]);
  await otter.client.renameConversation({
    id: bot.id,
    conversationId: older.conversationId,
    body: { title: 'Überweisung' },
  });
  expect(await titles('überweisung rechnung')).toEqual(['Überweisung']);
});

test('search pages, finds what was said since the last one, and nothing that was deleted', async () => {
  const bot = await otter.addAgent();
  const search = (q, cursor?) =>
    otter.client.listConversations({ id: bot.id, query: { q, cursor, limit: 1 } });
  for (const text of ['Kelp one', 'Kelp two', 'Other', 'Another']) await otter.ask(bot, text);
  const { conversationId } = await otter.ask(bot, 'At length');
  await otter.ask(bot, 'Urchins', conversationId);
  const first = await search('kelp');
  expect([first, await search('kelp', first.next)]).toEqual([
    { items: [expect.objectContaining({ title: 'Kelp two' })], next: expect.any(String) },
    { items: [expect.objectContaining({ title: 'Kelp one' })] },
  ]);
  expect((await search('urchins')).items).toMatchObject([{ title: 'At length' }]);

  await otter.client.deleteConversation({ id: bot.id, conversationId });
  await otter.ask(bot, 'Clams', first.items[0].id);
  expect((await search('clams')).items).toMatchObject([{ title: 'Kelp two' }]);
  expect((await search('urchins')).items).toEqual([]);
});

test('messages page backwards, export whole, and go with their conversation', async () => {
  const bot = await otter.addAgent();
  const { conversationId, id: runId } = await otter.ask(bot, 'One');
  await otter.ask(bot, 'Two', conversationId);
  const ref = { id: bot.id, conversationId };

  const latest = await otter.client.listMessages({ ...ref, query: { limit: 3 } });
  const earlier = await otter.client.listMessages({ ...ref, query: { limit: 3, cursor: latest.next } });
  expect([...earlier.items, ...latest.items].map(({ text }) => text)).toEqual([
    'One',
    undefined,
    'Two',
    undefined,
  ]);
  expect(earlier.next).toBeUndefined();
  expect(await (await otter.client.exportConversation(ref)).text()).toMatch(
    /^# One[\s\S]*Noted[\s\S]*Two[\s\S]*Noted\n$/,
  );

  await otter.client.deleteConversation(ref);
  await expect(otter.client.listMessages(ref)).rejects.toMatchObject({ status: 404 });
  await expect(otter.client.getRun({ id: runId })).rejects.toMatchObject({ status: 404 });
});

test('a long conversation goes whole, and takes nothing of another', async () => {
  const bot = await otter.addAgent();
  const other = await otter.ask(bot, 'Stays');
  const { conversationId } = await otter.ask(bot, 'At length');
  await otter.client.deleteConversation({ id: bot.id, conversationId });
  expect((await otter.client.listConversations({ id: bot.id })).items).toMatchObject([{ title: 'Stays' }]);
  expect(await otter.messages(other)).toHaveLength(2);
});

test('a deletion that kill -9 cut off is finished at the next start', async () => {
  const bot = await otter.addAgent();
  const { conversationId, id: runId } = await otter.ask(bot, 'At length');
  for (let turn = 0; turn < 3; turn++) await otter.ask(bot, 'At length', conversationId);
  const ref = { id: bot.id, conversationId };
  const isGone = (reply) => reply.then(() => false).catch(({ status }) => status === 404);
  const cutOff = otter.client.deleteConversation(ref).catch(() => {});
  await until(() => isGone(otter.client.getConversation(ref)));
  await Promise.all([otter.restart(), cutOff]);
  expect((await otter.client.listConversations({ id: bot.id })).items).toEqual([]);
  await until(() => isGone(otter.client.getRun({ id: runId })));
});

test("one bot's conversation is not another's", async () => {
  const [bot, other] = [await otter.addAgent(), await otter.addAgent()];
  const { conversationId } = await otter.ask(bot, 'Private');
  await expect(otter.send(other, 'Hi', conversationId)).rejects.toMatchObject({ status: 404 });
  await expect(otter.client.listMessages({ id: other.id, conversationId })).rejects.toMatchObject({
    status: 404,
  });
});
