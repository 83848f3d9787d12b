import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@otterbot/testkit';
import { describe, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  messages,
  SIZE_NAMES,
  say,
  visit,
} from '../../testing/index.ts';

const app = appForTests();
const write = (path) => call('write_file', { path, content: 'Dear all\n' });
const carefulBot = () => app.otter.addAgent({ policy: { 'file-write': 'ask' } });

describe.each(SIZE_NAMES)('cards on a %s', (size) => {
  it('do nothing until Commit, pass on the reason for Cancel, and keep their outcome', async () => {
    const bot = await app.otter.addAgent();
    const touch = (name) => call('host_shell', { command: `touch ${name}` });
    const made = () => ['one', 'two'].filter((name) => existsSync(join(bot.workingFolder, name)));
    app.otter.model.play([touch('one'), touch('two'), 'Made it.']);
    const page = await app.open(`/bots/${bot.id}/chat`, size);
    await say(page, 'Make a file');
    await page
      .getByRole('article', { name: 'touch one' })
      .getByLabel('A note for the bot')
      .fill('Call it two');
    expect(await button(page, 'Always allow').count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Cancel').click();

    const second = page.getByRole('article', { name: 'touch two' });
    await second.waitFor();
    expect(app.otter.model.requests.at(-1).results.join()).toContain('Call it two');
    expect(made()).toEqual([]);
    await button(second, 'Commit').click();
    await messages(page).getByText('Made it.').waitFor();
    expect(made()).toEqual(['two']);

    await page.reload();
    await expect
      .poll(() => page.getByRole('article').getByRole('status').allInnerTexts())
      .toEqual([expect.stringMatching(/^Cancelled\s+Call it two/), expect.stringMatching(/^Committed/)]);
  });

  it('gather in the inbox, where Always allow makes a rule that can be revoked', async () => {
    const bot = await carefulBot();
    const page = await app.open('/inbox', size);
    await page.getByText('Nothing is waiting for you').waitFor();
    app.otter.model.play([
      write('letter.txt'),
      write('letter.txt'),
      'Written twice.',
      write('letter.txt'),
      'Left.',
    ]);
    const { runId } = await app.otter.send(bot, 'Write the letter');
    await page.getByRole('article').getByText('Dear all').waitFor();
    expect(await page.title()).toBe('(1) Inbox · OtterBot');
    await button(page, 'Always allow').click();
    expect(await app.otter.ended(runId)).toMatchObject({ output: 'Written twice.' });

    await page.getByRole('link', { name: 'Decided' }).click();
    await page.getByRole('article', { name: 'letter.txt' }).first().getByText('Committed').waitFor();
    await page.getByRole('link', { name: 'Rules' }).click();
    await page.getByRole('region', { name: 'Standing rules' }).getByText('letter.txt').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Revoke').click();
    await page.getByText('No standing rules.').waitFor();

    const again = await app.otter.send(bot, 'Once more');
    await visit(page, '/inbox');
    await button(page, 'Cancel').click();
    expect(await app.otter.ended(again.runId)).toMatchObject({ output: 'Left.' });
  });
});

it('keeps a decided card in its place, so that no other Commit slides under the pointer', async () => {
  app.otter.model.play(({ results }) => (results.length > 0 ? 'Done.' : write('a.txt')));
  const raise = async () => app.otter.cards((await app.otter.send(await carefulBot(), 'Write')).runId);
  await raise();
  await raise();
  const page = await app.open('/inbox');
  await expect.poll(() => button(page, 'Commit').count()).toBe(2);
  const second = await button(page, 'Commit').last().boundingBox();
  await button(page, 'Commit').first().click();
  await page.getByText('Committed').waitFor();
  await raise();
  await expect.poll(() => button(page, 'Commit').count()).toBe(2);
  expect(await button(page, 'Commit').first().boundingBox()).toEqual(second);
});
