import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesUnder, writeOpenClaw } from '@otterbot/testkit';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readOpenClaw } from './index.ts';

const scratch = mkdtempSync(join(tmpdir(), 'open claw #1?-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test('a database is read whole and left untouched: in use, copied in use, and closed', async () => {
  const folder = writeOpenClaw(scratch, { 'openclaw.json': {}, 'state/empty': '' });
  const job = { id: 'water', schedule: { kind: 'every', everyMs: 60_000 }, payload: { kind: 'agentTurn' } };
  // In a process of its own, since the connections of one share the log's index.
  const script = `const database = new (require('node:sqlite').DatabaseSync)('state/openclaw.sqlite');
    database.exec('pragma journal_mode = wal; create table cron_jobs (job_id, job_json)');
    database.prepare('insert into cron_jobs values (?, ?)').run('water', process.argv[1]);
    console.log('ready');
    process.stdin.resume().on('end', () => database.close());`;
  const openClaw = spawn(process.execPath, ['-e', script, JSON.stringify(job)], { cwd: folder });
  onTestFinished(() => void openClaw.kill());
  await once(openClaw.stdout, 'data');
  async function check(path: string) {
    const before = filesUnder(path);
    expect((await readOpenClaw(path)).agents[0].jobs).toMatchObject([{ id: 'water' }]);
    expect(filesUnder(path)).toEqual(before);
  }

  await check(folder);
  const copy = `${folder}-copy`;
  cpSync(folder, copy, { recursive: true });
  await check(copy);
  rmSync(join(copy, 'state/openclaw.sqlite-shm'));
  await check(copy);
  openClaw.stdin.end();
  await once(openClaw, 'exit');
  await check(folder);
});

test("each chat app's token is found, and it is the chosen account's", async () => {
  const folder = writeOpenClaw(scratch, {
    'openclaw.json': {
      channels: {
        discord: { token: 'Bot made.up.discord' },
        slack: { accounts: { work: { botToken: `\${WORK_TOKEN}` } } },
        telegram: {
          tokenFile: 'other.txt',
          defaultAccount: 'home',
          accounts: { home: { botToken: '1:home' } },
        },
      },
      bindings: [{ agentId: 'main', match: { channel: 'slack', accountId: 'work' } }],
    },
    '.env': 'WORK_TOKEN=xoxb-made-up\nSLACK_APP_TOKEN=xapp-made-up',
    'other.txt': '2:other',
  });
  const { channels } = await readOpenClaw(folder);
  expect(channels.map(({ service, agent, read }) => ({ service, agent, ...read() }))).toEqual([
    { service: 'discord', token: 'made.up.discord' },
    { service: 'slack', agent: 'main', token: 'xoxb-made-up', appToken: 'xapp-made-up' },
    { service: 'telegram', token: '1:home' },
  ]);
});

test('a key that begins with another is hidden whole', async () => {
  const vars = { A_TOKEN: 'made-up-key-0001', B_TOKEN: 'made-up-key-0001-and-its-tail' };
  const source = await readOpenClaw(writeOpenClaw(scratch, { 'openclaw.json': { env: { vars } } }));
  expect(source.hide(`Use ${vars.B_TOKEN}.`)).toBe('Use [secret].');
});
