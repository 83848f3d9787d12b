import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scaling } from './scaling.ts';
import { pathOf, seedFiles } from './seeds.ts';
import { check } from './stage.ts';

const CHANGED = 100;

export const folder = scaling(
  '100,000 files',
  100_000,
  {
    'a page of a folder that holds half': 'ten times the job',
    'a first tool call': 'the same job',
    'find by name': 'ten times the job',
    search: 'ten times the job',
    'undo 100 writes': 'the same job',
    'the first command': 'ten times the job',
    'the next command': 'the same job',
    'a command after a sleep': 'ten times the job',
    'open Files in the app': 'ten times the job',
  },
  async ({ client, bot, turn, openApp }, size, timed) => {
    const { id, workingFolder, tool } = bot;
    const half = size / 2;
    const text = (index: number) => `This is note ${index}.\n`;
    await seedFiles(join(workingFolder, 'flat'), half, half, text);
    await seedFiles(join(workingFolder, 'tree'), half, 100, text);
    const last = pathOf(half - 1, 100);

    await timed(
      'a page of a folder that holds half',
      async () => {
        check((await client.listFiles({ id, query: { path: 'flat/0' } })).next, 'a full page');
      },
      3,
    );
    // Timed apart, since it makes the bot's database and runs cold code, whatever the tool.
    await timed('a first tool call', () => tool('read_file', { path: `tree/${last}` }, 'This is note'));
    await timed('find by name', () => tool('list_files', { glob: `${half - 1}.*` }, last), 3);
    await timed('search', () => tool('search_files', { pattern: `note ${half - 1}\\.` }, last));

    const paths = Array.from(
      { length: CHANGED },
      (_, index) => `tree/${pathOf((index * half) / CHANGED, 100)}`,
    );
    const calls = paths.map((path) => ({ name: 'write_file', args: { path, content: 'new\n' } }));
    const { runId } = await turn([{ calls }, 'Done.']);
    await timed('undo 100 writes', async () => {
      const { undo } = await client.undoRun({ id: runId, body: {} });
      check(undo.counts.undone === CHANGED, 'every write to be undone');
    });

    const command = () => tool('shell', { command: `cat tree/${last}` }, `note ${half - 1}.`);
    await timed('the first command', command);
    await timed('the next command', command, 21);
    await client.sleepComputer({ id });
    await timed('a command after a sleep', command);
    await client.sleepComputer({ id });

    const open = await openApp();
    await timed('open Files in the app', () =>
      open(`/bots/${id}/files?path=flat/0`, 'main a[href*="999.txt"]'),
    );
  },
);

const LINE = `${'2026-05-08,Otter Supplies,'.padEnd(99, '0')}\n`;

export const largeFile = scaling(
  'A 200 MB file',
  200_000_000,
  {
    'read its end': 'ten times the job',
    search: 'ten times the job',
    download: 'ten times the job',
    'mirror to the computer': 'ten times the job',
    'copy back half of it': 'ten times the job',
    'replace that half': 'ten times the job',
  },
  async ({ bot, download }, size, timed) => {
    const { id, workingFolder, tool, echo } = bot;
    await echo();
    const bytes = Buffer.alloc(size, LINE);
    bytes.write('The end.\n', size - 9);
    writeFileSync(join(workingFolder, 'large.csv'), bytes);
    const [line, sum] = [size / LINE.length, hash('sha1', bytes)];

    await timed('read its end', () => tool('read_file', { path: 'large.csv', line }, 'The end.'), 3);
    await timed('search', () => tool('search_files', { pattern: 'the end' }, `large.csv:${line}:`), 3);
    await timed('download', async () => {
      const got = await download(`/api/agents/${id}/files/content?path=large.csv`);
      check(got.bytes === size, 'every byte');
    });
    await timed('mirror to the computer', echo);
    await tool('shell', { command: 'sha1sum large.csv' }, sum);
    const half = (end: string) =>
      tool('shell', { command: `${end} -c ${size / 2} large.csv >half.csv` }, 'half.csv');
    await timed('copy back half of it', () => half('head'));
    await timed('replace that half', () => half('tail'));
    check(readFileSync(join(workingFolder, 'half.csv')).equals(bytes.subarray(size / 2)), 'the second half');
  },
);

export const pdf = scaling(
  'A 500-page PDF',
  500,
  { read: 'ten times the job', search: 'ten times the job' },
  async ({ bot: { workingFolder, tool } }, size, timed) => {
    const document = await (await import('@cantoo/pdf-lib')).PDFDocument.create();
    for (let page = 1; page <= size; page++) {
      const clause = (line: number) =>
        `Clause ${page}.${line}: the supplier shall deliver the goods in good order and on time.`;
      const text = Array.from({ length: 45 }, (_, line) => clause(line)).join('\n');
      document.addPage().drawText(text, { x: 50, y: 780, size: 10, lineHeight: 16 });
    }
    writeFileSync(join(workingFolder, 'contract.pdf'), await document.save());

    await timed('read', () => tool('read_file', { path: 'contract.pdf' }, 'Clause 1.0'), 3);
    await timed('search', () => tool('search_files', { pattern: `Clause ${size}\\.44` }, 'contract.pdf:'), 3);
  },
);
