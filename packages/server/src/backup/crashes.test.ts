import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Otterbot, until } from '@otterbot/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlobStore } from '../storage/blob-store.ts';
import { Database } from '../storage/database.ts';
import { claimHome, Home, readKeys } from '../storage/index.ts';
import { readMigrations } from '../storage/migrations.ts';
import { openEncrypted, versionOf } from '../storage/sqlite.ts';
import { damageIn, elsewhere, fileIn, stateOf } from './backup-fixture.ts';
import { upgradeHome } from './upgrade.ts';

/** Has a command killed with SIGKILL just before its nth rename, which is how files are put in place. */
function killAtRename({ scratch }, nth) {
  const preload = join(scratch, 'kill.cjs');
  writeFileSync(
    preload,
    `const fs = require('node:fs'), { renameSync } = fs; let count = 0;
     fs.renameSync = (...paths) => ++count === ${nth} ? process.kill(process.pid, 'SIGKILL') : renameSync(...paths);`,
  );
  return { env: { NODE_OPTIONS: `--require ${preload}` } };
}

test('wherever a rotation is killed, one key opens all the data, and the old backups still open', async () => {
  await using otter = await Otterbot.start({ script: () => 'Hello', env: { OTTERBOT_DB_KEY: undefined } });
  // So that this process finds the key's file too.
  otter.env.XDG_CONFIG_HOME = join(otter.env.HOME, '.config');
  const run = await otter.ask(await otter.addAgent({ id: 'bot' }), 'Hi');
  await otter.cli(['backup', fileIn(otter)]);
  expect((await otter.cli(['key', 'rotate'])).stderr).toContain('otterbot stop');
  await otter.kill();
  const home = new Home(otter.env);
  // The owner keeps this bot elsewhere.
  renameSync(home.profile('bot'), join(otter.scratch, 'bot'));
  symlinkSync(join(otter.scratch, 'bot'), home.profile('bot'));
  const keys = () => readKeys(home, otter.env);
  const blobs = async () => new BlobStore(home, (await keys()).derive('blobs'));
  const blob = await (await blobs()).put(run, Buffer.from('A screenshot'));
  const first = (await otter.cli(['key', 'show'])).stdout.trim();

  const outcomes = new Set();
  for (let nth = 1; nth < 30 && !outcomes.has('finished'); nth++) {
    const before = (await keys()).secret;
    const { code } = await otter.cli(['key', 'rotate'], killAtRename(otter, nth));
    outcomes.add(code === 0 ? 'finished' : (await keys()).secret === before ? 'old key' : 'new key');
    expect(await damageIn(otter)).toEqual([]);
    expect(String(await (await blobs()).get(run, blob))).toBe('A screenshot');
  }
  expect([...outcomes]).toEqual(['old key', 'new key', 'finished']);
  expect((await otter.cli(['runs', 'list'], { env: { OTTERBOT_DB_KEY: first } })).stderr).toContain(
    'Wrong key',
  );
  await otter.start();
  expect(await otter.messages(run)).toHaveLength(2);
  expect(await otter.client.verifyAudit()).toMatchObject({ ok: true });
  await otter.kill();

  // Killed with some files moved and some not.
  expect(await otter.cli(['restore', fileIn(otter), '--replace'], killAtRename(otter, 6))).toMatchObject({
    code: null,
  });
  await otter.start();
  expect(await otter.messages(run)).toHaveLength(2);
  expect((await keys()).secret).toBe(first);
});

test('a rotation names a damaged blob, keeps it as it is, and goes on', async () => {
  await using otter = await Otterbot.start({ script: () => 'Hello' });
  const run = await otter.ask(await otter.addAgent({ id: 'bot' }), 'Hi');
  await otter.kill();
  const home = new Home(otter.env);
  const blobs = async (env) => new BlobStore(home, (await readKeys(home, env)).derive('blobs'));
  const whole = await (await blobs(otter.env)).put(run, Buffer.from('A screenshot'));
  const damaged = join(home.profile('bot'), 'blobs', run.conversationId, 'blob_damaged');
  writeFileSync(damaged, 'What a bad disk left');

  const key = 'ab'.repeat(32);
  const { code, stdout } = await otter.cli(['key', 'rotate'], { env: { OTTERBOT_NEW_DB_KEY: key } });
  expect([code, stdout]).toEqual([2, expect.stringContaining(`${damaged} is damaged`)]);
  expect(String(await (await blobs({ OTTERBOT_DB_KEY: key })).get(run, whole))).toBe('A screenshot');
  expect(readFileSync(damaged, 'utf8')).toBe('What a bad disk left');
});

