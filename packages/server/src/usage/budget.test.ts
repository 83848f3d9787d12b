import { call, Otterbot } from '@otterbot/testkit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fitCall } from './budget.ts';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
  const models = { dear: { price: { input: 100, output: 200, cacheRead: 10 } } };
  await otter.client.putProvider({
    name: 'paid',
    body: { kind: 'openai-compatible', baseUrl: otter.model.url, models },
  });
});
afterAll(() => otter.close());

/** Six steps of 6,000 tokens each. */
function playWork() {
  let steps = 0;
  otter.model.requests.length = 0;
  otter.model.play(() => ({
    ...(++steps < 6 ? call('write_file', { path: `${steps}`, content: '' }) : { text: 'Done' }),
    usage: { input: 5900, output: 100 },
  }));
}

test('a call that is let through can never pass what is left', async () => {
  const rate = fc.double({ min: 0, max: 1e-3, noNaN: true });
  const left = fc.record({
    tokens: fc.integer({ min: -1000, max: 100_000 }),
    dollars: fc.double({ min: -1, max: 20, noNaN: true }),
  });
  await fc.assert(
    fc.property(
      left,
      fc.nat(50_000),
      fc.integer({ min: 1, max: 32_000 }),
      rate,
      rate,
      (left, inputTokens, maxOutputTokens, inRate, outRate) => {
        const cost = (outputTokens) => inputTokens * inRate + outputTokens * outRate;
        const fit = fitCall(left, { inputTokens, maxOutputTokens, cost });
        fc.pre('outputTokens' in fit);
        expect(fit.outputTokens).toBeLessThanOrEqual(maxOutputTokens);
        expect(inputTokens + fit.outputTokens).toBeLessThanOrEqual(left.tokens);
        expect(cost(fit.outputTokens)).toBeLessThanOrEqual(left.dollars + 1e-9);
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

test.each([
  ['its card', (card) => otter.decide(card, 'commit')],
  [
    'the profile',
    (card) => otter.client.updateAgent({ id: card.agentId, body: { limits: { tokensPerRun: 50_000 } } }),
  ],
])('a token cap pauses a run of unknown price, and raising it by %s resumes it', async (_, raise) => {
  const bot = await otter.addAgent({ limits: { tokensPerRun: 20_000 } });
  playWork();
  const { runId } = await otter.send(bot, 'Work');
  const [card] = await otter.cards(runId);

  expect(card).toMatchObject({ kind: 'budget', args: { tokens: 40_000 } });
  expect(otter.model.requests).toHaveLength(3);
  expect(otter.model.requests[2].body.max_tokens).toBeLessThanOrEqual(20_000 - 12_000 - 6000);
  expect((await otter.client.getUsage({ query: { runId } })).items).toMatchObject([
    { calls: 3, inputTokens: 17_700, dollars: null },
  ]);

  await raise(card);
  expect(await otter.ended(runId)).toMatchObject({ status: 'succeeded' });
});

test('a money cap holds, and cancelling its card ends the run', async () => {
  const bot = await otter.addAgent({ models: { chat: 'paid/dear' }, limits: { dollarsPerRun: 2 } });
  playWork();
  const { runId } = await otter.send(bot, 'Work');
  await otter.decide((await otter.cards(runId))[0], 'cancel');
  expect(await otter.ended(runId)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('budget of $2.00'),
  });
  expect((await otter.client.getUsage({ query: { runId } })).items).toMatchObject([
    { calls: 3, dollars: expect.closeTo(1.83) },
  ]);
});

test('cached input counts a tenth towards a token cap, also after a restart', async () => {
  const bot = await otter.addAgent({ limits: { tokensPerDay: 50_000 } });
  otter.model.play(() => ({ text: 'Hi', usage: { input: 200_000, cached: 200_000, output: 10 } }));
  expect(await otter.ask(bot, 'Hi')).toMatchObject({ status: 'succeeded' });
  await otter.kill();
  await otter.start();
  for (const _ of [2, 3]) expect(await otter.ask(bot, 'Hi')).toMatchObject({ status: 'succeeded' });
  expect(await otter.cards((await otter.send(bot, 'Hi')).runId)).toHaveLength(1);
});

test('cached tokens are counted and priced as such', async () => {
  const bot = await otter.addAgent({ models: { chat: 'paid/dear' } });
  otter.model.play([{ text: 'Hi', usage: { input: 1000, cached: 900, output: 10 } }]);
  const { id: runId } = await otter.ask(bot, 'Hi');
  const { items, today } = await otter.client.getUsage({ query: { runId } });
  expect(items).toEqual([
    {
      day: today,
      agentId: bot.id,
      model: 'paid/dear',
      calls: 1,
      inputTokens: 1000,
      cachedTokens: 900,
      outputTokens: 10,
      dollars: expect.closeTo(0.021, 6),
    },
  ]);
});

test("a bot's daily cap holds across its runs behind one card, and leaves other bots alone", async () => {
  const [bot, other] = [await otter.addAgent({ limits: { tokensPerDay: 20_000 } }), await otter.addAgent()];
  otter.model.play(() => ({ text: 'Done', usage: { input: 19_000, output: 100 } }));
  await otter.ask(bot, 'First');
  const held = [await otter.send(bot, 'Second'), await otter.send(bot, 'Third')];
  const [card] = await otter.cards(held[0].runId);
  expect(card.title).toContain("Bot's budget for today");
  expect((await otter.ask(other, 'Meanwhile')).status).toBe('succeeded');
  expect(await otter.client.getRun({ id: held[1].runId })).toMatchObject({ waitingFor: 'budget' });
  expect((await otter.client.listApprovals({ query: { agentId: bot.id } })).items).toHaveLength(1);

  await otter.restart();
  await otter.decide(card, 'cancel');
  for (const { runId } of held) expect((await otter.ended(runId)).error).toContain('did not raise');
  const later = await otter.send(bot, 'Fourth');
  await otter.decide((await otter.cards(later.runId))[0], 'commit');
  expect((await otter.ended(later.runId)).status).toBe('succeeded');
});

test('the cap on all bots holds until it is raised in the settings', async () => {
  const bot = await otter.addAgent();
  otter.model.play(() => 'Done');
  await otter.client.updateSettings({ body: { budget: { tokensPerDay: 100 } } });
  const { runId } = await otter.send(bot, 'Work');
  expect((await otter.cards(runId))[0].title).toContain("all bots' budget for today");
  const { budget } = await otter.client.updateSettings({ body: { budget: { dollarsPerDay: 7 } } });
  expect(budget).toEqual({ tokensPerDay: 100, dollarsPerDay: 7 });
  await otter.client.updateSettings({ body: { budget: { tokensPerDay: 1e9 } } });
  expect((await otter.ended(runId)).status).toBe('succeeded');
});
