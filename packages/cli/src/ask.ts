import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** One line from stdin, or an empty one if that has ended. A secret is not echoed. */
export async function ask(question: string, { secret = false } = {}): Promise<string> {
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: silence,
    terminal: secret && process.stdin.isTTY,
  });
  process.stderr.write(question);
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (secret || !process.stdin.isTTY) process.stderr.write('\n');
  return value;
}
