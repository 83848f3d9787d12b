import { describe, expect, it } from 'vitest';
import { accessibilityFaults, appForTests, SIZE_NAMES } from '../../testing/index.ts';

const app = appForTests();

describe.each(SIZE_NAMES)('the memory tab on a %s', (size) => {
  it('adds, searches, edits, pins and forgets, and says when search goes by words', async () => {
    const { id } = await app.otter.addAgent();
    const { client } = app.otter;
    const page = await app.open(`/bots/${id}/studio/memory`, size);
    const dialog = page.getByRole('dialog');
    const press = (name: string, within = dialog) =>
      within.getByRole('button', { name, exact: true }).click();
    await page.getByText('Nothing yet.').waitFor();
    await press('Add memory', page.getByRole('main'));
    await dialog.getByRole('textbox').fill('The rent is 900');
    await press('Save');
    await page.getByText('Searching by words only.').waitFor();

    const items = [{ text: '<b>Open on Sundays</b>', source: 'https://example.com/hours' }];
    await client.addMemories({ id, body: { items } });
    const outside = page.getByRole('listitem').filter({ hasText: '<b>Open on Sundays</b>' });
    await outside.getByText('https://example.com/hours').waitFor();
    await outside.getByText('Outside text').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('Search memories').fill('rent');
    await outside.waitFor({ state: 'detached' });
    const rent = page.getByRole('listitem').filter({ hasText: 'The rent' });
    await press('Edit', rent);
    await dialog.getByRole('textbox').fill('The rent is 950');
    await press('Save');
    await press('Pin', rent);
    await rent.getByText('Pinned').waitFor();

    await page.getByLabel('Search memories').clear();
    await press('Forget', outside);
    await press('Forget');
    await outside.waitFor({ state: 'detached' });
    expect((await client.listMemories({ id })).items).toMatchObject([
      { text: 'The rent is 950', pinned: true },
    ]);
  });
});
