import { describe, expect, it } from 'vitest';
import { accessibilityFaults, appForTests, button, SIZE_NAMES, visit } from '../../testing/index.ts';
import { firstScreenBytes } from '../../testing/measures.ts';
import { startShowcase } from '../../testing/showcase.ts';

let screens: Record<string, string>;
const app = appForTests(async () => {
  const showcase = await startShowcase();
  screens = showcase.screens;
  return showcase.otter;
});
const heading = (page, name) => page.getByRole('heading', { name, exact: true, level: 1 });

it.each([
  ['desktop', 'light'],
  ['phone', 'dark'],
])('every screen passes axe on a %s, in the %s theme', { timeout: 240_000 }, async (size, colorScheme) => {
  const page = await app.open('/', size, { colorScheme });
  const faults = [];
  for (const path of Object.values(screens)) {
    await visit(page, path);
    const found = [
      ...(await accessibilityFaults(page)),
      ...(await page.getByText('could not be shown').allInnerTexts()),
    ];
    faults.push(...found.map((fault) => `${path}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

it.each(['home', 'chat'])('fetches at most 200 kB of gzipped script for the %s screen', async (name) => {
  const bytes = await firstScreenBytes(await app.newPage(), app.otter.client, screens[name]);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(200_000);
});

it('goes everywhere by keyboard', async () => {
  const page = await app.open('/');
  await page.keyboard.type('gu');
  await heading(page, 'Usage').waitFor();
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Go to' }).fill('book chat');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  const message = page.getByRole('textbox', { name: 'Message' });
  await expect.poll(() => message.evaluate((field) => field === document.activeElement)).toBe(true);
  await page.keyboard.type('gh');
  await page.keyboard.press('Shift+Enter');
  expect(await message.inputValue()).toBe('gh\n');
});

describe.each(SIZE_NAMES)('on a %s', (size) => {
  it('the palette changes the theme for every tab, and settings are kept', async () => {
    const page = await app.open('/', size, { colorScheme: 'light' });
    const other = await page.context().newPage();
    await other.goto(`${app.otter.url}/settings`);
    const zone = size === 'phone' ? 'Asia/Tokyo' : 'Europe/Berlin';
    await other.getByLabel('Time zone').selectOption(zone);
    await expect.poll(() => app.otter.client.getSettings()).toMatchObject({ timezone: zone });

    if (size === 'phone') await button(page, 'Open the menu').click();
    await button(page, /^Go to/).click();
    await page.getByRole('combobox', { name: 'Go to' }).fill('dark');
    await page.getByRole('option', { name: 'Use the dark theme' }).click();
    await page.reload();
    for (const tab of [page, other])
      await expect.poll(() => tab.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe('dark');
  });
});

it('says what is missing at an address that leads nowhere', async () => {
  const page = await app.open('/nowhere');
  await page.getByText('There is no such page').waitFor();
  await visit(page, '/bots/nobody');
  await page.getByText('There is no bot “nobody”').waitFor();
  await visit(page, '/bots/coder/chat/none');
  expect(await page.getByRole('alert').innerText()).toContain('conversation "none"');
});

it('lets one move on from a screen whose script could not be fetched', async () => {
  const page = await app.open('/bots/coder/chat');
  await page.route('**/assets/replay-*', (route) => route.abort());
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByText('This screen could not be shown').waitFor();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Bookkeeper' }).click();
  await expect.poll(() => page.locator('main').innerText()).toContain('What should Bookkeeper take on?');
});
