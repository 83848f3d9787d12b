import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { BoundedOutput } from './bounded-output.ts';
import { BY_LIMIT, BY_VARIABLE, type Marking, newMark, startReaper } from './reaper.ts';

const OUTPUT_BYTES = 1024 * 1024;
/** How long a child that outlives the command, such as the `tee` in `> >(tee log)`, may go on writing. */
const LINGER_MS = 250;

export interface Command {
  command: string;
  folder: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  marking?: Marking;
}

export interface CommandResult {
  /** Standard output and error, in the order written. */
  output: string;
  /** Missing if the command was ended before it finished. */
  exitCode?: number;
  /** Whether something that it started still held its output when it finished. */
  leftBackground: boolean;
}

// - `read` holds the command back until its reaper is there.
// - `cat` gives it a real pipe: Node's is a socket, on which `> /dev/stderr` fails.
// - The exit code follows the output down that pipe, so it arrives last even if the pipe never closes.
// - The trap keeps both alive through a script's `kill 0`.
const wrapper = (marking: Marking) => `
read -r _ || exit
exec </dev/null
trap '' HUP INT TERM
{
  (mark=$1; ${marking.set}; trap - HUP INT TERM; exec "$(command -v bash || echo /bin/sh)" -c -- "$2" 2>&1)
  printf '<exit %s %d>' "$1" $?
} | cat`;

/** Runs a shell command. When this returns, nothing that the command started is still running. */
export async function runCommand({
  command,
  folder,
  env,
  signal,
  marking = process.platform === 'linux' ? BY_LIMIT : BY_VARIABLE,
}: Command): Promise<CommandResult> {
  const mark = newMark();
  const shell = spawn('/bin/sh', ['-c', wrapper(marking), 'otterbot-command', mark, command], {
    cwd: folder,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
    // A session of its own: no terminal to ask for a password on, and one group to signal.
    detached: true,
  });
  await once(shell, 'spawn');

  const output = new BoundedOutput(OUTPUT_BYTES);
  const exitNote = new RegExp(`<exit ${mark} (\\d+)>`);
  const closed = new Promise<void>((resolve) => shell.stdout.once('close', resolve));
  const ended = Promise.withResolvers<number | undefined>();
  let recent = '';
  shell.stdout.on('data', (chunk: Buffer) => {
    output.add(chunk);
    recent = recent.slice(-64) + chunk.toString('latin1');
    const code = exitNote.exec(recent)?.[1];
    if (code) ended.resolve(Number(code));
  });
  const interrupt = () => ended.resolve(undefined);
  shell.stdout.once('close', interrupt);
  shell.stdin.on('error', interrupt);
  signal.addEventListener('abort', interrupt);
  const closesSoon = () => Promise.race([closed.then(() => true), sleep(LINGER_MS, false, { ref: false })]);

  try {
    const reaper = await startReaper(marking, mark, shell.pid as number, env.PATH);
    if (signal.aborted) interrupt();
    else shell.stdin.end('\n');
    const exitCode = await ended.promise;
    const leftBackground = exitCode !== undefined && !(await closesSoon());
    await reaper.reap();
    await closesSoon();
    return { output: output.text().replace(exitNote, ''), exitCode, leftBackground };
  } finally {
    signal.removeEventListener('abort', interrupt);
    shell.stdin.destroy();
    shell.stdout.destroy();
  }
}
