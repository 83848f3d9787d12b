import { symlinkSync } from 'node:fs';
import { writeXlsx } from 'hucre';
import { encode } from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { filesFixture, PNG } from './files-fixture.ts';

const fixture = filesFixture();
afterAll(fixture.close);

const work = fixture.folder();
work.put('notes.md', 'first\r\n\r\nAcme owes acme\r\nlast Acme');
work.put('2024/may/Book.XLSX', await writeXlsx({ sheets: [{ name: 'S', rows: [['Acme', 12]] }] }));
work.put('2024/export.csv', encode('\ufeffMüller;Acme\n', 'utf-16le'));
work.put('2024/broken.pdf', '%PDF-1.4 Acme');
work.put('logo.png', PNG);
work.put('node_modules/a/index.js', 'Acme');
symlinkSync('..', work.at('2024/up'));

test('a search covers text and documents, and says what it left out', async () => {
  expect((await work.text('search_files', { pattern: 'ACME' })).split('\n')).toEqual([
    '2024/export.csv:1:Müller;Acme',
    '2024/may/Book.XLSX:2:Acme,12',
    'notes.md:3:Acme owes acme',
    'notes.md:4:last Acme',
    expect.stringMatching(/^\[Skipped: 2024\/broken.pdf is damaged/),
    '[Skipped, unless given as the path: node_modules.]',
  ]);
});

test.each([
  [{ pattern: 'acme$', path: 'notes.md', matchCase: true }, 'notes.md:3:Acme owes acme'],
  [{ pattern: '^$', path: 'notes.md' }, 'notes.md:2:'],
  [{ pattern: 'acme', path: '2024', glob: 'may/*' }, '2024/may/Book.XLSX:2:Acme,12'],
  [{ pattern: '^\\p{L}+;', path: '2024', glob: '*.{csv,tsv}' }, '2024/export.csv:1:Müller;Acme'],
  [{ pattern: 'acme', path: 'node_modules' }, 'node_modules/a/index.js:1:Acme'],
])('a search for %o', async (input, text) => {
  expect(await work.text('search_files', input)).toBe(text);
});

test('a bad pattern or path is named', async () => {
  await expect(work.call('search_files', { pattern: '(' })).rejects.toThrow(/Invalid regular expression/);
  await expect(work.call('search_files', { pattern: 'a', path: 'nowhere' })).rejects.toThrow(
    'nowhere does not exist',
  );
  await expect(work.call('list_files', { path: 'notes.md' })).rejects.toThrow(/where a folder is needed/);
});

test('long lines and many matches are cut', async () => {
  const big = fixture.folder();
  big.put('a', `${'x'.repeat(9000)}needle${'y'.repeat(9000)}`);
  big.put('b', 'needle\n'.repeat(3000));
  const lines = (await big.text('search_files', { pattern: 'needle' })).split('\n');
  expect(lines[0]).toMatch(/^a:1:…x{100}needley{194}…$/);
  expect(lines.slice(1999)).toEqual(['b:1999:needle', '[The first 2000 matches. Narrow the search.]']);
});

test('a runaway pattern holds up nothing else, and ends on Stop', async () => {
  const trap = fixture.folder();
  trap.put('a', `${'a'.repeat(60)}!`);
  const stop = new AbortController();
  const searches = [1, 2].map(() =>
    trap.call('search_files', { pattern: '^(a+)+$' }, stop.signal).catch(String),
  );
  expect(await work.text('read_file', { path: '2024/may/Book.XLSX' })).toContain('Acme,12');
  stop.abort('stopped');
  expect(await Promise.all(searches)).toEqual(['stopped', 'stopped']);
  expect(await trap.text('search_files', { pattern: '!' })).toMatch(/^a:1:/);
});

test('a list gives one folder, or with a glob every depth', async () => {
  expect(await work.text('list_files', { path: '2024' })).toBe(
    '2024/broken.pdf (13 B)\n2024/export.csv (26 B)\n2024/may/\n2024/up/',
  );
  expect(await work.text('list_files', { path: '2024', glob: '*.xlsx' })).toMatch(
    /^2024\/may\/Book.XLSX \([\d.]+ KiB\)$/,
  );
  expect(await fixture.folder().text('list_files', {})).toBe('The folder is empty.');
});
