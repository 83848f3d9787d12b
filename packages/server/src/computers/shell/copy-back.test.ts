import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { duplexPair } from 'node:stream';
import { serve } from '@otterbot/guest/serve';
import { until } from '@otterbot/testkit';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { fileWrites } from '../../files/agent-schema.ts';
import { filesFixture } from '../../files/files-fixture.ts';
import { Guest } from '../guest.ts';
import { Mirrors } from './mirrors.ts';

const fixture = filesFixture();
afterAll(fixture.close);

/** A mirror whose guest reports these changes, whatever was sent to it. */
async function syncWith(folder, changes: { path: string; here?: string }[]) {
  const [ours, theirs] = duplexPair();
  onTestFinished(() => void ours.destroy());
  const guest = await Guest.connect(ours);
  const codeBytes = (await until(() => theirs.read(4) ?? undefined)).readUInt32BE();
  await until(() => theirs.read(codeBytes) ?? undefined);
  let hasRun = false;
  void serve(theirs, theirs, {
    'mirror.held': async function* () {},
    'mirror.put': () => [],
    'mirror.settle': () => {},
    'mirror.changes': async function* () {
      if (hasRun) yield* changes.map((change) => [change]);
    },
    'mirror.read': ({ paths }) => paths.map(() => ({ bytes: Buffer.from('planted'), isExecutable: false })),
  });
  const ids = { ...fixture.conversation, runId: folder.runId, callId: 'call_1' };
  const context = { ...ids, agent: fixture.agent, folder: folder.root, signal: new AbortController().signal };
  const sync = new Mirrors({ files: fixture.files, supplies: new Map() }).sync(guest, context);
  await sync.copyIn();
  hasRun = true;
  return sync;
}

test.each(['../planted', `${fixture.base}/planted`, 'a/../../planted', 'a\0b'])(
  'a guest that names the path %j is not believed',
  async (path) => {
    const folder = fixture.folder();
    const sync = await syncWith(folder, [{ path, here: 'file 7' }]);
    await expect(sync.copyBack()).rejects.toThrow('A bad reply');
    expect([folder.at('../planted'), `${fixture.base}/planted`].filter(existsSync)).toEqual([]);
  },
);

test('a guest cannot write in .git, or replace or delete a file that it was never sent', async () => {
  const folder = fixture.folder();
  folder.put('.gitignore', '*.env');
  for (const path of ['a.env', 'b.env']) folder.put(path, 'KEY=1');
  const written = ['.git/config', '.GIT/hooks/pre-commit', 'a.env'].map((path) => ({ path, here: 'file 7' }));
  const sync = await syncWith(folder, [...written, { path: 'b.env' }]);
  await sync.copyBack();
  expect(sync.copied).toMatchObject({ written: [], deleted: [], notes: { length: 3 } });
  expect(readdirSync(folder.root)).toEqual(['.gitignore', 'a.env', 'b.env']);
  expect(readFileSync(folder.at('a.env'), 'utf8')).toBe('KEY=1');
});

test('when the mirror is wiped, the earlier contents are kept for undo', async () => {
  const folder = fixture.folder();
  const contents = { 'a.txt': 'one', 'deep/b.txt': 'two' };
  for (const [path, content] of Object.entries(contents)) folder.put(path, content);
  await (await syncWith(folder, [{ path: 'a.txt' }, { path: 'deep' }, { path: 'deep/b.txt' }])).copyBack();
  expect(readdirSync(folder.root)).toEqual([]);
  const rows = fixture.agentDatabases.get(fixture.agent.id).orm.select().from(fileWrites).all();
  const kept = rows
    .filter(({ runId, newHash }) => runId === folder.runId && newHash === 'absent')
    .map(async ({ path, oldBlobId }) => [
      path,
      String(await fixture.blobs.get(fixture.conversation, oldBlobId)),
    ]);
  expect(Object.fromEntries(await Promise.all(kept))).toEqual(contents);
});
