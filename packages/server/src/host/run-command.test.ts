import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { BY_LIMIT, BY_VARIABLE } from './reaper.ts';
import { runCommand } from './run-command.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'otterbot-host-'));
  return () => rmSync(folder, { recursive: true });
});

const pids = () =>
  existsSync(join(folder, 'pids')) ? readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n') : [];
const running = () =>
  spawnSync('ps', ['-o', 'stat=', '-p', pids().join(',')], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter((state) => /^\s*[^Z\s]/.test(state)).length;

const SLEEPER = `/bin/sh -c 'echo $$ >> pids; sleep 40; touch late'`;
const SETSID = `perl -MPOSIX -e 'setsid; exec @ARGV'`;
const everywhere = [
  `${SLEEPER} &`,
  `(${SLEEPER} &)`,
  `(trap '' TERM HUP; ${SLEEPER}) &`,
  `${SETSID} env -i ${SLEEPER} &`,
];
const onLinux = [...everywhere, `(${SETSID} ${SLEEPER} >/dev/null 2>&1 &)`];
const cases =
  process.platform === 'linux'
    ? [
        { by: 'limit', marking: BY_LIMIT, children: [...onLinux, `(${SETSID} env -i ${SLEEPER} &)`] },
        { by: 'variable', marking: BY_VARIABLE, children: onLinux },
      ]
    : [{ by: 'variable', marking: BY_VARIABLE, children: everywhere }];

describe.each(cases)('processes marked by $by', ({ marking, children }) => {
  const command = [...children, SLEEPER, 'touch late'].join('\n');
  const allStarted = () => expect.poll(() => pids().length).toBe(children.length + 1);
  const run = (command: string, signal = new AbortController().signal) =>
    runCommand({ command, folder, env: process.env, signal, marking });

  test('Stop leaves no descendant, lets none go on to its next line, and spares other commands', async () => {
    const other = run('until [ -e go ]; do sleep 0.05; done; echo spared');
    const stop = new AbortController();
    const result = run(`echo begun\n${command}`, stop.signal);
    await allStarted();
    expect(running()).toBe(children.length + 1);
    stop.abort();
    expect(await result).toMatchObject({ output: 'begun\n', exitCode: undefined });
    await expect.poll(running).toBe(0);
    expect(existsSync(join(folder, 'late'))).toBe(false);
    await run('touch go');
    expect(await other).toMatchObject({ output: 'spared\n', exitCode: 0 });
  });

  test('kill -9 of the server leaves no descendant', async () => {
    const program = `
      import { runCommand } from ${JSON.stringify(import.meta.resolve('./run-command.ts'))};
      const options = ${JSON.stringify({ command, folder, marking })};
      await runCommand({ ...options, env: process.env, signal: new AbortController().signal });`;
    const server = spawn(process.execPath, ['--input-type=module', '-e', program], { stdio: 'ignore' });
    await allStarted().finally(() => server.kill('SIGKILL'));
    await expect.poll(running).toBe(0);
    expect(existsSync(join(folder, 'late'))).toBe(false);
  });

  test('a background child that holds the output does not hold the call, and is ended', async () => {
    const result = await run(`${SLEEPER} & until [ -s pids ]; do sleep 0.02; done; echo done; exit 3`);
    expect(result).toEqual({ output: 'done\n', exitCode: 3, leftBackground: true });
    await expect.poll(running).toBe(0);
    expect(existsSync(join(folder, 'late'))).toBe(false);
  });

  test('a command that was stopped before it began does nothing', async () => {
    expect((await run('touch late', AbortSignal.abort())).exitCode).toBeUndefined();
    expect(existsSync(join(folder, 'late'))).toBe(false);
  });
});
