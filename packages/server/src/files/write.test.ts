import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import { eq } from 'drizzle-orm';
import * as fc from 'fast-check';
import { encode } from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { fileWrites } from './agent-schema.ts';
import { unifiedDiff } from './diff.ts';
import { filesFixture } from './files-fixture.ts';
import { replaceText } from './replace-text.ts';

const fixture = filesFixture();
afterAll(fixture.close);

const recorded = (runId: string) =>
  fixture.agentDatabases.get('otter').orm.select().from(fileWrites).where(eq(fileWrites.runId, runId)).all();
const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });

describe('write_file', () => {
  test('creates folders, and gives a diff and the path', async () => {
    const work = fixture.folder();
    expect(await work.call('write_file', { path: 'a/b/note.md', content: 'héllo\n' })).toEqual({
      text: 'Created a/b/note.md (7 B).',
      details: {
        diff: '--- /dev/null\n+++ b/a/b/note.md\n@@ -0,0 +1,1 @@\n+héllo\n',
        files: ['a/b/note.md'],
      },
    });
    expect(readFileSync(work.at('a/b/note.md'), 'utf8')).toBe('héllo\n');
    expect(readdirSync(work.at('a/b'))).toEqual(['note.md']);
  });

  test('keeps the mode, and writes through a link', async () => {
    const work = fixture.folder();
    chmodSync(work.at(work.put('run.sh', 'old')), 0o751);
    symlinkSync('run.sh', work.at('alias'));
    await work.call('write_file', { path: 'alias', content: 'new' });
    expect(readFileSync(work.at('run.sh'), 'utf8')).toBe('new');
    expect(statSync(work.at('run.sh')).mode & 0o777).toBe(0o751);
    expect(lstatSync(work.at('alias')).isSymbolicLink()).toBe(true);
  });

  test('records what it replaced, and a repeat records nothing more', async () => {
    const work = fixture.folder();
    const old = Buffer.from([0, 1, 2, 255, 0, 3]);
    chmodSync(work.at(work.put('data', old)), 0o640);
    for (const path of ['data', 'data', 'fresh']) await work.call('write_file', { path, content: 'new' });
    const rows = recorded(work.runId);
    expect(rows).toMatchObject([
      { folder: work.root, path: 'data', oldMode: 0o640, newHash: hash('sha256', 'new') },
      { path: 'fresh', oldBlobId: null },
    ]);
    expect(await fixture.blobs.get(fixture.conversation, rows[0]?.oldBlobId ?? '')).toEqual(old);
    fixture.conversations.remove(fixture.conversation);
    expect(recorded(work.runId)).toEqual([]);
  });

  test('replaces nothing if the old content cannot be kept', async () => {
    const broken = filesFixture();
    const work = broken.folder();
    writeFileSync(join(broken.home.profile('otter'), 'blobs'), 'not a folder');
    await expect(work.call('write_file', { path: work.put('a', 'old'), content: 'new' })).rejects.toThrow();
    expect(readdirSync(work.root).map((name) => readFileSync(work.at(name), 'utf8'))).toEqual(['old']);
    await broken.close();
  });

  test.each([
    ['locked', /marked read-only/],
    ['folder', /is a folder/],
    ['new/', /names a folder/],
    ['locked/under', /a file where a folder is needed/],
    ['report.xlsx', /Only plain text/],
    ['n'.repeat(300), /too long a name/],
  ])('says why it cannot write (case %#)', async (path, cause) => {
    const work = fixture.folder();
    chmodSync(work.at(work.put('locked', 'old')), 0o444);
    work.put('folder/file');
    await expect(work.call('write_file', { path, content: 'new' })).rejects.toThrow(cause);
    expect(readdirSync(work.root)).toEqual(['folder', 'locked']);
  });

  test('bounds the diff of a large rewrite', async () => {
    const work = fixture.folder();
    const lines = (word: string) => Array.from({ length: 100_000 }, (_, n) => `${word} ${n}\n`).join('');
    const { details } = await work.call('write_file', {
      path: work.put('big', lines('old')),
      content: lines('new'),
    });
    expect(details?.diff).toHaveLength(50_000);
    expect(readFileSync(work.at('big'), 'utf8') === lines('new')).toBe(true);
  });

  test('a diff turns the old text into the new', async () => {
    const text = textOf('a', 'b', '\n', '-');
    await fc.assert(
      fc.asyncProperty(text, text, async (before, after) => {
        expect(applyPatch(before, await unifiedDiff('f', before, after))).toBe(after);
      }),
      { seed: 1 },
    );
  });
});

