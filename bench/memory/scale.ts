import { hash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddings } from '@otterbot/testkit';
import type { BuiltinEmbedder } from '../../packages/server/src/memory/builtin/builtin-embedder.ts';
import { Database } from '../../packages/server/src/storage/database.ts';
import { sample, type Trial, time } from '../lib/benchmark.ts';
import { cacheFolder } from '../lib/isolation.ts';
import { MODEL_REF, REPOSITORY, startOtterBot } from '../lib/otterbot.ts';
import { builtinEmbedder } from './embedder.ts';
import { readLocomo } from './locomo.ts';

const COUNT = 100_000;
const SIZE = 384;
const QUERIES = 50;
const PER_REQUEST = 10_000;
const PER_BATCH = 500;

/** Each memory is two of the data set's sentences, so that words and vectors are spread as real ones are. */
function corpus() {
  const data = readLocomo();
  const sentences = data.flatMap(({ items }) => items.flatMap(({ text }) => text.split(/(?<=[.!?])\s+/)));
  const pick = (seed: string) => sentences[hash('sha256', seed, 'buffer').readUInt32LE() % sentences.length];
  const texts = new Set<string>();
  for (let index = 0; texts.size < COUNT && index < COUNT * 10; index++)
    texts.add(`${pick(`a${index}`)} ${pick(`b${index}`)}`.trim());
  const questions = data.flatMap(({ questions }) => questions.map(({ question }) => question));
  const step = Math.floor(questions.length / QUERIES);
  const every = (offset: number) => questions.filter((_, index) => index % step === offset).slice(0, QUERIES);
  return { texts: [...texts], queries: every(0), warmUps: every(1) };
}

/** Minutes of work, so it is spread over every core and kept for the next run. */
async function vectorsOf(texts: string[], name: string): Promise<Float32Array[]> {
  const path = join(cacheFolder(), `vectors-${hash('sha256', name + texts.join()).slice(0, 16)}`);
  if (!existsSync(path)) {
    console.error(`Embedding ${texts.length} texts, once. It takes some minutes.`);
    const all = new Float32Array(texts.length * SIZE);
    const starts = Array.from(
      { length: Math.ceil(texts.length / PER_BATCH) },
      (_, index) => index * PER_BATCH,
    );
    const done = new AbortController();
    async function work(embedder: BuiltinEmbedder) {
      for (let start = starts.pop(); start !== undefined; start = starts.pop()) {
        const made = await embedder.embed(texts.slice(start, start + PER_BATCH));
        for (const [index, vector] of made.entries()) all.set(vector, (start + index) * SIZE);
      }
    }
    // One embedder takes half of the cores.
    await Promise.all([1, 2].map(() => work(builtinEmbedder(done.signal)))).finally(() => done.abort());
    writeFileSync(path, all);
  }
  const all = new Float32Array(readFileSync(path).buffer);
  return texts.map((_, index) => all.subarray(index * SIZE, (index + 1) * SIZE));
}

/** sqlite-vec's own scan of the floats, in a database encrypted as OtterBot's are. */
function floatScan(vectors: Float32Array[]) {
  const database = new Database(
    join(mkdtempSync(join(tmpdir(), 'floats-')), 'floats.db'),
    Buffer.alloc(32, 1),
    [],
  );
  createRequire(join(REPOSITORY, 'packages/server/package.json'))('sqlite-vec').load(database.sqlite);
  database.sqlite.exec(`create virtual table floats using vec0(v float[${SIZE}] distance_metric=cosine)`);
  const insert = database.sqlite.prepare('insert into floats(rowid, v) values (?, ?)');
  database.transaction(() => vectors.map((vector, index) => insert.run(BigInt(index), vector)));
  const nearest = database.sqlite.prepare('select rowid from floats where v match ? and k = 10').pluck();
  return (query: Float32Array) => nearest.all(query) as number[];
}

/**
 * The built-in model is served as a provider, so that both sides have the same vectors. The time is that of a
 * whole search through the API, the call to the provider included. The time to embed the question is measured
 * apart. The share is for that vector alone, since the question's words would
 * rightly change the order.
 */
export const searchAtScale: Trial = async () => {
  using cleanUp = new DisposableStack();
  const done = cleanUp.adopt(new AbortController(), (controller) => controller.abort());
  const embedder = builtinEmbedder(done.signal);
  const { texts, queries, warmUps } = corpus();
  const vectors = await vectorsOf(texts, embedder.name);
  const queryVectors = await embedder.embed(queries);
  const alias = (index: number) => `xq${index}x`;
  const known = new Map([
    ...texts.map((text, index) => [text, vectors[index]] as const),
    ...queries.map((query, index) => [query, queryVectors[index]] as const),
    ...queryVectors.map((vector, index) => [alias(index), vector] as const),
  ]);
  const provider = await startEmbeddings(
    async (text) => known.get(text) ?? (await embedder.embed([text]))[0] ?? [],
  );
  cleanUp.defer(provider.close);
  const { service, client } = await startOtterBot(provider.url);
  try {
    const models = { chat: MODEL_REF, embedding: 'bench/builtin' };
    const { id } = await client.createAgent({ body: { id: 'scale', name: 'Scale', models } });
    for (let start = 0; start < texts.length; start += PER_REQUEST) {
      const items = texts.slice(start, start + PER_REQUEST).map((text) => ({ text }));
      await client.addMemories({ id, body: { items } });
    }
    const status = await client.getMemoryStatus({ id });
    if (status.count !== COUNT || status.waiting > 0)
      throw new Error(`Not indexed: ${JSON.stringify(status)}`);

    const search = (q?: string) => client.listMemories({ id, query: { q, limit: 10 } });
    // Other questions, so that no measured one finds its pages in the cache.
    for (const question of warmUps) await search(question);
    let turn = 0;
    const ours = await sample({ warmUps: 0, rounds: QUERIES }, () =>
      time(() => search(queries[turn++ % QUERIES])),
    );
    const scan = floatScan(vectors);
    let agreed = 0;
    turn = 0;
    const theirs = await sample({ warmUps: 0, rounds: QUERIES }, async () => {
      const found = (await search(alias(turn))).items.map(({ text }) => text);
      const query = queryVectors[turn++] as Float32Array;
      return time(async () => {
        agreed += scan(query).filter((index) => found.includes(texts[index] as string)).length;
      });
    });
    const embedding = await sample({ warmUps: 5, rounds: QUERIES }, () =>
      time(() => embedder.embed([queries[turn++ % QUERIES] as string])),
    );
    return [
      { value: theirs / ours, note: `${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms` },
      { value: (theirs + embedding) / (ours + embedding), note: `${embedding.toFixed(1)} ms more` },
      (100 * agreed) / (QUERIES * 10),
    ];
  } finally {
    await service.stop();
  }
};
