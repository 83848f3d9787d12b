import { startChatService } from '@otterbot/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { accessibilityFaults, appForTests, button } from '../../testing/index.ts';

const app = appForTests({ script: () => 'The tide turns at six' });

it('sets up a chat app on a phone, pairs it, and sends an undelivered reply again', async () => {
  await app.otter.addAgent();
  const chat = await startChatService('telegram');
  onTestFinished(() => chat.close());
  const page = await app.open('/settings/channels', 'phone');
  const panel = page.getByRole('group', { name: 'Telegram' });
  await button(panel, 'Set up').click();
  await page.getByLabel('Bot token').fill(chat.input.token);
  await button(page, 'Advanced').click();
  await page.getByLabel('API address').fill(chat.url);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Connect').click();

  await button(panel, 'Pair').click();
  chat.write(`/start ${await panel.locator('code').textContent()}`);
  await page.getByText('@otter_bot hears only owner.').waitFor();
  await chat.posted('Paired');

  chat.mishaps.push(403);
  chat.write('When?');
  await page.getByText('bot was blocked by the user').first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Send again').click();
  await chat.posted('The tide turns at six');
  await page.getByText('Undelivered messages').waitFor({ state: 'detached' });
});
