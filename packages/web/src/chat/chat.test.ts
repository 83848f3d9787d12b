import { call } from '@otterbot/testkit';
import { describe, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  chooseFromMenu,
  downloaded,
  messages,
  SIZE_NAMES,
  say,
} from '../../testing/index.ts';

const app = appForTests();

async function newChat(size, script) {
  const bot = await app.otter.addAgent();
  app.otter.model.play(script);
  return { bot, page: await app.open(`/bots/${bot.id}/chat`, size) };
}

describe.each(SIZE_NAMES)('a chat on a %s', (size) => {
  it('streams Markdown, takes a message mid-run, and shows reasoning and tool calls with a diff', async () => {
    const rest = Promise.withResolvers();
    const { page } = await newChat(size, [
      {
        reasoning: 'A list will do.',
        text: '**Writing the list** now, then that is all.',
        pause: rest.promise,
        ...call('write_file', { path: 'list.txt', content: 'milk\n' }),
      },
      call('edit_file', { path: 'list.txt', oldText: 'milk', newText: 'oat milk' }),
      call('read_file', { path: 'missing.txt' }),
      '| Item |\n|---|\n| oat milk |\n\n```js\nconst done = true;\n```',
    ]);
    const log = messages(page);
    await say(page, 'Make a list');
    await log.locator('strong', { hasText: 'Writing the list' }).waitFor();
    expect(await log.innerText()).not.toContain('that is all');
    await say(page, 'Oat milk, please');
    await log.getByText('Joins at the next step').waitFor();

    rest.resolve();
    await log.getByRole('cell', { name: 'oat milk' }).waitFor();
    await log.locator('.hljs-keyword').waitFor();
    expect(JSON.stringify(app.otter.model.requests.at(-1).messages)).toContain('Oat milk, please');
    expect(await log.getByText('Oat milk, please').count()).toBe(1);
    await button(log, 'Reasoning').click();
    await log.getByText('A list will do.').waitFor();
    await button(log, /^Read missing.txt Failed/).waitFor();
    await button(log, /^Edit list.txt \+1 −1 Done/).click();
    expect(await log.locator('pre', { hasText: '@@' }).innerText()).toMatch(/-milk\s+\+oat milk/);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(log, 'list.txt').last().click();
    await page.getByRole('dialog', { name: 'list.txt' }).getByText('oat milk').waitFor();
  });

  it('stops a run, carries on, and retries a failure', async () => {
    const { page } = await newChat(size, [
      { text: 'Starting and never ending', pause: new Promise(() => {}) },
      { status: 401, error: 'Key revoked.' },
      'Third time lucky.',
    ]);
    await say(page, 'Go');
    await messages(page).getByText('Starting').waitFor();
    await button(page, 'Stop').click();
    await button(page, 'Carry on').click();
    expect(await page.getByRole('alert').innerText()).toContain('Key revoked.');
    await button(page, 'Retry').click();
    await messages(page).getByText('Third time lucky.').waitFor();
    await button(page, 'Send').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('attaches files by drop, paste and the picker', async () => {
    const { page } = await newChat(size, ['Got them.']);
    const input = page.getByRole('textbox', { name: 'Message' });
    for (const how of ['drop', 'paste']) {
      await input.evaluate((element, how) => {
        const data = new DataTransfer();
        data.items.add(new File([`by ${how} ü`], `${how}.txt`));
        const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        element.dispatchEvent(new (how === 'drop' ? DragEvent : ClipboardEvent)(how, options));
      }, how);
      await button(page, `Remove ${how}.txt`).waitFor();
    }
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 20, height: 20 } });
    await page.locator('[type=file]').setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });
    await say(page, 'Three files');
    await messages(page).getByText('Got them.').waitFor();

    await expect.poll(() => page.getByAltText('shot.png').evaluate((image) => image.naturalWidth)).toBe(20);
    for (const how of ['drop', 'paste']) {
      const file = await downloaded(page, () => page.getByRole('link', { name: `${how}.txt` }).click());
      expect(String(file.bytes)).toBe(`by ${how} ü`);
    }
    expect(await button(page, /^Remove/).count()).toBe(0);
  });

  it('searches, renames, exports and deletes conversations', async () => {
    const bot = await app.otter.addAgent();
    app.otter.model.play(['Try Zürich.', 'Soup.']);
    await app.otter.ask(bot, 'Where to go?');
    await app.otter.ask(bot, 'What to eat?');
    const page = await app.open(`/bots/${bot.id}/chat`, size);
    if (size === 'phone') await button(page, 'Conversations').click();
    const found = page.getByRole('navigation', { name: 'Conversations' }).getByRole('link', { name: /\?/ });
    await expect.poll(() => found.count()).toBe(2);
    await page.getByRole('searchbox').fill('ZÜRICH');
    await expect.poll(() => found.allInnerTexts()).toEqual([expect.stringContaining('Where to go?')]);
    await found.click();

    await chooseFromMenu(page, 'Conversation options', 'Rename');
    await page.getByLabel('Title').fill('Holiday');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Title').press('Enter');
    await page.getByRole('heading', { name: 'Holiday' }).waitFor();
    const file = await downloaded(page, () =>
      chooseFromMenu(page, 'Conversation options', 'Export as Markdown'),
    );
    expect(String(file.bytes)).toMatch(/Where to go\?.*Try Zürich\./s);

    await chooseFromMenu(page, 'Conversation options', 'Delete');
    await button(page, 'Delete').click();
    await page.getByText('take on?').waitFor();
    expect((await app.otter.client.listConversations({ id: bot.id })).items).toMatchObject([
      { title: 'What to eat?' },
    ]);
  });
});

