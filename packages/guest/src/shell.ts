import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { killMarked, limitCounter, markedWith } from './processes.ts';
import { HOME, MAX_OUTPUT_BYTES } from './protocol.ts';

export interface Command {
  command: string;
  /** From the home. */
  folder: string;
  timeoutMs: number;
}

export interface Ending {
  exitCode: number;
  /** The limit that it met. */
  limit?: 'time' | 'output' | 'memory' | 'processes';
  /** What it left running. The stream of events stays open until that has ended. */
  job?: { pids: number[]; log: string };
}

export type ShellEvent = { output: Uint8Array } | Ending;

const CHECK_MS = 250;
/** How long a child that outlives the command, such as the `tee` in `> >(tee log)`, has to finish. */
const LINGER_MS = 100;
const JOB_LOG_BYTES = 8 * 2 ** 20;

// - `cat` gives the command a real pipe: Node's is a socket, on which `> /dev/stderr` fails.
// - When memory runs out, the kernel picks the command and not this daemon.
const WRAPPER = `
exec > >(exec cat) 2>&1
ulimit -m "$1"
echo 1000 >/proc/self/oom_score_adj
IFS= read -rd '' folder && IFS= read -rd '' command && cd -- "$folder" && exec bash -c -- "$command" </dev/null`;

/** A shell that waits for its command. */
async function startShell() {
  const mark = randomInt(2 ** 40, 2 ** 42);
  const child = spawn('bash', ['-c', WRAPPER, 'bash', String(mark)], {
    cwd: '/',
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  await once(child, 'spawn');
  child.stdin.on('error', () => {});
  const exited = once(child, 'exit') as Promise<[number | null, NodeJS.Signals]>;
  const drained = new Promise((resolve) => child.stdout.once('close', resolve));
  return { child, mark, exited, drained, kill: () => killMarked(mark, child.pid as number) };
}

type Shell = Awaited<ReturnType<typeof startShell>>;

export function shellCalls() {
  const countLimits = limitCounter();
  /** The next shell is started ahead, so that a command does not wait for it. */
  let spare: Promise<Shell | undefined> | undefined;

  async function takeShell(): Promise<Shell> {
    const waiting = spare;
    spare = undefined;
    const shell = await waiting;
    return shell && shell.child.exitCode === null && shell.child.signalCode === null ? shell : startShell();
  }

  async function run(
    shell: Shell,
    { command, folder, timeoutMs }: Command,
    emit: (event: ShellEvent) => void,
  ) {
    const before = countLimits();
    let limit: Ending['limit'];
    const endAt = (met: Ending['limit']) => {
      limit ??= met;
      shell.kill();
    };
    const checkProcesses = () => countLimits().processes > before.processes && endAt('processes');
    using _watch = setInterval(checkProcesses, CHECK_MS);
    const deadline = setTimeout(endAt, timeoutMs, 'time');
    let bytes = 0;
    shell.child.stdout.on('data', (output: Buffer) => {
      bytes += output.length;
      if (bytes <= MAX_OUTPUT_BYTES) emit({ output });
      else if (!limit) endAt('output');
    });
    mkdirSync(`${HOME}/${folder}`, { recursive: true });
    shell.child.stdin.end(`${HOME}/${folder}\0${command}\0`);

    const [code, signal] = await shell.exited;
    clearTimeout(deadline);
    checkProcesses();
    let pids = markedWith(shell.mark);
    if (pids.length > 0) {
      await sleep(LINGER_MS);
      pids = markedWith(shell.mark);
    }
    // The pipe can be held by a program that was already running, such as an editor that was handed a file.
    if (pids.length === 0 || limit) await Promise.race([shell.drained, sleep(1000)]);
    if (countLimits().memory > before.memory) limit ??= 'memory';
    const job = pids.length > 0 && !limit ? { pids: pids.slice(0, 10), log: logTo(shell) } : undefined;
    emit({ exitCode: code ?? 128 + constants.signals[signal], limit, job });
    setImmediate(() => {
      spare ??= startShell().catch(() => undefined);
    });
    if (job) while (markedWith(shell.mark).length > 0) await sleep(CHECK_MS);
    else if (limit) shell.kill();
  }

  return {
    /** All that the command started is killed if the caller leaves. */
    async *'shell.run'(command: Command, signal: AbortSignal): AsyncGenerator<ShellEvent> {
      const shell = await takeShell();
      const events = new Readable({ objectMode: true, read() {} });
      signal.addEventListener('abort', shell.kill);
      if (signal.aborted) shell.kill();
      run(shell, command, (event) => events.push(event))
        .finally(() => signal.removeEventListener('abort', shell.kill))
        .then(
          () => events.push(null),
          (error) => {
            shell.kill();
            events.destroy(error);
          },
        );
      yield* events;
    },
  };
}

/** Sends the rest of a shell's output to a file, which starts again when it is full. */
function logTo({ child }: Shell): string {
  const log = `/tmp/job-${child.pid}.log`;
  let bytes = 0;
  writeFileSync(log, '');
  child.stdout.removeAllListeners('data').on('data', (output: Buffer) => {
    bytes = bytes > JOB_LOG_BYTES ? 0 : bytes;
    (bytes === 0 ? writeFileSync : appendFileSync)(log, output);
    bytes += output.length;
  });
  return log;
}
