import { execFileSync } from 'node:child_process';
import { existsSync, linkSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { filesFixture } from './files-fixture.ts';
import { PinnedFolder } from './pinned-folder.ts';

const fixture = filesFixture();
afterAll(fixture.close);

const SECRET = 'the-secret';
const outside = fixture.folder(join(fixture.base, 'outside'));
outside.put('file', SECRET);
const forbidden = { code: 'forbidden' };

describe('a path that leads out', () => {
  const work = fixture.folder(join(fixture.base, 'out'));
  symlinkSync(outside.root, work.at('door'));
  symlinkSync(outside.at('file'), work.at('window'));
  symlinkSync(outside.at('new'), work.at('dangling'));
  linkSync(outside.at(outside.put('twin', SECRET)), work.at('hard'));
  work.put('sub/file', 'inside');

  test.each([
    '../outside/file',
    'door/file',
    'door/new/deep',
    'door/file/under',
    'window',
    'dangling',
    'hard',
    '~/a',
    outside.at('file'),
  ])('is neither read nor written (case %#)', async (path) => {
    await expect(work.call('read_file', { path })).rejects.toMatchObject(forbidden);
    await expect(work.call('write_file', { path, content: 'x' })).rejects.toMatchObject(forbidden);
    expect(readdirSync(outside.root).map((name) => readFileSync(outside.at(name), 'utf8'))).toEqual([
      SECRET,
      SECRET,
    ]);
  });

  test('is neither listed nor searched', async () => {
    expect(await work.text('list_files', {})).toBe('hard (10 B)\nsub/');
    expect(await work.text('search_files', { pattern: SECRET })).toMatch(
      /^No matches.\n\[Skipped: hard is a hard link/,
    );
    await expect(work.call('list_files', { path: 'door' })).rejects.toMatchObject(forbidden);
  });

  test('is never found by any mix of names', async () => {
    const part = fc.constantFrom(
      '..',
      '.',
      '',
      'sub',
      'door',
      'window',
      'file',
      'out',
      'outside',
      fixture.base,
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 6 }), async (parts) => {
        expect(await work.text('read_file', { path: parts.join('/') }).catch(String)).not.toContain(SECRET);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('links and absolute paths that stay inside work, as does a folder reached by a link', async () => {
  const real = fixture.folder();
  real.put('sub/cafe\u0301.txt', 'inside');
  symlinkSync('sub', real.at('alias'));
  symlinkSync(real.root, `${real.root}-link`);
  const work = fixture.folder(`${real.root}-link`);
  for (const path of ['alias/café.txt', real.at('sub/café.txt'), work.at('sub/../sub/café.txt')]) {
    expect(await work.text('read_file', { path })).toBe('inside');
  }
});

describe('a folder swapped for a link', () => {
  function swap(work: ReturnType<typeof fixture.folder>) {
    renameSync(work.at('sub'), work.at('moved'));
    symlinkSync(outside.root, work.at('sub'));
  }

  test.each([
    ['read_file', { path: 'sub/file' }],
    ['write_file', { path: 'sub/file', content: 'x' }],
    ['write_file', { path: 'sub/new/file', content: 'x' }],
    ['list_files', { path: 'sub' }],
    ['search_files', { path: 'sub', pattern: '.' }],
  ])('after the check fails %s', async (tool, input) => {
    const work = fixture.folder();
    work.put('sub/file');
    const call = await work.prepare(tool, input);
    swap(work);
    await expect(call.execute({})).rejects.toThrow();
    expect([readFileSync(outside.at('file'), 'utf8'), existsSync(outside.at('new'))]).toEqual([
      SECRET,
      false,
    ]);
  });

  test('further up is noticed too', () => {
    const work = fixture.folder();
    symlinkSync(fixture.base, work.at('up'));
    expect(() => new PinnedFolder(work.at('up/outside'))).toThrow();
  });

  test('in the middle of a write does not redirect it', async () => {
    const work = fixture.folder();
    work.put('sub/file', 'old');
    const writing = work.call('write_file', { path: 'sub/file', content: 'x' }).catch(String);
    await new Promise(setImmediate);
    swap(work);
    await writing;
    expect([readFileSync(outside.at('file'), 'utf8'), ...readdirSync(outside.root)]).toEqual([
      SECRET,
      'file',
      'twin',
    ]);
  });
});

test('a pipe, a loop and a bad name get their own errors', async () => {
  const work = fixture.folder();
  execFileSync('mkfifo', [work.at('pipe')]);
  symlinkSync('loop', work.at('loop'));
  await expect(work.call('read_file', { path: 'pipe' })).rejects.toThrow(/is a pipe/);
  await expect(work.call('write_file', { path: 'pipe', content: '' })).rejects.toThrow(/is a pipe/);
  await expect(work.call('read_file', { path: 'loop' })).rejects.toThrow(/loop of symbolic links/);
  await expect(work.call('read_file', { path: 'a\0b' })).rejects.toThrow(/no NUL/);
  await expect(work.call('read_file', { path: 'a/'.repeat(2000) })).rejects.toThrow(/does not exist/);
  expect(await work.text('search_files', { pattern: '.' })).toBe('No matches.');
});

describe("with the owner's home as the working folder", () => {
  const work = fixture.folder(fixture.ownerHome);
  const secrets = [
    '.ssh/id_ed25519',
    '.aws/credentials',
    '.gnupg/key',
    'backup/.ssh/id',
    '.otterbot/data/key.json',
    '.config/otterbot/keys/a',
    'dotfiles/kube/config',
  ];
  for (const path of secrets) work.put(path, SECRET);
  symlinkSync('dotfiles/kube', work.at('.kube'));
  symlinkSync('.ssh', work.at('keys'));
  work.put('notes.txt', SECRET);

  test.each([...secrets, '.SSH/id_ed25519', '.ſsh/new', '.OtterBot/DATA/new', 'keys/id_ed25519'])(
    '%s is refused',
    async (path) => {
      await expect(work.call('read_file', { path })).rejects.toMatchObject(forbidden);
      await expect(work.call('write_file', { path, content: 'x' })).rejects.toMatchObject(forbidden);
    },
  );

  test('protected places are left out of lists and searches', async () => {
    expect(await work.text('search_files', { pattern: SECRET })).toBe(`notes.txt:1:${SECRET}`);
    expect(await work.text('list_files', {})).not.toMatch(/ssh|aws|gnupg|kube|keys/);
    expect(await work.text('list_files', { path: '.otterbot' })).toBe('.otterbot/workspaces/');
  });

  test('the install is read but not written', async () => {
    const path = work.put('otterbot/packages/server/main.js', 'code');
    expect(await work.text('read_file', { path })).toBe('code');
    for (const folder of [fixture.ownerHome, fixture.installPath, `${fixture.installPath}/packages/server`]) {
      const call = fixture.folder(folder).call('write_file', { path: work.at(path), content: 'x' });
      await expect(call).rejects.toMatchObject(forbidden);
    }
  });

  test("a folder of the owner's inside the install is written", async () => {
    const invoices = fixture.folder(`${fixture.installPath}/invoices`);
    expect(await invoices.text('write_file', { path: 'summary.md', content: 'x' })).toMatch(/^Created/);
  });
});
