import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Duplex, PassThrough, type Readable } from 'node:stream';
import { HOME, readFrame } from './protocol.ts';

export type TerminalFrame = { keys: string } | { columns: number; rows: number };

/** A shell on a pseudo-terminal, which util-linux's `script` provides. It takes frames, and gives raw bytes. */
export async function openTerminal(_: undefined, signal: AbortSignal): Promise<Duplex> {
  const child = spawn('script', ['--quiet', '--command', 'tty >&3; exec bash 3>&-', '/dev/null'], {
    cwd: HOME,
    env: { ...process.env, TERM: 'xterm-256color' },
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
    detached: true,
  });
  await once(child, 'spawn');
  // The terminal closes with `script`, and that hangs up on its shell.
  signal.addEventListener('abort', () => child.kill('SIGKILL'));
  const [device] = await once(child.stdio[3] as Readable, 'data', { signal });
  const frames = new PassThrough();
  child.stdin?.on('error', () => {});
  void (async () => {
    for (let next = await readFrame(frames); next; next = await readFrame(frames)) {
      const frame = next as TerminalFrame;
      if ('keys' in frame) child.stdin?.write(frame.keys);
      else
        execFile('stty', ['-F', String(device).trim(), 'cols', `${frame.columns}`, 'rows', `${frame.rows}`]);
    }
  })();
  return Duplex.from({ readable: child.stdout as Readable, writable: frames });
}
