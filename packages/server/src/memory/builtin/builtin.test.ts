import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Otterbot } from '@otterbot/testkit';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { botOf } from '../memory-fixture.ts';
import { BuiltinEmbedder } from './builtin-embedder.ts';
import { embedderFolder, type Model, RUNTIME_PACKAGES } from './manifest.ts';
import { Weights } from './weights.ts';

/** A model that CI can always fetch, of the default's width and tokenizer. The benchmark runs the default. */
const MODEL: Model = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  files: [
    {
      name: 'tokenizer_config.json',
      bytes: 526,
      sha512: 'QYkHAnc9KnbGVucUz2MRPgwGhYr8sGsRQejsv7UCO0QFwgaIlHjQG2gitYsdja+/zlDelNKlprcZk99ewUQ0xA==',
    },
    {
      name: 'tokenizer.json',
      bytes: 9081518,
      sha512: 'ZnyCkWLybInoyNCmSj7yz474KkrOQfYq6RJPDvOWyEnOFv5Re4px/phdr0Pm43xI+ePbBTN1r9RomRt0XnfBLQ==',
    },
    {
      name: 'model.safetensors',
      bytes: 470641600,
      sha512: 'ZhT5lbElHPJvJZirpH2cqKttZX9Eel3fhY85YWUEao/JPtqhmags+635TK+vX7Vpk6l4+JntUS0oVWqhDadyGA==',
    },
  ],
  firstPosition: 0,
  pooling: 'mean',
  relatedFrom: 0.3,
};
const CHOICE = { OTTERBOT_TEST_EMBEDDER: JSON.stringify(MODEL) };
const FOLDER = embedderFolder({ ...process.env, ...CHOICE });

function embedder(options: Partial<ConstructorParameters<typeof BuiltinEmbedder>[0]> = {}) {
  return new BuiltinEmbedder({
    env: { ...process.env, ...CHOICE },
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

// A real model, fetched once into the user's cache.
beforeAll(() => embedder().install(), 900_000);

it('finds by meaning, across languages, and recalls only what is related', async () => {
  const env = { ...CHOICE, XDG_CACHE_HOME: dirname(dirname(FOLDER)) };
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

it('reports its progress, refuses a file that is not the pinned one, and keeps nothing', async () => {
  // As a hub it serves the real files, and as a registry a package of the right size.
  const mirror = createServer(({ url = '' }, response) => {
    if (url.startsWith('/npm/')) response.end(Buffer.alloc(RUNTIME_PACKAGES[0]?.bytes ?? 0));
    else createReadStream(join(FOLDER, basename(url))).pipe(response);
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`;
  const cache = mkdtempSync(join(tmpdir(), 'otterbot-cache-'));
  onTestFinished(() => {
    mirror.close();
    rmSync(cache, { recursive: true });
  });
  const reports: unknown[] = [];
  const builtin = embedder({
    env: { ...CHOICE, XDG_CACHE_HOME: cache, HF_ENDPOINT: url, npm_config_registry: `${url}/npm/` },
    onProgress: () => reports.push(builtin.download),
  });
  await expect(builtin.embed(['one'])).rejects.toThrow(
    'onnxruntime-common is not the file that was expected',
  );
  expect(readdirSync(join(cache, 'otterbot'))).toEqual([]);
  expect(reports).toEqual([...Array.from({ length: 81 }, (_, percent) => percent / 100), undefined]);
});

it('reads weights in bfloat16, as the default model has them', () => {
  const folder = mkdtempSync(join(tmpdir(), 'otterbot-weights-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const header = Buffer.from(JSON.stringify({ w: { dtype: 'BF16', shape: [2, 2], data_offsets: [0, 8] } }));
  const parts = [
    BigUint64Array.of(BigInt(header.length)),
    header,
    Uint16Array.of(0x3f80, 0xc000, 0x3f00, 0x4040),
  ];
  const path = join(folder, 'model.safetensors');
  for (const part of parts) writeFileSync(path, part, { flag: 'a' });
  const weights = new Weights(path);
  expect([...weights.whole('w')]).toEqual([1, -2, 0.5, 3]);
  expect([...weights.row('w', 1)]).toEqual([0.5, 3]);
});