test('an upgrade that fails at any step leaves the data wholly old, with a backup that restores', async () => {
  await using otter = await Otterbot.start({ script: () => 'Hello' });
  const runs = [];
  for (const id of ['a', 'b']) runs.push(await otter.ask(await otter.addAgent({ id }), `I am ${id}`));
  await otter.kill('SIGTERM');
  const home = new Home(otter.env);
  const keys = await readKeys(home, otter.env);
  const open = (path, work) =>
    openEncrypted(join(home.data, path), keys.derive('database'), {}, work).close();
  open('profiles/b/agent.db', (sqlite) => sqlite.exec('create table only_in_b (x)'));
  const upgrade = (control, agent) =>
    upgradeHome(home, keys, new Date(), {
      control: [...readMigrations('control'), ...control],
      agent: [...readMigrations('agent'), ...agent],
    });
  const before = stateOf(otter);
  const [wipeRuns, wipeMessages, bad] = ['delete from runs', 'delete from messages', 'not sql'];
  for (const [control, agent] of [
    [[bad, wipeRuns], [wipeMessages]],
    [[wipeRuns, bad], [wipeMessages]],
    [[wipeRuns], [bad, wipeMessages]],
    [[wipeRuns], [wipeMessages, bad]],
    [[wipeRuns], [wipeMessages, 'create table only_in_b (x)']],
  ]) {
    await expect(upgrade(control, agent)).rejects.toThrow('The data is as it was');
    expect(stateOf(otter)).toEqual(before);
  }

  await upgrade([wipeRuns], [wipeMessages]);
  for (const [path, kind] of [
    ['control.db', 'control'],
    ['profiles/a/agent.db', 'agent'],
    ['profiles/b/agent.db', 'agent'],
  ])
    open(path, (sqlite) => expect(versionOf(sqlite)).toBe(readMigrations(kind).length + 1));

  // To this OtterBot, the home and a backup of it are now from a newer one. The way back is the upgrade's backup.
  const newer = stateOf(otter);
  expect((await otter.cli(['runs', 'list'])).stderr).toContain('from a newer OtterBot');
  expect(stateOf(otter)).toEqual(newer);
  await otter.cli(['backup', fileIn(otter)]);
  expect((await otter.cli(['restore', fileIn(otter), '--replace'])).stderr).toContain(
    'from a newer OtterBot',
  );
  await otter.cli(['restore', join(home.backups, 'before-upgrade.backup'), '--replace']);
  await otter.start();
  for (const run of runs) expect(await otter.messages(run)).toHaveLength(2);
});

test('a home with only the first migration is upgraded as the server starts', async () => {
  await using otter = await Otterbot.create();
  const home = new Home(otter.env);
  const claim = claimHome(home, otter.env);
  const [first] = readMigrations('control');
  new Database(home.controlDb, (await claim.keys).derive('database'), [first]).close();
  claim.lock.release();
  await otter.start();
  expect(await otter.client.listRoutines({ query: {} })).toEqual({ items: [] });
  expect(readdirSync(home.backups)).toEqual(['before-upgrade.backup']);
});

test('100 routines run among backups and kills: nothing acknowledged is lost, and the backups restore', {
  timeout: 180_000,
}, async () => {
  await using otter = await Otterbot.start({ script: () => 'Done' });
  await otter.client.putBackupSettings({ body: { keep: 2 } });
  const bots = await Promise.all([1, 2, 3, 4].map(() => otter.addAgent({ memory: { learn: false } })));
  const acknowledged = [];
  let [begun, inLastBackup] = [0, []];
  async function addRoutines(count) {
    while (begun < count) {
      const body = { agentId: bots[begun++ % 4].id, prompt: 'Total the invoices', schedule: '0 0 29 2 *' };
      const { id } = await otter.client.createRoutine({ body });
      acknowledged.push({ id, firingId: (await otter.client.runRoutine({ id, body: {} })).id });
    }
  }
  async function backUp(times) {
    for (let time = 0; time < times; time++) {
      const known = [...acknowledged];
      await otter.client.createBackup();
      inLastBackup = known;
    }
  }
  const delays = await fc.sample(fc.nat(200), { seed: 25, numRuns: 4 });
  for (const [round, delay] of delays.entries()) {
    await Promise.all([addRoutines(20 * round + 10), backUp(1)]);
    const work = Promise.allSettled([addRoutines(20 * round + 20), backUp(20)]);
    await sleep(delay);
    await otter.kill();
    await work;
    expect(await damageIn(otter)).toEqual([]);
    await otter.start();
  }
  await Promise.all([addRoutines(100), backUp(1)]);
  for (const firing of acknowledged)
    await until(async () => (await otter.client.getFiring(firing)).status === 'succeeded');
  expect(await otter.client.verifyAudit()).toMatchObject({ ok: true });

  const { folder, items } = await otter.client.getBackups();
  expect(readdirSync(folder)).toHaveLength(2);
  for (const { name } of items) {
    await using other = await elsewhere(otter);
    expect(await other.cli(['restore', join(folder, name)])).toMatchObject({ code: 0 });
    expect(await damageIn(other)).toEqual([]);
    await other.start();
    expect(await other.client.verifyAudit()).toMatchObject({ ok: true });
    // An ended run has its messages, so the databases were copied as of one instant.
    const { items: ended } = await other.client.listRuns({ query: { status: 'succeeded', limit: 1000 } });
    for (const run of ended) expect((await other.messages(run)).at(-1).role).toBe('assistant');
    if (name === items[0].name) for (const firing of inLastBackup) await other.client.getFiring(firing);
  }
});
