import {
  call,
  ENGINE_START_MS,
  type Engine,
  numberOf,
  Otterbot,
  startEngine,
  startSite,
} from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, visit } from '../../testing/index.ts';
import { appForTests } from '../../testing/suite.ts';

const SHOP = `<body style="font:18px sans-serif;margin:48px"><h1>Checkout</h1><form method=post><p>River stones, 5 kg<p>Total: $40.00
  <p><label>Deliver to <input name=to value="The boathouse"></label><p><button style=padding:12px>Place order</button></form>`;

let engine: Engine;
beforeAll(async () => {
  engine = await startEngine();
}, ENGINE_START_MS);
afterAll(() => engine[Symbol.asyncDispose]());
const app = appForTests(() => Otterbot.start({ env: engine.env, script }));

function script({ messages }) {
  const { role, text } = messages.at(-1);
  if (role === 'user')
    return call('browser_open', {
      url: /http\S+/.exec(messages.find((each) => each.role === 'user').text)[0],
    });
  return text.includes('Thank you') ? 'Ordered.' : call('browser_click', { index: numberOf(text, 'button') });
}

test('a payment card shows the marked page, and the replay steps through what was done', async () => {
  const shop = await startSite(({ method }) => (method === 'POST' ? '<h1>Thank you</h1>' : SHOP));
  const bot = await app.otter.addAgent({ name: 'Pebble', network: { allow: [shop.host] } });
  onTestFinished(() => app.otter.client.deleteAgent({ id: bot.id }).then(shop.close));
  const page = await app.open(`/bots/${bot.id}/replay`);
  const widthOf = (name) => page.getByRole('img', { name }).evaluate((image) => image.naturalWidth);
  await page.getByText('Nothing to replay').waitFor();

  const { runId, conversationId } = await app.otter.send(bot, `Order the stones at ${shop.insideUrl}`);
  await app.otter.cards(runId);
  await visit(page, `/bots/${bot.id}/chat/${conversationId}`);
  await expect.poll(() => widthOf('with the control marked')).toBeGreaterThan(1000);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Commit' }).click();
  await app.otter.ended(runId);

  await visit(page, `/bots/${bot.id}/replay`);
  await expect.poll(() => widthOf('after: Click button "Place order"')).toBeGreaterThan(1000);
  await page.getByRole('button', { name: 'Previous step' }).click();
  await expect.poll(() => widthOf('after: Open http')).toBeGreaterThan(1000);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await accessibilityFaults(page)).toEqual([]);

  // With one step a page, the first is on the last page.
  const first = (await app.otter.client.listReplaySteps({ id: bot.id })).items.at(-1);
  await page.route('**/*limit=200*', (route) =>
    route.continue({ url: route.request().url().replace('limit=200', 'limit=1') }),
  );
  await page.goto(`${app.otter.url}/bots/${bot.id}/replay?step=${first.seq}`);
  await page.getByRole('img', { name: 'after: Open http' }).waitFor();
}, 120_000);