it('follows a reply as it grows, but not once the reader has scrolled up', async () => {
  const rest = Promise.withResolvers();
  const text = Array.from({ length: 120 }, (_, index) => `Paragraph ${index}.`).join('\n\n');
  const { page } = await newChat('desktop', [{ text, pause: rest.promise }]);
  const log = messages(page);
  const fromEnd = () => log.evaluate((view) => view.scrollHeight - view.scrollTop - view.clientHeight);
  await say(page, 'At length');
  await log.getByText('Paragraph 55.').waitFor();
  await expect.poll(fromEnd).toBeLessThan(2);

  await log.evaluate((view) => view.scrollTo({ top: 300 }));
  await button(page, 'Go to the latest').waitFor();
  rest.resolve();
  await button(log, 'Copy the reply').waitFor();
  expect(await log.evaluate((view) => view.scrollTop)).toBe(300);
  await button(page, 'Go to the latest').click();
  await expect.poll(fromEnd).toBeLessThan(2);
});

it('keeps a selection in a reply when the reply ends', async () => {
  const rest = Promise.withResolvers();
  const { page } = await newChat('desktop', [
    { text: 'Keep this.\n\nSee the notes for all of the rest.', pause: rest.promise },
  ]);
  await say(page, 'Go');
  await messages(page).getByText('Keep this.').selectText();
  rest.resolve();
  await button(page, 'Copy the reply').waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe('Keep this.');
});

it('opens a long conversation at its end, and loads earlier messages without losing the place', async () => {
  const bot = await app.otter.addAgent();
  app.otter.model.play(() => 'Noted.');
  let conversationId: string | undefined;
  for (let turn = 0; turn < 40; turn++)
    ({ conversationId } = await app.otter.ask(bot, `Note ${turn}`, conversationId));
  const log = messages(await app.open(`/bots/${bot.id}/chat/${conversationId}`));
  const notes = log.getByText(/^Note \d+$/);
  await expect.poll(() => notes.count()).toBe(25);

  await log.evaluate((view) => view.scrollTo({ top: 0 }));
  await expect
    .poll(() => notes.allInnerTexts())
    .toEqual(Array.from({ length: 40 }, (_, turn) => `Note ${turn}`));
  const { y } = await notes.nth(15).boundingBox();
  expect(y).toBeGreaterThan(100);
  expect(y).toBeLessThan(250);
});
