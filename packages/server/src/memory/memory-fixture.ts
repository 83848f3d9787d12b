import { hash } from 'node:crypto';
import type { NewAgent, NewMemory } from '@otterbot/shared';
import { type Embed, Otterbot, startEmbeddings, until } from '@otterbot/testkit';
import { afterAll, beforeAll, beforeEach } from 'vitest';

const SYNONYMS: Record<string, string> = { automobile: 'car', physician: 'doctor' };

/** Each word has a direction of its own, which its synonyms share. A model's name is its size. */
export function bagOfWords(text: string, model: string): number[] {
  const words = (text.toLowerCase().match(/\p{L}{3,}|\d+/gu) ?? []).filter((word) => word !== 'the');
  const signs = words.map((word) =>
    hash('shake256', SYNONYMS[word] ?? word, { outputLength: Number(model), outputEncoding: 'buffer' }),
  );
  return Array.from({ length: Number(model) }, (_, at) =>
    signs.reduce((sum, bytes) => sum + ((bytes[at] ?? 0) > 127 ? 1 : -1), 0),
  );
}

/** One server for a test file, with a provider of embeddings named `vectors`. Only its model `32` has a price. */
export function memoryForTests() {
  const world = { otter: undefined as unknown as Otterbot, embed: bagOfWords as Embed };
  let embeddings: Awaited<ReturnType<typeof startEmbeddings>>;
  beforeAll(async () => {
    embeddings = await startEmbeddings((text, model) => world.embed(text, model));
    world.otter = await Otterbot.start();
    const models = { 32: { price: { input: 1000, output: 0 } } };
    const body = { kind: 'openai-compatible', baseUrl: embeddings.url, models } as const;
    await world.otter.client.putProvider({ name: 'vectors', body });
  });
  beforeEach(() => {
    world.embed = bagOfWords;
    world.otter.model.play(() => 'Done.');
    world.otter.model.requests.length = 0;
  });
  afterAll(async () => {
    embeddings.close();
    await world.otter.close();
  });

  async function newBot(definition: Partial<NewAgent> = {}) {
    const { id } = await world.otter.addAgent({
      models: { chat: 'mock/scripted', embedding: 'vectors/384' },
      ...definition,
    });
    return botOf(world.otter, id);
  }
  return Object.assign(world, { newBot });
}

export function botOf({ client }: Otterbot, id: string) {
  const list = async (q?: string, limit?: number) =>
    (await client.listMemories({ id, query: { q, limit } })).items;
  const status = () => client.getMemoryStatus({ id });
  return {
    id,
    list,
    status,
    async add(items: (string | NewMemory)[], wait = true) {
      const body = { items: items.map((item) => (typeof item === 'string' ? { text: item } : item)), wait };
      return (await client.addMemories({ id, body })).ids;
    },
    find: async (q: string, limit?: number) => (await list(q, limit)).map(({ text }) => text),
    forget: (memoryId = '') => client.forgetMemory({ id, memoryId }),
    indexed: () => until(async () => (await status()).waiting === 0),
  };
}
