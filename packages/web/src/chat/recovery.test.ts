import { call } from '@otterbot/testkit';
import type { WebSocketRoute } from 'playwright-core';
import { expect, it } from 'vitest';
import { appForTests, button, messages, say, signIn } from '../../testing/index.ts';

const app = appForTests();

const REPLY = Array.from({ length: 40 }, (_, index) => `w${index + 10}`).join(' ');
const HALF = REPLY.slice(0, 80).trim();
const OFFLINE = 'Reconnecting…';

const expectShown = (page, ...paragraphs) =>
  expect
    .poll(async () => (await messages(page).locator('p').allTextContents()).map((text) => text.trim()))
    .toEqual(paragraphs);

/** Leaves `page` in a conversation whose reply has stopped halfway, until `finish` is called. */
async function midStream(page, ...later) {
  const bot = await app.otter.addAgent();
  const rest = Promise.withResolvers();
  app.otter.model.play([{ text: REPLY, chunkDelayMs: 2, pause: rest.promise }, ...later]);
  await signIn(page, app.otter, `/bots/${bot.id}/chat`);
  await say(page, 'Count');
  await expectShown(page, 'You: Count', HALF);
  return { bot, finish: rest.resolve };
}

it('keeps the reply so far, a queued message and an unsent one through a reload', async () => {
  const page = await app.newPage();
  const { finish } = await midStream(page, 'And that.');
  await say(page, 'Also this');
  await page.getByRole('textbox', { name: 'Message' }).fill('Not sent yet');
  await page.reload();
  await expectShown(page, 'You: Count', HALF, 'You: Also this', 'Joins at the next step');
  finish();
  await expectShown(page, 'You: Count', REPLY, 'You: Also this', 'And that.');
  expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('Not sent yet');
});

it('catches up on what was said while the socket was down', async () => {
  const page = await app.newPage('phone');
  let socket: WebSocketRoute;
  const back = Promise.withResolvers();
  await page.routeWebSocket(/socket\.io/, async (opened) => {
    if (socket) await back.promise;
    socket = opened;
    opened.connectToServer();
  });
  const { bot, finish } = await midStream(page);
  await socket.close();
  await page.getByText(OFFLINE).waitFor();
  finish();
  await app.otter.ended((await app.otter.client.listRuns({ query: { agentId: bot.id } })).items[0].id);
  await expectShown(page, 'You: Count', HALF);

  back.resolve();
  await expectShown(page, 'You: Count', REPLY);
  expect(await page.getByText(OFFLINE).count()).toBe(0);
});

it('shows the reply once after the server is killed mid-stream, and keeps what could not be sent', async () => {
  const page = await app.newPage();
  await midStream(page, REPLY, 'Yes.');
  await app.otter.kill();
  await page.getByText(OFFLINE).waitFor();
  await page.getByRole('textbox', { name: 'Message' }).fill('Still there?');
  await button(page, 'Send').click();
  await page.getByText('Not sent.').waitFor();

  await app.otter.start();
  await expectShown(page, 'You: Count', REPLY);
  await button(page, 'Send').click();
  await expectShown(page, 'You: Count', REPLY, 'You: Still there?', 'Yes.');
});

it('does not double a message that arrived but whose answer was lost', async () => {
  const bot = await app.otter.addAgent();
  app.otter.model.play(() => 'Paid.');
  const page = await app.open(`/bots/${bot.id}/chat`);
  await page.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('textbox', { name: 'Message' }).fill('Pay it');
  await button(page, 'Send').click();
  await page.getByText('Not sent.').waitFor();
  await button(page, 'Send').click();
  await expectShown(page, 'You: Pay it', 'Paid.');
  expect((await app.otter.client.listRuns({ query: { agentId: bot.id } })).items).toHaveLength(1);
});

it('shows the same in two tabs: the stream, a card, its decision and a deletion', async () => {
  const first = await app.newPage();
  const { bot, finish } = await midStream(first, call('host_shell', { command: 'true' }), 'It ran.');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectShown(second, 'You: Count', HALF);
  finish();
  await expectShown(second, 'You: Count', REPLY);

  await say(second, 'Run it');
  await button(second, 'Commit').waitFor();
  await button(first, 'Commit').click();
  for (const tab of [first, second]) {
    await messages(tab).getByText('It ran.').waitFor();
    await messages(tab).getByText('Committed').waitFor();
    await button(tab, 'Send').waitFor();
  }
  expect(await messages(second).innerText()).toBe(await messages(first).innerText());

  await app.otter.client.deleteConversation({ id: bot.id, conversationId: first.url().split('/').at(-1) });
  for (const tab of [first, second]) await tab.getByText('This conversation was deleted').waitFor();
});
