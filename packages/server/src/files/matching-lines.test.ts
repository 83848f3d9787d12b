import { closeSync, fstatSync, openSync } from 'node:fs';
import * as fc from 'fast-check';
import { encode } from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { filesFixture } from './files-fixture.ts';
import { matchesInPieces, matchesInText } from './matching-lines.ts';

const fixture = filesFixture();
afterAll(fixture.close);
const work = fixture.folder();

test('a search in pieces finds what a search of the whole text does, across lines too', () => {
  const stanza = fc.string({
    unit: fc.constantFrom('a', 'b', 'é', '山', '\n', '\r\n', ' '.repeat(400)),
    maxLength: 30,
  });
  const pattern = fc.constantFrom('^a', 'b$', '^$', 'a\\nb', '(?<=a\\n)b', '\\n\\n(?!a)', 'É|山');
  fc.assert(
    fc.property(stanza, pattern, fc.constantFrom('', '\ufeff'), (some, source, bom) => {
      const text = `${some}a\nb${some}`.repeat(200_000 / (2 * some.length + 3));
      const fd = openSync(work.at(work.put('text', bom + text)), 'r');
      const regex = new RegExp(source, 'gmi');
      const inPieces = matchesInPieces({ fd, stats: fstatSync(fd) }, regex, Infinity);
      closeSync(fd);
      expect(inPieces?.join('\n')).toBe(matchesInText(text, regex, Infinity).join('\n'));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['UTF-8', (text: string) => text],
  ['Windows-1252, which shows only at its end', (text: string) => encode(text, 'windows-1252')],
  ['lines longer than a piece', (text: string) => text.replace('Otter', ' '.repeat(100_000))],
])('a large file is searched in %s', async (_, save) => {
  const last = 'Sehr geehrte Frau Müller, wir grüßen Sie schön.';
  const path = work.put('large.csv', save(`${'2026-05-08,Otter Supplies,12.50\n'.repeat(70_000)}${last}`));
  expect(await work.text('search_files', { pattern: 'müller', path })).toBe(`large.csv:70001:${last}`);
});
