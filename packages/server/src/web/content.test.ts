import type { OutgoingHttpHeaders } from 'node:http';
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { PDFDocument } from '@cantoo/pdf-lib';
import { zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { expect, test } from 'vitest';
import { startSite, startWeb } from './web-fixture.ts';

async function get(
  body: string | Uint8Array,
  headers: OutgoingHttpHeaders = {},
  status = 200,
  method = 'GET',
) {
  const site = await startSite((response) => response.writeHead(status, headers).end(body));
  const result = await startWeb().fetch.run({ url: `${site.url}/docs/file`, method });
  const [head, ...parts] = result.text.split('\n\n');
  return { ...result, head, body: parts.join('\n\n'), site };
}
const typed = (type: string) => ({ 'content-type': type });
const latin1 = (text: string) => Buffer.from(text, 'latin1');

test('a page comes as Markdown, with links that can be fetched', async () => {
  const { body, site } = await get('<h1>Hi</h1><a href="next">On</a>', typed('Text/HTML'));
  expect(body).toBe(`# Hi\n\n[On](${site.url}/docs/next)`);
});

test.each(['application/json', 'text/plain; charset=utf-8', 'application/octet-stream'])(
  'text typed %s comes as it is',
  async (type) => {
    const text = '{"id": 12345678901234567890,\n  "note": "<b>é</b>"}';
    expect((await get(text, typed(type))).body).toBe(text);
  },
);

test.each([
  ['text/html; charset=ISO-8859-1', latin1('caf\xe9 \x80'), 'café €'],
  ['text/html', latin1('<meta charset=shift_jis>\x93\xfa\x96\x7b'), '日本'],
  ['text/html; charset=none', Buffer.from('café'), 'café'],
  ['text/csv; charset="windows-1251"', latin1('\xe4\xe0'), 'да'],
  ['text/plain', Buffer.from('\ufeffcafé au lait', 'utf16le'), 'café au lait'],
])('the charset of %s is honoured', async (type, bytes, text) => {
  expect((await get(bytes, typed(type))).body).toBe(text);
});

test('the charset of a text too large for the main thread is honoured too', async () => {
  const { body } = await get(Buffer.alloc(5_000_000, 0xe4), typed('text/csv; charset=windows-1251'));
  expect(body === 'д'.repeat(5_000_000)).toBe(true);
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
  ['zstd', zstdCompressSync],
])('%s is unpacked', async (encoding, pack) => {
  expect((await get(pack('packed'), { 'content-encoding': encoding })).body).toBe('packed');
});

test('a body over the limit is refused, whether declared, streamed or packed', async () => {
  const big = Buffer.alloc(26 * 2 ** 20, 'a');
  const refused = { failed: true, body: 'The response is over the limit of 25 MiB.' };
  expect(await get('', { 'content-length': big.length })).toMatchObject(refused);
  expect(await get(big)).toMatchObject(refused);
  expect(await get(gzipSync(big), { 'content-encoding': 'gzip' })).toMatchObject(refused);
});

test('a body that is cut short is not passed off as whole', async () => {
  const result = await get('half', { 'content-length': 8, connection: 'close' });
  expect(result).toMatchObject({ failed: true, body: expect.stringContaining('cut short') });
});

test('an HTTP error fails, and keeps its explanation', async () => {
  const result = await get('Slow down', { 'retry-after': '30' }, 429);
  expect(result).toMatchObject({ failed: true, body: 'Slow down' });
  expect(result.head).toMatch(/^429 Too Many Requests from .*\nretry-after: 30$/);
});

test('HEAD gives the headers, less cookies, even of a file too large to fetch', async () => {
  const result = await get('', { 'content-length': 2 ** 30, 'set-cookie': 'session=1' }, 200, 'HEAD');
  expect(result).toMatchObject({ failed: false, body: '' });
  expect(result.head).toContain('content-length: 1073741824');
  expect(result.head).not.toContain('session');
});

test('an image is known by its bytes, and a damaged one never reaches the model', async () => {
  const gif = Buffer.from('47494638396101000100800000000000ffffff2c00000000010001000002024401003b', 'hex');
  expect((await get(gif, typed('image/png'))).images).toEqual([
    { name: 'file', mediaType: 'image/gif', data: gif },
  ]);
  const damaged = await get(gif.subarray(0, 7), typed('image/gif'));
  expect([damaged.failed, damaged.images]).toEqual([true, undefined]);
});

test('PDF, DOCX and XLSX are read, whatever they are typed as', async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText('Total 42');
  const docx = zipSync({
    'word/document.xml': Buffer.from(
      '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>Total 42</w:t></w:r></w:p></w:body></w:document>',
    ),
  });
  const xlsx = await writeXlsx({ sheets: [{ name: 'Sums', rows: [['Total 42']] }] });
  const site = await startSite((response, { url }) =>
    response.setHeader('content-type', 'text/html').end(files[Number(url.slice(1))]),
  );
  const files = [await pdf.save(), docx, xlsx];
  const { fetch } = startWeb();
  for (const index of files.keys())
    expect((await fetch.run({ url: `${site.url}/${index}` })).text).toContain('Total 42');
});

test('other binary files are named as such', async () => {
  const result = await get(gzipSync(Buffer.alloc(4000)), typed('application/gzip'));
  expect(result).toMatchObject({ failed: true, body: expect.stringContaining('binary file') });
});
