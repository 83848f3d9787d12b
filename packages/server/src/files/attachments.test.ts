import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { LIMITS } from '@otterbot/shared';
import { afterAll, expect, test } from 'vitest';
import { filesFixture, PNG } from './files-fixture.ts';

const fixture = filesFixture();
afterAll(fixture.close);

const upload = (name: string, content: string | Buffer = name) => ({
  name,
  data: Buffer.from(content).toString('base64'),
});
const save = (root: string, ...uploads: { name: string; data: string }[]) =>
  fixture.files.saveAttachments(fixture.conversation, root, uploads);

test('an image is only stored, and anything else is copied too', async () => {
  const work = fixture.folder();
  const saved = await save(
    work.root,
    upload('photo.dat', PNG),
    upload('a.csv', 'a,b'),
    upload('cut.png', PNG.subarray(0, 12)),
  );
  const blobId = expect.any(String);
  expect(saved).toEqual([
    { blobId, name: 'photo.dat', mediaType: 'image/png', bytes: PNG.length },
    { blobId, name: 'a.csv', mediaType: 'text/csv', bytes: 3, path: 'attachments/a.csv' },
    {
      blobId,
      name: 'cut.png',
      mediaType: 'application/octet-stream',
      bytes: 12,
      path: 'attachments/cut.png',
    },
  ]);
  expect(await fixture.blobs.get(fixture.conversation, saved[0]?.blobId ?? '')).toEqual(PNG);
  expect(readFileSync(work.at('attachments/a.csv'), 'utf8')).toBe('a,b');
});

test.each([
  ['../../.ssh/authorized_keys', 'authorized_keys'],
  ['C:\\Users\\me\\Bericht März.pdf', 'Bericht März.pdf'],
  ['.git', 'git'],
  ['..', 'file'],
  ['HEAD', 'HEAD-2'],
  ['-rf\n$(x)\u202e.txt', 'rf__(x)_.txt'],
  [`${'語'.repeat(250)}.txt`, `${'語'.repeat(66)}.txt`],
])('a name is made safe (case %#)', async (name, safe) => {
  const work = fixture.folder();
  await save(work.root, upload(name));
  expect(readdirSync(work.at('attachments'))).toEqual([safe]);
});

test('no file is overwritten, even by uploads made at once', async () => {
  const work = fixture.folder();
  work.put('attachments/a.txt', 'mine');
  await Promise.all(['x', 'y'].map((content) => save(work.root, upload('a.txt', content))));
  const contents = ['a.txt', 'a-2.txt', 'a-3.txt'].map((name) =>
    readFileSync(work.at(`attachments/${name}`), 'utf8'),
  );
  expect(contents.toSorted()).toEqual(['mine', 'x', 'y']);
});

test.each([
  ['not valid base64', 'data:text/plain;base64,YQ=='],
  ['not valid base64', 'YQ==YQ=='],
  ['not valid base64', 'YWJjZ'],
  ['is too large', Buffer.alloc(LIMITS.attachmentBytes + 1).toString('base64')],
])('one upload that %s stores none', async (cause, data) => {
  const work = fixture.folder();
  await expect(save(work.root, upload('good'), { name: 'bad', data })).rejects.toThrow(cause);
  expect(readdirSync(work.root)).toEqual([]);
});

test.each(['..', '.git/hooks'])('an attachments folder that is a link to %s is refused', async (target) => {
  const work = fixture.folder();
  work.put('.git/hooks/README');
  symlinkSync(target, work.at('attachments'));
  await expect(save(work.root, upload('pre-commit'))).rejects.toMatchObject({ code: 'forbidden' });
});
