import { writeFileSync } from 'node:fs';
import Fastify from 'fastify';
import { writeXlsx } from 'hucre';
import { encode } from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { filesFixture, PNG } from './files-fixture.ts';

const fixture = filesFixture();
const work = fixture.folder(fixture.agent.workingFolder);
const app = Fastify();
fixture.files.routes(app);
afterAll(() => app.close().then(fixture.close));

const get = (route: string, query: Record<string, string>) =>
  app.inject({ url: `/api/agents/otter/files${route}`, query });

test('a folder is listed in pages, folders first', async () => {
  const names = Array.from({ length: 1200 }, (_, n) => `file ${n}`);
  work.put('many/zoo/a');
  for (const name of names) writeFileSync(work.at(`many/${name}`), 'abc');
  const first = (await get('', { path: 'many' })).json();
  const second = (await get('', { path: 'many', cursor: first.next })).json();
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(['zoo', ...names]);
  expect(first.items[1]).toEqual({
    name: 'file 0',
    path: 'many/file 0',
    kind: 'file',
    bytes: 3,
    modifiedAt: expect.any(String),
  });
  expect(second.next).toBeUndefined();
});

const sheet = (name: string, rows: string[][], cut = false) => ({
  kind: 'sheets',
  sheets: [{ name, rows }],
  cut,
});

test.each([
  ['a.md', '# Hi', { kind: 'text', text: '# Hi', cut: false }],
  ['a.log', 'x'.repeat(300_000), { kind: 'text', cut: true }],
  [
    'a.CSV',
    encode('Name;Betrag\r\n"Müller; Söhne";1,50 €\r\n', 'windows-1252'),
    sheet('a.CSV', [
      ['Name', 'Betrag'],
      ['Müller; Söhne', '1,50 €'],
    ]),
  ],
  [
    'b.csv',
    'May, 2024\n\nName;Sum;Paid\nAcme;1,50;no\nPike;2,50;no\n',
    sheet('b.csv', [
      ['May, 2024'],
      [''],
      ['Name', 'Sum', 'Paid'],
      ['Acme', '1,50', 'no'],
      ['Pike', '2,50', 'no'],
    ]),
  ],
  ['c.csv', 'sep=;\n007;a,b,c\n', sheet('c.csv', [['007', 'a,b,c']])],
  ['d.csv', 'a\n'.repeat(600), sheet('d.csv', Array(500).fill(['a']), true)],
  ['a.xlsx', await writeXlsx({ sheets: [{ name: 'S', rows: [['a', 1]] }] }), sheet('S', [['a', '1']])],
  ['a.png', PNG, { kind: 'image' }],
  ['a.pdf', '%PDF-1.7', { kind: 'pdf' }],
  ['a.html', '<p>', { kind: 'html' }],
  ['a.docx', 'PK\x03\x04', { kind: 'binary' }],
])('the preview of %s', async (path, content, preview) => {
  expect((await get('/preview', { path: work.put(path, content) })).json()).toMatchObject(preview);
});

test("a download gives the bytes, sandboxed, from the conversation's own folder", async () => {
  const own = fixture.folder();
  fixture.conversations.touch(fixture.conversation, new Date().toISOString(), {
    title: '',
    overrides: { folder: own.root },
  });
  const reply = await get('/content', { path: own.put('own.png', PNG), conversationId: 'conv_1' });
  expect(reply.rawPayload).toEqual(PNG);
  expect(reply.headers).toMatchObject({
    'content-type': 'image/png',
    'content-security-policy': expect.stringMatching(/^sandbox/),
  });
});

test.each(['', '/preview', '/page', '/content'])('the route files%s is confined', async (route) => {
  const queries: Record<string, string>[] = [
    { path: '../../data/profiles/otter/SOUL.md' },
    { path: 'missing' },
    { conversationId: 'unknown' },
  ];
  const replies = await Promise.all(queries.map((query) => get(route, query)));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([403, 404, 404]);
});
