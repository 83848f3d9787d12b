import { execFileSync, spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, existsSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { killMarked } from './processes.ts';

// All on one line, so that errors count lines from the command's first.
// With its score raised, the kernel picks the command and not this daemon when memory runs out.
const SHELL = [
  'ulimit -m "$1"; shift',
  'echo 1000 >/proc/self/oom_score_adj',
  'echo "pid $$" >&3; exec 3>&-',
  `IFS= read -rd '' && cd -- "$REPLY" && IFS= read -rd '' || exit 255`,
  'exec </dev/null',
  'eval "unset REPLY; $REPLY"',
].join('; ');

// Job control gives each shell a process group. It is off again for `wait`, which would take a pause for an end.
const STARTER = `unset SHLVL
while read -r mark pipe <&3; do
  set -m; bash --norc -c "$1" bash "$mark" >"$pipe" 2>&1 & set +m
  wait $!; echo $? >&3
done`;

/** The exit code after SIGKILL. */
const KILLED = 137;

type Starter = Awaited<ReturnType<typeof newStarter>>;
export type WaitingShell = Awaited<ReturnType<typeof startShell>>;

/** A small process that starts shells, one after another, since a fork of Node costs more than most commands. */
async function newStarter() {
  const child = spawn('bash', ['--norc', '-c', STARTER, 'bash', SHELL], {
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    detached: true,
  });
  await once(child, 'spawn');
  const [commands, , , control] = child.stdio as unknown as [Socket, null, null, Socket];
  for (const socket of [commands, control]) socket.on('error', () => {});
  const lines = createInterface(control)[Symbol.asyncIterator]();
  return {
    commands,
    control,
    /** Empty once it has ended. */
    nextLine: (): Promise<string> =>
      lines.next().then(
        ({ value = '' }) => value,
        () => '',
      ),
    isAlive: () => child.exitCode === null && child.signalCode === null,
    end: () => child.kill('SIGKILL'),
  };
}

/** `pipes` are named pipes that are free. Node's own pipes are sockets, on which `> /dev/stderr` fails. */
async function startShell(starters: Starter[], pipes: string[]) {
  const pipe = pipes.pop() ?? `/tmp/.output-${randomUUID()}`;
  if (!existsSync(pipe)) execFileSync('mkfifo', [pipe]);
  const idle = starters.pop();
  const starter = idle?.isAlive() ? idle : await newStarter();
  const fd = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  // Held until the shell has the pipe open, so that it does not look finished.
  const writer = openSync(pipe, constants.O_WRONLY);
  const output = new Socket({ fd, writable: false });
  const drained = new Promise<void>((resolve) => output.once('close', () => resolve(void pipes.push(pipe))));
  const mark = randomInt(2 ** 40, 2 ** 42);
  starter.control.write(`${mark} ${pipe}\n`);
  const pid = Number(/^pid (\d+)$/.exec(await starter.nextLine())?.[1]);
  closeSync(writer);
  if (!pid) {
    starter.end();
    output.destroy();
    throw new Error('No shell could be started. The computer may be at its limit of memory or processes.');
  }

  let isAlive = true;
  const kill = () => {
    killMarked(mark, pid);
    if (isAlive) starter.end();
  };
  const exited = starter.nextLine().then((line) => {
    isAlive = false;
    // With its starter gone, nobody would learn how it ends.
    if (!line) kill();
    const code = line ? Number(line) : KILLED;
    // A shell that was cut short may have left its command unread, which the next must not find.
    if (code < 128 && starters.length === 0) starters.push(starter);
    else starter.end();
    return code;
  });
  return {
    ...{ pid, mark, output, drained, exited, kill },
    isAlive: () => isAlive,
    run: (folder: string, command: string) => starter.commands.write(`${folder}\0${command}\0`),
  };
}

/** Keeps a shell started ahead, so that a command does not wait for one. */
export class WaitingShells {
  readonly #starters: Starter[] = [];
  readonly #pipes: string[] = [];
  #spare?: Promise<WaitingShell | undefined>;

  async take(): Promise<WaitingShell> {
    const spare = this.#spare;
    this.#spare = undefined;
    const shell = await spare;
    return shell?.isAlive() ? shell : startShell(this.#starters, this.#pipes);
  }

  refill(): void {
    this.#spare ??= startShell(this.#starters, this.#pipes).catch(() => undefined);
  }
}
