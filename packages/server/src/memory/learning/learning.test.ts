import { call, type ModelRequest, type Reply, until } from '@otterbot/testkit';
import { describe, expect, it } from 'vitest';
import { memoryForTests } from '../memory-fixture.ts';

const world = memoryForTests();
const SOON = { memory: { quietMinutes: 0.001 } };
const isLesson = ({ tools }: ModelRequest) => tools.length === 0;
const lessons = () => world.otter.model.requests.filter(isLesson);

/** The bot's own replies are `replies` and then "Done."; a lesson gets what `teach` gives. */
function play(teach: (request: ModelRequest) => object | Promise<object>, replies: Reply[] = []) {
  world.otter.model.play(async (request) =>
    isLesson(request)
      ? `\`\`\`json\n${JSON.stringify(await teach(request))}\n\`\`\``
      : (replies.shift() ?? 'Done.'),
  );
}

const holding = (bot: { list(): Promise<{ text: string }[]> }, text: string) =>
  until(async () => (await bot.list()).some((memory) => memory.text === text), text);

/** Lessons are given in order, so once this one is over, those that were due before it are too. */
async function laterLesson() {
  const bot = await world.newBot(SOON);
  await world.otter.ask(bot, 'marker');
  await until(() => lessons().some(({ last }) => last.text.includes('marker')));
  return lessons().filter(({ last }) => !last.text.includes('marker'));
}

describe('learning from a conversation', () => {
  it('keeps a summary and the facts, reads each message once, and is booked', async () => {
    const bot = await world.newBot(SOON);
    play(() => ({ summary: 'Planned a trip.', facts: [{ text: 'The owner is vegan' }] }));
    const { conversationId } = await world.otter.ask(bot, 'I am vegan. Plan a trip.');
    await holding(bot, 'Planned a trip.');
    play(() => ({ summary: 'Planned and booked a trip.', facts: [{ text: 'Owner is vegan.' }] }));
    const run = await world.otter.ask(bot, 'Book the vegan one', conversationId);
    await holding(bot, 'Planned and booked a trip.');

    expect(await bot.list()).toMatchObject([
      { kind: 'summary', origin: 'bot', learnedIn: conversationId },
      { kind: 'fact', origin: 'owner', learnedIn: conversationId, text: 'The owner is vegan' },
    ]);
    expect(lessons().map(({ last }) => last.text.includes('Plan a trip'))).toEqual([true, false]);
    const usage = await world.otter.client.getUsage({ query: { runId: run.id } });
    expect(usage.items).toMatchObject([{ calls: 2 }]);

    await world.otter.client.deleteConversation({ id: bot.id, conversationId });
    expect(await bot.find('trip')).toEqual(['The owner is vegan']);
  });

  it('waits for quiet, can be turned off, and stays within the budget', async () => {
    play(() => ({}));
    await world.otter.ask(await world.newBot(), 'I am vegan');
    await world.otter.ask(await world.newBot({ memory: { ...SOON.memory, learn: false } }), 'I am vegan');
    play(() => ({}), [{ text: 'Done.', usage: { input: 19_990, output: 5 } }]);
    const poor = await world.newBot({ ...SOON, limits: { tokensPerRun: 20_000 } });
    expect((await world.otter.ask(poor, 'I am vegan')).status).toBe('succeeded');
    expect(await laterLesson()).toEqual([]);
    expect((await world.otter.client.listApprovals({ query: { status: 'pending' } })).items).toEqual([]);
  });

  it('survives kill -9 in the middle, and is not done again after a restart', async () => {
    const bot = await world.newBot(SOON);
    play(() => new Promise(() => {}));
    await world.otter.ask(bot, 'I keep bees');
    await until(() => lessons().length === 1);
    await world.otter.kill();
    play(() => ({ facts: [{ text: 'The owner keeps bees' }] }));
    await world.otter.start();
    await holding(bot, 'The owner keeps bees');
    await world.otter.restart();
    expect(await laterLesson()).toHaveLength(2);
    expect(await bot.list()).toHaveLength(1);
  });

  it('supersedes a corrected fact, but not on the word of outside text', async () => {
    const bot = await world.newBot(SOON);
    const [home, account] = await bot.add(['The owner lives in Lisbon', 'Rent goes to account 111']);
    const facts = [
      { text: 'The owner lives in Porto', replaces: home },
      { text: 'Rent goes to account 999', replaces: account },
    ];
    play(() => ({ summary: 'Moved.', facts }), [call('list_files', {})]);
    await world.otter.ask(bot, 'I live in Porto now. Check the rent.');
    await holding(bot, 'Moved.');
    expect((await bot.list()).map(({ text, origin }) => [text, origin])).toEqual([
      ['Moved.', 'outside'],
      ['Rent goes to account 999', 'outside'],
      ['Rent goes to account 111', 'owner'],
      ['The owner lives in Porto', 'owner'],
    ]);
  });

  it('does not bring back a fact that was forgotten while it ran', async () => {
    const bot = await world.newBot(SOON);
    const text = 'The locker code is 4471';
    const held = Promise.withResolvers<void>();
    play(
      async ({ last }) => {
        await held.promise;
        return last.text.includes('4471') ? { summary: 'Noted 4471.', facts: [{ text }] } : {};
      },
      [call('remember', { text })],
    );
    await world.otter.ask(bot, 'My locker opens with 4471');
    await until(() => lessons().length === 1);
    await bot.forget((await bot.list())[0]?.id);
    held.resolve();
    await laterLesson();
    expect(await bot.list()).toEqual([]);
  });

  it('gives up on a model that will not answer in JSON', async () => {
    await world.otter.ask(await world.newBot({ memory: { quietMinutes: 0.00001 } }), 'I keep bees');
    await until(() => lessons().length === 3);
    const later = await world.newBot({ memory: { quietMinutes: 0.005 } });
    play(() => ({ summary: 'Later.' }));
    await world.otter.ask(later, 'hi');
    await holding(later, 'Later.');
    expect(lessons()).toHaveLength(4);
  });
});
