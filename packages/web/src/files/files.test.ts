import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Agent } from '@otterbot/shared';
import { writeXlsx } from 'hucre';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  downloaded,
  messages,
  SIZE_NAMES,
} from '../../testing/index.ts';

const app = appForTests();
let bot: Agent;

beforeAll(async () => {
  bot = await app.otter.addAgent();
  const pdf = await PDFDocument.create();
  pdf.addPage([100, 100]).drawRectangle({
    x: 0,
    y: 0,
    width: 100,
    height: 100,
    color: { type: 'RGB', red: 1, green: 0, blue: 0 },
  });
  const sheets = [
    { name: 'Jan', rows: [['Rent', 900]] },
    { name: 'Feb', rows: [['Fuel', 75]] },
  ];
  const files = {
    'notes #1.md': '# Findings',
    'bills.csv': '\uFEFFName;Total\r\nMüller;12,50\r\n',
    'year.xlsx': await writeXlsx({ sheets }),
    'red.pdf': await pdf.save(),
    'chart ü.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33"/>',
    'page.html': '<h1 style="color:rgb(0,0,255)">Report</h1>',
  };
  mkdirSync(join(bot.workingFolder, 'out'), { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(bot.workingFolder, 'out', name), content);
});

describe.each(SIZE_NAMES)('the working folder on a %s', (size) => {
  it('is browsed, and each kind of file is previewed and downloaded', async () => {
    const page = await app.open(`/bots/${bot.id}/files`, size);
    const viewer = page.getByRole('dialog');
    async function preview(name, check) {
      await page.getByRole('link', { name }).click();
      await check();
      const file = await downloaded(page, () => viewer.getByRole('link', { name: 'Download' }).click());
      expect(file.name).toBe(name);
      expect(file.bytes).toEqual(readFileSync(join(bot.workingFolder, 'out', name)));
      await button(viewer, 'Close').click();
    }
    await page.getByRole('link', { name: 'out', exact: true }).click();

    await preview('notes #1.md', () => viewer.getByRole('heading', { name: 'Findings' }).waitFor());
    await preview('bills.csv', () => viewer.getByRole('row', { name: '2 Müller 12,50' }).waitFor());
    await preview('year.xlsx', async () => {
      await viewer.getByRole('radio', { name: 'Feb' }).check();
      await viewer.getByRole('row', { name: '1 Fuel 75' }).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
    });
    await preview('red.pdf', () =>
      expect
        .poll(() =>
          viewer
            .getByLabel('Page 1')
            .evaluate((canvas) => [...canvas.getContext('2d').getImageData(50, 50, 1, 1).data]),
        )
        .toEqual([255, 0, 0, 255]),
    );
    await preview('chart ü.svg', () =>
      expect.poll(() => viewer.locator('img').evaluate((image) => image.naturalWidth)).toBe(33),
    );
    await preview('page.html', async () => {
      const heading = viewer.frameLocator('iframe').getByRole('heading', { name: 'Report' });
      expect(await heading.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(0, 0, 255)');
    });
  });
});

it('shows a picture from the working folder in a reply, and opens a file that it links', async () => {
  app.otter.model.play([
    '![Chart](out/chart%20%C3%BC.svg) from [the bills](out/bills.csv) and [this](gone.txt)',
  ]);
  const { conversationId } = await app.otter.ask(bot, 'Show me');
  const page = await app.open(`/bots/${bot.id}/chat/${conversationId}`);
  await expect.poll(() => page.getByAltText('Chart').evaluate((image) => image.naturalWidth)).toBe(33);
  await button(messages(page), 'the bills').click();
  await page.getByRole('cell', { name: 'Müller' }).waitFor();
  await page.keyboard.press('Escape');
  await button(messages(page), 'this').click();
  expect(await page.getByRole('alert').innerText()).toContain('gone.txt');
});
