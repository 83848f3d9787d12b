import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  downloaded,
  SIZE_NAMES,
  visit,
} from '../../testing/index.ts';

const app = appForTests({ model: { models: ['scripted', 'other'] } });
const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Studio' }).getByRole('link', { name, exact: true }).click();

describe.each(SIZE_NAMES)('the Studio on a %s', (size) => {
  it('saves changes from every tab at once, and leaves alone what was changed elsewhere', async () => {
    const { id } = await app.otter.addAgent();
    const folder = join(app.otter.scratch, `projects ${size}`);
    mkdirSync(folder);
    const page = await app.open(`/bots/${id}/studio`, size);
    await page.getByLabel('Name').fill('Pebble');
    await page.getByRole('radio', { name: 'Lily' }).check();
    await openTab(page, 'Soul');
    await page.getByRole('textbox', { name: 'SOUL.md' }).fill('# Be brief');
    await page.getByRole('radio', { name: 'Preview' }).check();
    await page.getByRole('heading', { name: 'Be brief' }).waitFor();
    await openTab(page, 'Models');
    await page.getByLabel('Chat model').selectOption('other');
    await openTab(page, 'Folder and hosts');
    await page.getByLabel('Folder', { exact: true }).fill(folder);
    await page.getByLabel('Hosts', { exact: true }).fill('nas.test:8080\r\n wiki.test, ');
    await openTab(page, 'Tools');
    await page.getByRole('switch', { name: 'host_shell' }).uncheck();
    await openTab(page, 'Permissions');
    await page.getByRole('radiogroup', { name: 'Write files in' }).getByLabel('Ask').check();
    await openTab(page, 'Limits');
    await page.getByLabel('Cost in US dollars').first().clear();
    await page.keyboard.type('0.05');
    await page.reload();
    await app.otter.client.updateAgent({ id, body: { role: 'Set elsewhere' } });
    await button(page, 'Save').click();

    await page.getByRole('heading', { name: 'Pebble' }).waitFor();
    expect(await app.otter.client.getAgent({ id })).toMatchObject({
      avatar: 'lily',
      role: 'Set elsewhere',
      soul: '# Be brief',
      models: { chat: 'mock/other' },
      workingFolder: folder,
      network: { allow: ['nas.test:8080', 'wiki.test'] },
      disabledTools: ['host_shell'],
      policy: { 'file-write': 'ask' },
      limits: { dollarsPerRun: 0.05 },
    });
  });

  it('stores a secret that nothing gives back, and exports, imports, duplicates and deletes the bot', async () => {
    const name = `Reed ${size}`;
    const { id } = await app.otter.addAgent({ name, soul: 'Be kind.', policy: { host: 'allow' } });
    const page = await app.open(`/bots/${id}/studio/credentials`, size);
    await button(page, 'Add secret').click();
    await page.getByLabel('Name').fill('SHOP');
    await page.getByLabel('Value').fill('hunter2-hunter2');
    await page.getByLabel('Sites').fill('shop.test');
    await button(page, 'Store').click();
    await page.getByText('https://shop.test').waitFor();
    const inBrowser = () =>
      document.documentElement.outerHTML + JSON.stringify([localStorage, sessionStorage]);
    await expect.poll(() => page.evaluate(inBrowser)).not.toContain('hunter2');

    await openTab(page, 'Manage');
    const file = await downloaded(page, () => button(page, 'Export').click());
    expect(String(file.bytes)).not.toContain('hunter2');
    await button(page, 'Duplicate').click();
    await page.getByRole('heading', { name: `${name} copy`, exact: true }).waitFor();
    expect((await app.otter.client.listSecrets({ id: `reed-${size}-copy` })).items).toEqual([]);

    await visit(page, `/bots/${id}/studio/manage`);
    await button(page, 'Delete').click();
    expect(await button(page, 'Delete for good').isDisabled()).toBe(true);
    await page.getByLabel('to confirm').fill(name);
    await button(page, 'Delete for good').click();
    await page.getByRole('heading', { name: 'Roster' }).waitFor();
    await expect(app.otter.client.getAgent({ id })).rejects.toMatchObject({ status: 404 });

    const pick = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: file.name, mimeType: 'application/json', buffer });
    await pick(Buffer.from('Dear diary'));
    await page.getByText('is not JSON').waitFor();
    await button(page, 'Dismiss').click();
    await pick(Buffer.concat([Buffer.from('\uFEFF'), file.bytes]));
    await page.getByRole('listitem').filter({ hasText: 'Run a command' }).getByText('Check this').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Create the bot').click();
    await page.getByText(`What should ${name} take on?`).waitFor();
    expect(await app.otter.client.getAgent({ id: `reed-${size}` })).toMatchObject({ soul: 'Be kind.' });
  });
});

it('says why a change is refused, and keeps it until it is discarded', async () => {
  const { id } = await app.otter.addAgent();
  const page = await app.open(`/bots/${id}/studio/reach`);
  const folder = page.getByLabel('Folder', { exact: true });
  await folder.fill('somewhere/relative');
  await folder.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('absolute');
  expect(await folder.inputValue()).toBe('somewhere/relative');
  await button(page, 'Discard').click();
  expect(await folder.inputValue()).toBe('');
});

it('keeps what is typed while it saves', async () => {
  const { id } = await app.otter.addAgent();
  const page = await app.open(`/bots/${id}/studio`, 'desktop');
  await page.getByLabel('Name').fill('Pebble');
  await page.route(`**/api/agents/${id}`, async (route) => {
    if (route.request().method() === 'PATCH') await page.getByLabel('Role').fill('Typed meanwhile');
    await route.continue();
  });
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'Pebble' }).waitFor();
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await page.getByLabel('Role').inputValue()).toBe('Typed meanwhile');
});
