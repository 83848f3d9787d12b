import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { listen } from '@otterbot/testkit';
import { type Benchmark, sample, time } from './lib/benchmark.ts';
import { engineEnv, prepareEngine } from './lib/engine.ts';
import { addBot, startOtterBot } from './lib/otterbot.ts';
import { faster } from './lib/table.ts';

const WARM = { warmUps: 30, rounds: 100 };
const COLD = { warmUps: 1, rounds: 7 };
const BARE = ['--rm', '--network=none', '--cap-drop=ALL', '--security-opt=no-new-privileges'];

/** A display and Chromium, until the page's script has called home. */
const BARE_PAGE = `
const run = (command) => child_process.spawn('sh', ['-c', command], { stdio: ['ignore', 'pipe', 'ignore'] });
http.createServer(({ url }, response) => {
  if (url === '/shown') process.exit(console.log('shown'));
  response.setHeader('content-type', 'text/html').end('<script>onload = () => fetch("/shown")</script>');
}).listen(8000);
run('Xtigervnc :1 -displayfd 1 -geometry 1280x800').stdout.once('data', () =>
  run('DISPLAY=:1 chromium --no-sandbox --no-first-run --disable-gpu http://127.0.0.1:8000'));`;

const dockerProcess = (args: string[]) =>
  promisify(execFile)('docker', args, { env: { ...process.env, ...engineEnv() }, timeout: 120_000 });
const docker = async (...args: string[]) => (await dockerProcess(args)).stdout.trim();
const image = async () => (await docker('images', '--quiet', 'otterbot-computer')).split('\n')[0] as string;

/** Until a new container first writes. Its removal is not counted. */
async function bareStart(...command: string[]): Promise<number> {
  const args = ['run', ...BARE, await image(), ...command];
  const startedAt = performance.now();
  const running = dockerProcess(args);
  await Promise.race([once(running.child.stdout as NodeJS.ReadableStream, 'data'), running]);
  const elapsed = performance.now() - startedAt;
  if (!(await running).stdout) throw new Error('The container wrote nothing.');
  return elapsed;
}

/** A server with one bot, whose tools are called through the API. */
async function startBot(allow: string[] = []) {
  const server = await startOtterBot('http://127.0.0.1:1', undefined, engineEnv());
  const { service, client } = server;
  const bot = await addBot(server, 'bench', allow);
  const { id, echo } = bot;
  return {
    ...bot,
    warmCommand: () => sample(WARM, () => time(echo)),
    cold: (use: () => Promise<void>) =>
      sample(COLD, async () => {
        await client.sleepComputer({ id });
        return time(use);
      }),
    async [Symbol.asyncDispose]() {
      await client.deleteAgent({ id });
      await service.stop('SIGTERM');
    },
  };
}

export const computer: Benchmark = {
  command: {
    measures: [faster(8, 'A command on a warm computer, through the API')],
    prepare: prepareEngine,
    async otterbot() {
      await using bot = await startBot();
      return [await bot.warmCommand()];
    },
    peer: {
      name: 'docker exec',
      async trial() {
        const id = await docker('run', '--detach', ...BARE, await image(), 'sleep', '600');
        const exec = () => time(() => docker('exec', id, 'bash', '-c', 'echo $((6 * 7))'));
        return [await sample({ warmUps: 5, rounds: 40 }, exec).finally(() => docker('kill', id))];
      },
    },
  },
  'cold-command': {
    measures: [faster(0.5, 'A sleeping computer to its first command')],
    prepare: prepareEngine,
    async otterbot() {
      await using bot = await startBot();
      return [await bot.cold(bot.echo)];
    },
    peer: {
      name: 'docker run',
      trial: async () => [await sample(COLD, () => bareStart('node', '-p', '42'))],
    },
  },
  'cold-page': {
    measures: [faster(0.5, 'A sleeping computer to its first page')],
    prepare: prepareEngine,
    async otterbot() {
      await using site = createServer((_, reply) =>
        reply.setHeader('content-type', 'text/html').end('<p>Shown'),
      );
      const host = `host.internal:${await listen(site)}`;
      await using bot = await startBot([host]);
      return [await bot.cold(() => bot.tool('browser_open', { url: `http://${host}` }, 'Shown'))];
    },
    peer: {
      name: 'docker run',
      trial: async () => [await sample(COLD, () => bareStart('node', '-e', BARE_PAGE))],
    },
  },
  mirror: {
    measures: [{ label: 'Added to a command by 20,000 unchanged files', unit: 'ms', target: { under: 50 } }],
    prepare: prepareEngine,
    async otterbot() {
      await using bot = await startBot();
      const empty = await bot.warmCommand();
      for (let index = 0; index < 20_000; index++) {
        const folder = join(bot.workingFolder, `part-${index % 40}`, `piece-${index % 1000}`);
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, `${index}.txt`), `File ${index}\n`);
      }
      const first = await time(() => bot.tool('shell', { command: 'find . -type f | wc -l' }, '\\n20000'));
      const value = (await bot.warmCommand()) - empty;
      return [{ value, note: `the first copy took ${(first / 1000).toFixed(1)} s` }];
    },
  },
};
