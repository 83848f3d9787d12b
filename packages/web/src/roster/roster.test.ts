import { describe, expect, it } from 'vitest';
import { accessibilityFaults, appForTests, SIZE_NAMES } from '../../testing/index.ts';

const app = appForTests();

describe.each(SIZE_NAMES)('the roster on a %s', (size) => {
  it('shows a bot as soon as it is made', async () => {
    const page = await app.open('/bots', size);
    await app.otter.addAgent({ name: `Pebble ${size}` });
    await page.getByRole('main').getByText(`Pebble ${size}`).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
