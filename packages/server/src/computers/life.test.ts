// What is the same for every driver, on the one that starts soonest.

import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Otterbot, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { botOn, obedient } from './computers-fixture.ts';
import { installHint } from './drivers/install-hint.ts';

const serverWith = (env: NodeJS.ProcessEnv) =>
  Otterbot.start({ script: obedient, env: { OTTERBOT_COMPUTER: 'bubblewrap', ...env } });

test('a computer starts on first use and sleeps when idle, but not under a command', async () => {
  await using otter = await serverWith({ OTTERBOT_COMPUTER_IDLE_SECONDS: '0.3' });
  const bot = await botOn(otter);
  expect(await bot.status()).toEqual({ state: 'asleep' });
  expect(await bot.sh('sleep 1; echo finished')).toBe('finished');
  await bot.reaches('asleep');
  expect(await bot.sh('echo again')).toBe('again');
});

test('past the cap, computers queue in order, and an idle one makes room', async () => {
  await using otter = await serverWith({ OTTERBOT_COMPUTERS_AWAKE: '1' });
  const [busy, leaver, second, third] = [
    await botOn(otter),
    await botOn(otter),
    await botOn(otter),
    await botOn(otter),
  ];
  const holding = await busy.start('sleep 600');
  await busy.reaches('awake');
  const left = await leaver.start('touch ran');
  await leaver.reaches('queued');
  const first = second.sh('date +%s%N');
  await second.reaches('queued');
  const last = third.sh('date +%s%N');
  await third.reaches('queued');
  expect(await otter.client.getComputerEngine()).toMatchObject({ awake: 1, maxAwake: 1 });

  await otter.client.stopRun({ id: left.runId });
  await leaver.reaches('asleep');
  await otter.client.stopRun({ id: holding.runId });
  expect(BigInt(await first)).toBeLessThan(BigInt(await last));
  const states = await Promise.all([busy, second, third].map(async (bot) => (await bot.status()).state));
  expect([states, leaver.read('ran')]).toEqual([['asleep', 'asleep', 'awake'], undefined]);
});

test('with no engine, the tool and doctor give the command for one, nothing runs on the host, and a new one is noticed', async () => {
  await using otter = await Otterbot.create();
  const bin = join(otter.scratch, 'bin');
  mkdirSync(bin);
  Object.assign(otter.env, {
    PATH: bin,
    OTTERBOT_COMPUTER: 'auto',
    DOCKER_HOST: `unix://${otter.scratch}/none.sock`,
  });
  await otter.start();
  const bot = await botOn(otter);
  const { driver, fix } = await otter.client.getComputerEngine();
  expect([driver, fix]).toEqual([undefined, expect.stringMatching(/docker|podman/)]);
  const { ok, text } = await bot.shell('touch ran');
  expect([ok, bot.read('ran')]).toEqual([false, undefined]);
  expect(text).toMatch(/could not start.*none.sock does not answer. Bubblewrap is not installed/);
  expect(text).toContain(fix);
  expect((await otter.cli(['doctor'])).stdout).toContain(`\n  ${fix}\n`);

  symlinkSync(execFileSync('which', ['bwrap'], { encoding: 'utf8' }).trim(), join(bin, 'bwrap'));
  expect((await otter.cli(['doctor'])).stdout).toMatch(/ok +Computers: Bubblewrap/);
  expect(await bot.sh('echo works')).toBe('works');
});

test.each([
  ['darwin', [], /^\/bin\/bash -c .*Homebrew.* && brew install colima docker && colima start/],
  ['darwin', ['brew'], /^brew install colima docker && colima start/],
  ['darwin', ['brew', 'Docker.app'], /^open -a Docker$/],
  ['linux', ['dnf'], /^sudo dnf install -y podman && systemctl --user enable --now podman.socket$/],
  ['linux', ['apt-get', 'dockerd'], /^sudo systemctl enable --now docker/],
] as const)('the command for an engine suits %s with %j', (platform, programs, command) => {
  expect(installHint({ platform, has: (name) => programs.includes(name) })).toMatch(command);
});

test('a command obeys the rows for the working folder', async () => {
  await using otter = await serverWith({});
  const bot = await botOn(otter, { policy: { 'file-write': 'refuse' } });
  const setPolicy = (policy: object) => otter.client.updateAgent({ id: bot.id, body: { policy } });
  bot.put('ledger.csv', 'kept');
  expect(await bot.sh('echo changed >ledger.csv; touch new')).toContain(
    'may not write in the working folder',
  );
  expect([bot.read('ledger.csv'), bot.read('new')]).toEqual(['kept', undefined]);
  await setPolicy({ 'file-write': 'ask' });
  expect(await bot.tool({ command: 'rm ledger.csv' })).toHaveProperty('approvalId');
  await setPolicy({ computer: 'refuse' });
  expect((await bot.shell('true')).text).toMatch(/^Refused/);
});

test('a server that is told to stop ends its commands first', async () => {
  await using otter = await serverWith({});
  const bot = await botOn(otter);
  await bot.start('sleep 600');
  await until(
    async () => (await otter.client.getComputerActivity({ id: bot.id })).usage.workbench?.processes >= 4,
  );
  expect(await otter.kill('SIGTERM')).toBe(0);
  expect(otter.log).not.toMatch(/"level":"(warn|error)"/);
});