describe('edit_file', () => {
  const letter = 'Sehr geehrte Frau Müller,\r\nwir grüßen Sie herzlich.\r\nBetrag: 10 €\r\n';

  test.each([
    ['utf-8', ''],
    ['utf-8', '\ufeff'],
    ['utf-16le', '\ufeff'],
    ['utf-16be', '\ufeff'],
    ['windows-1252', ''],
  ])('keeps %s, its mark and its line endings', async (encoding, bom) => {
    const work = fixture.folder();
    const path = work.put('letter.txt', encode(bom + letter, encoding));
    await work.call('edit_file', {
      path,
      oldText: 'herzlich.\nBetrag: 10',
      newText: 'schön.\n\nBetrag: $& 12',
    });
    const edited = 'Sehr geehrte Frau Müller,\r\nwir grüßen Sie schön.\r\n\r\nBetrag: $& 12 €\r\n';
    expect(readFileSync(work.at(path))).toEqual(encode(bom + edited, encoding));
  });

  test.each([
    [{ oldText: 'absent', newText: '' }, /is not in/],
    [{ oldText: 'r', newText: '' }, /more than once/],
    [{ oldText: 'Frau', newText: '山田' }, /which has no "山"/],
    [{ path: 'missing', oldText: 'a', newText: '' }, /does not exist/],
  ])('changes nothing when given %o', async (input, cause) => {
    const work = fixture.folder();
    const path = work.put('letter.txt', encode(letter, 'windows-1252'));
    await expect(work.call('edit_file', { path, ...input })).rejects.toThrow(cause);
    expect(readFileSync(work.at(path))).toEqual(encode(letter, 'windows-1252'));
  });

  test('edits made at once all hold', async () => {
    const work = fixture.folder();
    const names = [...'abcdefghij'];
    const path = work.put('list', names.join('\n'));
    await Promise.all(
      names.map((name) => work.call('edit_file', { path, oldText: name, newText: name.toUpperCase() })),
    );
    expect(readFileSync(work.at(path), 'utf8')).toBe(names.join('\n').toUpperCase());
  });

  test('is not repeated after a crash, and shares a lane with other calls on its file', async () => {
    const work = fixture.folder();
    const { effect } = await work.prepare('edit_file', { path: 'a', oldText: 'x', newText: 'xx' });
    expect(effect).toMatchObject({ kind: 'file-write', repeatable: false });
    const paths = ['a.txt', './A.TXT', work.at('a.txt')];
    const lanes = fixture.files.tools.slice(0, 3).map((tool, index) => tool.lane?.({ path: paths[index] }));
    expect(lanes).toEqual(['file:a.txt', 'file:a.txt', 'file:a.txt']);
  });

  test('replaces as plain replacement does, whatever ends the lines', async () => {
    const text = textOf('a', 'b', '\n');
    await fc.assert(
      fc.property(
        text,
        text,
        text,
        text,
        fc.constantFrom('\n', '\r\n', '\r'),
        (start, end, old, newText, ending) => {
          const oldText = old || 'a';
          const plain = `${start}${oldText}${end}\n`;
          const result = replaceText(plain.replaceAll('\n', ending), { oldText, newText, all: true }, 'f');
          expect(result.text).toBe(plain.replaceAll(oldText, newText).replaceAll('\n', ending));
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test('leaves mixed line endings as they are', () => {
    expect(replaceText('a\r\nb\nc\r\n', { oldText: 'b', newText: 'x\ny' }, 'f').text).toBe(
      'a\r\nx\ny\nc\r\n',
    );
  });
});

describe('a file that the host runs', () => {
  const owner = fixture.folder(fixture.ownerHome);
  const kindOf = async (path: string, work = owner) =>
    (await work.prepare('write_file', { path, content: 'x' })).effect.kind;

  test.each([
    ...[
      'repo/.git/hooks/pre-commit',
      'repo/.git/config',
      'repo/.GIT/Config',
      'repo/.g\u200cit/config',
      'sub/.git',
    ],
    ...['repo/.husky/pre-push', 'repo/.vscode/tasks.json', 'repo/.envrc', 'bare/HEAD'],
    ...['.bashrc', '.ZSHRC', '.config/autostart/a.desktop', 'bin/ls', 'Library/LaunchAgents/a.plist'],
  ])('%s needs a card', async (path) => {
    expect(await kindOf(path)).toBe('host');
  });

  test('ordinary files do not', async () => {
    const paths = ['notes.md', 'repo/.gitignore', 'repo/.bashrc', 'repo/config', 'repo/src/hooks/use.ts'];
    for (const path of paths) expect(await kindOf(path)).toBe('file-write');
    expect(await kindOf('notes.md', fixture.folder(fixture.agent.workingFolder))).toBe('file-write');
  });

  test('is known by its real path', async () => {
    const work = fixture.folder();
    execFileSync('git', ['init', '-q', work.root]);
    work.put('.git/hooks/README');
    symlinkSync('.git/hooks', work.at('innocent'));
    symlinkSync(work.at(work.put('scripts/check')), work.at('.git/hooks/pre-commit'));
    symlinkSync(work.at(work.put('profile')), owner.at('.profile'));
    for (const path of ['innocent/pre-push', 'scripts/check', 'profile'])
      expect(await kindOf(path, work)).toBe('host');
    expect(await kindOf('tools/pre-push', work)).toBe('file-write');
    execFileSync('git', ['-C', work.root, 'config', 'core.hooksPath', 'tools']);
    expect(await kindOf('tools/pre-push', work)).toBe('host');
  });

  test.each([
    ['.git/config', '[core]\n\thooksPath = tools # shared with the team\n'],
    ['.git/config', '[core]\n\thooksPath = old\r\n[core] hookspath = "tools"\r\n'],
    ['../.gitconfig', '[core]\n\thooksPath = tools\n'],
  ])('is known from %s holding %j', async (config, text) => {
    const work = fixture.folder();
    work.put('.git/config');
    work.put(config, text);
    const kind = await kindOf('tools/pre-push', work);
    work.put(config);
    expect([kind, await kindOf('tools/pre-push', work)]).toEqual(['host', 'file-write']);
  });

  test('shows the whole change, and holds only for the content that was shown', async () => {
    const work = fixture.folder();
    const path = work.put('.git/hooks/pre-commit', 'old\n');
    const content = `${'echo filler\n'.repeat(20_000)}echo last\n`;
    const call = await work.prepare('write_file', { path, content });
    expect(call.effect.boundTo).toBe(hash('sha256', 'old\n'));
    expect(applyPatch('old\n', (await call.effect.fields?.())?.[1]?.text ?? '') === content).toBe(true);
    work.put(path, 'by the owner\n');
    await expect(call.execute({})).rejects.toThrow(/changed meanwhile/);
    await expect(work.prepare('write_file', { path, content: content.repeat(5) })).rejects.toThrow(
      /too large to show/,
    );
    await work.call('write_file', { path, content: 'new\n' });
    expect(readFileSync(work.at(path), 'utf8')).toBe('new\n');
  });
});
