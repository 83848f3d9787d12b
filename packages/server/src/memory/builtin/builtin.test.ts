import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Otterbot } from '@otterbot/testkit';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { botOf } from '../memory-fixture.ts';
import { BuiltinEmbedder } from './builtin-embedder.ts';
import { embedderFolder, MODEL_FILES } from './manifest.ts';

function embedder(options: Partial<ConstructorParameters<typeof BuiltinEmbedder>[0]> = {}) {
  return new BuiltinEmbedder({
    env: process.env,
    signal: new AbortController().signal,
    onProgress() {},
    ...options,
  });
}

function embeddersOf(parent: number | undefined): number[] {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, ppid, ...args]) => Number(ppid) === parent && args.join().includes('embedder.worker'))
    .map(([pid]) => Number(pid));
}

// The real model, fetched once into the user's cache.
beforeAll(() => embedder().install(), 900_000);

it('finds by meaning, across languages, and recalls only what is related', async () => {
  const env = { XDG_CACHE_HOME: dirname(dirname(embedderFolder(process.env))) };
  await using otter = await Otterbot.start({ env, script: () => 'Done.' });
  const bot = botOf(otter, (await otter.addAgent()).id);
  await otter.ask(bot, 'hi');
  expect(embeddersOf(otter.pid)).toEqual([]);

  const cases = {
    'Which vehicle do we own?': 'My car is a blue estate',
    'What is my daughter allergic to?': '我的女儿对花生过敏',
    会議はどこですか: 'The board meets in the Hamburg office',
    'When is the rent due?': 'Die Miete wird am Monatsersten bezahlt',
    pet: 'Our dog is afraid of thunder',
  };
  await bot.add([...Object.values(cases), 'word '.repeat(2000)]);
  expect(await bot.status()).toEqual({ count: 6, waiting: 0 });
  for (const [query, text] of Object.entries(cases)) expect(await bot.find(query, 1)).toEqual([text]);

  await otter.ask(bot, 'Is there any food that my child cannot eat?');
  expect(otter.model.requests.at(-1)?.last.text).toContain('花生');
  expect(otter.model.requests.at(-1)?.last.text).not.toContain('Hamburg');
});

it('unloads when idle, and comes back after its process is killed', async () => {
  const builtin = embedder({ idleMs: 50 });
  const doomed = builtin.embed(['one']);
  await expect.poll(() => embeddersOf(process.pid)).toHaveLength(1);
  process.kill(embeddersOf(process.pid)[0] as number, 'SIGKILL');
  await expect(doomed).rejects.toThrow('its process ended (SIGKILL)');
  expect((await builtin.embed(['two']))[0]).toHaveLength(384);
  await expect.poll(() => embeddersOf(process.pid)).toEqual([]);
});

it('refuses a file that is not the pinned one, and keeps nothing of it', async () => {
  const hub = createServer((_, response) => response.end(Buffer.alloc(MODEL_FILES[0]?.bytes ?? 0)));
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  const cache = mkdtempSync(join(tmpdir(), 'otterbot-cache-'));
  onTestFinished(() => {
    hub.close();
    rmSync(cache, { recursive: true });
  });
  const reports: unknown[] = [];
  const builtin = embedder({
    env: { XDG_CACHE_HOME: cache, HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}` },
    onProgress: () => reports.push(builtin.download),
  });
  await expect(builtin.embed(['one'])).rejects.toThrow('is not the file that was expected');
  expect(readdirSync(join(cache, 'otterbot'))).toEqual([]);
  expect(reports).toEqual([0, undefined]);
});
