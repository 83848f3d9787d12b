import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { limitCounter, markedWith } from './processes.ts';
import { HOME, MAX_OUTPUT_BYTES } from './protocol.ts';
import { type WaitingShell, WaitingShells } from './waiting-shell.ts';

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
  /** False saves the server asking for the mirror's changes. */
  hasChanges: boolean;
}

export type ShellEvent = { output: Uint8Array } | Ending;

const CHECK_MS = 250;
/** How long a child that outlives the command, such as the `tee` in `> >(tee log)`, has to finish. */
const LINGER_MS = 100;
/** A command that is quicker than this answers in one message. */
const HOLD_MS = 20;
const JOB_LOG_BYTES = 8 * 2 ** 20;

/** After a command this long, a look at every file of the mirror costs little by comparison. */
const THOROUGH_AFTER_MS = 1000;

/** Tells whether a mirror holds nothing to copy back. */
type IsClean = (name: string, thorough: boolean) => Promise<boolean>;

export function shellCalls(isClean: IsClean) {
  const countLimits = limitCounter();
  const shells = new WaitingShells();

  async function run(
    shell: WaitingShell,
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
    shell.output.on('data', (output: Buffer) => {
      bytes += output.length;
      if (bytes <= MAX_OUTPUT_BYTES) emit({ output });
      else if (!limit) endAt('output');
    });
    mkdirSync(`${HOME}/${folder}`, { recursive: true });
    const startedAt = performance.now();
    shell.run(`${HOME}/${folder}`, command);

    const exitCode = await shell.exited;
    clearTimeout(deadline);
    checkProcesses();
    let pids = markedWith(shell.mark);
    if (pids.length > 0) {
      await sleep(LINGER_MS);
      pids = markedWith(shell.mark);
    }
    // The pipe can be held by a program that was already running, such as an editor that was handed a file.
    if (pids.length === 0 || limit)
      await Promise.race([shell.drained, sleep(1000, undefined, { ref: false })]);
    if (countLimits().memory > before.memory) limit ??= 'memory';
    const job = pids.length > 0 && !limit ? { pids: pids.slice(0, 10), log: logTo(shell) } : undefined;
    const isThorough = performance.now() - startedAt > THOROUGH_AFTER_MS;
    const hasChanges = !(await isClean(folder, isThorough).catch(() => false));
    emit({ exitCode, limit, job, hasChanges });
    // Once the answer has gone out, since starting a process holds this thread.
    setTimeout(() => shells.refill());
    if (job) while (markedWith(shell.mark).length > 0) await sleep(CHECK_MS);
    else if (limit) shell.kill();
  }

  return {
    /** All that the command started is killed if the caller leaves. */
    async *'shell.run'(command: Command, signal: AbortSignal): AsyncGenerator<ShellEvent> {
      const shell = await shells.take();
      const events = new PassThrough({ objectMode: true });
      events.cork();
      using _release = setTimeout(() => events.uncork(), HOLD_MS);
      signal.addEventListener('abort', shell.kill);
      if (signal.aborted) shell.kill();
      run(shell, command, (event) => events.write(event))
        .finally(() => signal.removeEventListener('abort', shell.kill))
        .then(
          () => events.end(),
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
function logTo({ pid, output: stream }: WaitingShell): string {
  const log = `/tmp/job-${pid}.log`;
  let bytes = 0;
  writeFileSync(log, '');
  stream.removeAllListeners('data').on('data', (output: Buffer) => {
    bytes = bytes > JOB_LOG_BYTES ? 0 : bytes;
    (bytes === 0 ? writeFileSync : appendFileSync)(log, output);
    bytes += output.length;
  });
  return log;
}
