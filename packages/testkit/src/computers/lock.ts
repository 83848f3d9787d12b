import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Takes a lock between processes. The kernel lets go of it if this process dies. */
export async function lock(file: string, mode: 'shared' | 'exclusive'): Promise<AsyncDisposable> {
  const holder = spawn('flock', [`--${mode}`, file, 'cat'], { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(holder, 'spawn');
  holder.stdin.write('\n');
  await once(holder.stdout, 'data');
  holder.stdout.destroy();
  holder.unref();
  return {
    async [Symbol.asyncDispose]() {
      holder.ref();
      holder.stdin.end();
      await once(holder, 'exit');
    },
  };
}
