import { join } from 'node:path';
import type { Benchmark, Trial } from './lib/benchmark.ts';
import { cacheFolder } from './lib/isolation.ts';
import { MODEL_REF, REPOSITORY, startOtterBot } from './lib/otterbot.ts';
import { builtinEmbedder } from './memory/embedder.ts';
import { readLocomo } from './memory/locomo.ts';
import { searchAtScale } from './memory/scale.ts';

/** Nothing listens here: no language model takes part. */
const NO_MODEL = 'http://127.0.0.1:9/v1';

/** The mean share of a question's evidence turns among the first ten results. */
const recallAtTen: Trial = async () => {
  const data = readLocomo();
  const launcher = ['env', `XDG_CACHE_HOME=${cacheFolder()}`, join(REPOSITORY, 'otterbot')] as const;
  const { service, client } = await startOtterBot(NO_MODEL, [...launcher]);
  try {
    const shares: number[] = [];
    for (const [index, { items, questions }] of data.entries()) {
      const body = { id: `talk-${index}`, name: 'Talk', models: { chat: MODEL_REF } };
      const { id } = await client.createAgent({ body });
      const { ids } = await client.addMemories({ id, body: { items } });
      const status = await client.getMemoryStatus({ id });
      if (status.waiting > 0) throw new Error(`Not indexed: ${JSON.stringify(status)}`);
      for (const { question, places } of questions) {
        const found = await client.listMemories({ id, query: { q: question, limit: 10 } });
        const hits = places.filter((place) => found.items.some((memory) => memory.id === ids[place]));
        shares.push(hits.length / places.length);
      }
    }
    const value = (100 * shares.reduce((sum, share) => sum + share)) / shares.length;
    return [{ value, note: `${shares.length} questions on ${data.length} conversations` }];
  } finally {
    await service.stop();
  }
};

async function prepare(): Promise<void> {
  if (process.env.OTTERBOT_BENCH_LOCOMO) await builtinEmbedder().install();
}

export const memory: Benchmark = {
  locomo: {
    measures: [{ label: 'LoCoMo recall@10, with the built-in model', unit: '%', target: { atLeast: 83 } }],
    prepare,
    otterbot: recallAtTen,
  },
  'memory-scale': {
    measures: [
      {
        label: 'Search of 100,000 memories, against a float scan',
        unit: 'times faster',
        target: { atLeast: 20 },
      },
      { label: 'The same, with the time to embed the question added to both', unit: 'times faster' },
      { label: "Share of the float scan's top 10", unit: '%', target: { atLeast: 95 } },
    ],
    prepare,
    otterbot: searchAtScale,
  },
};
