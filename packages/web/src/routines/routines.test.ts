import { call } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { accessibilityFaults, appForTests, SIZE_NAMES } from '../../testing/index.ts';

const app = appForTests();

test.each(SIZE_NAMES)('a routine is made, rehearsed, allowed, run, paused and deleted: %s', async (size) => {
  const { otter } = app;
  // Nothing listens there and nothing is sent: the only call to it is rehearsed.
  const site = 'host.internal:9';
  const bot = await otter.addAgent({ name: `Keeper ${size}`, network: { allow: [site] } });
  const page = await app.open('/routines', size);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByText('No routines yet').waitFor();
  await page.getByRole('link', { name: 'New routine' }).click();

  await page.getByLabel('Bot', { exact: true }).selectOption(bot.id);
  await page.getByLabel('What to do').fill('Total the invoices');
  await page.getByLabel('Schedule', { exact: true }).fill('weekdays at 5');
  await page.getByText('Say 5am or 5pm').waitFor();
  await page.getByLabel('Schedule', { exact: true }).fill('in 3 days');
  await page.getByRole('list', { name: 'Next times' }).getByRole('listitem').waitFor();
  await press('Alert on a number');
  await page.getByLabel('Number', { exact: true }).fill('Unpaid');
  await page.getByLabel('Above').fill('100');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('Save');

  otter.model.play([call('web_fetch', { url: `http://${site}/pay`, method: 'POST' }), 'Paid.']);
  await press('Rehearse');
  await page.getByText('Would ask').waitFor();
  await page.getByText('Paid.').waitFor();
  otter.model.play([call('record_numbers', { values: { unpaid: 1639.15 } }), 'Three are open.']);
  await press('Run now');
  await page.getByText('Three are open.').waitFor();
  await page.getByRole('figure', { name: 'Unpaid' }).getByText('1,639.15').first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('Always allow these');
  await page.getByText('Allowed', { exact: true }).waitFor();
  expect((await otter.client.listRules()).items).toContainEqual(
    expect.objectContaining({ agentId: bot.id, target: `http://${site}` }),
  );

  await page.goto(`${otter.url}/routines`);
  const week = page.getByRole('region', { name: 'The week ahead' });
  await week.getByRole('link').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await week.getByRole('link').click();
  await press('Pause');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await press('More');
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await page.getByLabel('Name').fill('Totals');
  await press('Save');
  await page.getByRole('heading', { name: 'Totals' }).waitFor();
  await press('More');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await press('Delete');
  await page.getByText('No routines yet').waitFor();
});
