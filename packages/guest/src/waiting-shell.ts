import { execFileSync, spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, existsSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { killMarked } from './processes.ts';

// All on one line, so that errors count lines from the command's first.
// With its score raised, the kernel picks the command and not this daemon when memory runs out.
const SCRIPT = [
  'ulimit -m "$1"; shift',
  'echo 1000 >/proc/self/oom_score_adj',
  `IFS= read -rd '' && cd -- "$REPLY" && IFS= read -rd '' || exit`,
  'exec </dev/null',
  'eval "unset REPLY; $REPLY"',
].join('; ');

export type WaitingShell = Awaited<ReturnType<typeof startShell>>;

/** `pipes` are named pipes that are free. Node's own pipes are sockets, on which `> /dev/stderr` fails. */
async function startShell(pipes: string[]) {
  const pipe = pipes.pop() ?? `/tmp/.output-${randomUUID()}`;
  if (!existsSync(pipe)) execFileSync('mkfifo', [pipe]);
  const fd = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(pipe, constants.O_WRONLY);
  const output = new Socket({ fd, writable: false });
  const drained = new Promise<void>((resolve) => output.once('close', () => resolve(void pipes.push(pipe))));
  const mark = randomInt(2 ** 40, 2 ** 42);
  const args = ['--norc', '-c', SCRIPT, 'bash', String(mark)];
  const child = spawn('bash', args, { cwd: '/', stdio: ['pipe', writer, writer], detached: true });
  closeSync(writer);
  await once(child, 'spawn');
  child.stdin?.on('error', () => {});
  return {
    pid: child.pid as number,
    mark,
    output,
    drained,
    exited: once(child, 'exit') as Promise<[number | null, NodeJS.Signals]>,
    isAlive: () => child.exitCode === null && child.signalCode === null,
    run: (folder: string, command: string) => child.stdin?.end(`${folder}\0${command}\0`),
    kill: () => killMarked(mark, child.pid as number),
  };
}

/** Keeps a shell started ahead, so that a command does not wait for one. */
export class WaitingShells {
  readonly #pipes: string[] = [];
  #spare?: Promise<WaitingShell | undefined>;

  async take(): Promise<WaitingShell> {
    const spare = this.#spare;
    this.#spare = undefined;
    const shell = await spare;
    return shell?.isAlive() ? shell : startShell(this.#pipes);
  }

  refill(): void {
    this.#spare ??= startShell(this.#pipes).catch(() => undefined);
  }
}
