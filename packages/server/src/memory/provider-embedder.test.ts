import { expect, it, onTestFinished } from 'vitest';
import { systemClock } from '../core/clock.ts';
import { ModelFailure } from '../providers/failure.ts';
import { embedAll } from './embedder.ts';
import { bagOfWords, memoryForTests } from './memory-fixture.ts';

const world = memoryForTests();
const models = { chat: 'mock/scripted', embedding: 'vectors/32' };

async function usageOf(agentId: string) {
  const { items } = await world.otter.client.getUsage({ query: {} });
  return items.filter((row) => row.agentId === agentId);
}

it("books indexing and searching at the provider's count, but not a call that it refused", async () => {
  const bot = await world.newBot({ models });
  await bot.add(['The car is blue', 'a mouse']);
  await bot.find('automobile');
  world.embed = () => Promise.reject(new Error('no'));
  await bot.find('automobile');
  expect(await usageOf(bot.id)).toMatchObject([
    { model: 'vectors/32', calls: 2, inputTokens: 2, outputTokens: 0, dollars: 0.002 },
  ]);
});

it.each([
  ["the bot's tokens", { tokensPerDay: 50 }, {}],
  ["the bot's dollars", { dollarsPerDay: 0.05 }, {}],
  ["all bots' tokens", {}, { tokensPerDay: 50 }],
])('stops at %s for the day, goes by words, and goes on once that is raised', async (_, limits, budget) => {
  const { client } = world.otter;
  const setBudget = (budget: object) => client.updateSettings({ body: { budget } });
  const ample = { tokensPerDay: 1e6, dollarsPerDay: 20 };
  await setBudget(budget);
  onTestFinished(async () => void (await setBudget(ample)));
  let embedded = 0;
  world.embed = (text, model) => {
    embedded++;
    return bagOfWords(text, model);
  };
  const bot = await world.newBot({ models, limits });
  await bot.add(['The car is blue', 'mouse '.repeat(40)]);
  expect(await bot.find('blue')).toEqual(['The car is blue']);
  expect(await bot.status()).toMatchObject({
    waiting: 2,
    problem: expect.stringContaining("Today's budget"),
  });
  expect(embedded).toBe(0);

  await setBudget(ample);
  await client.updateAgent({ id: bot.id, body: { limits: ample } });
  await client.indexMemories({ id: bot.id, body: {} });
  await bot.indexed();
  expect(await bot.find('automobile', 1)).toEqual(['The car is blue']);
});

it('does not cut texts short because of a passing failure', async () => {
  const lengths: unknown[] = [];
  async function embed([text]: string[]): Promise<never> {
    lengths.push(text?.length);
    throw new ModelFailure('OpenAI is rate-limiting', { type: 'retry', attempts: 8 });
  }
  const embedder = { name: 'busy', batchSize: 1, relatedFrom: 0, isReady: true, embed };
  const embedding = embedAll(embedder, ['x'.repeat(1000)], new AbortController().signal, systemClock);
  await expect(embedding).rejects.toThrow('rate-limiting');
  expect(lengths).toEqual([1000]);
});
