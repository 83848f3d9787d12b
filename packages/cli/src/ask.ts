import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** With one reader for all, since a pipe gives its lines at once. */
async function askEach(questions: string[], secret: boolean): Promise<string[]> {
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: silence,
    terminal: secret && process.stdin.isTTY,
  });
  const reader = lines[Symbol.asyncIterator]();
  const answers: string[] = [];
  for (const question of questions) {
    process.stderr.write(question);
    answers.push((await reader.next()).value ?? '');
    if (secret || !process.stdin.isTTY) process.stderr.write('\n');
  }
  lines.close();
  return answers;
}

/** One line from stdin, or an empty one if that has ended. A secret is not echoed. */
export async function ask(question: string, { secret = false } = {}): Promise<string> {
  return (await askEach([question], secret))[0] ?? '';
}

export const askSecrets = (questions: string[]): Promise<string[]> => askEach(questions, true);
