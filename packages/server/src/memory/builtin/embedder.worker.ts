import { availableParallelism } from 'node:os';
import { loadEncoder } from './encoder.ts';

// A process and not a thread: ending it gives all of its memory back, and a native crash spares the server.

export type Request = { id: number; texts: string[] };
export type Reply = { id: number; vectors: Float32Array[] } | { id: number; error: string };

const threads = Math.min(4, Math.ceil(availableParallelism() / 2));
const [folder = '', model = ''] = process.argv.slice(2);
const encoder = loadEncoder(folder, JSON.parse(model), threads);
// Each request reports the failure.
encoder.catch(() => {});

async function answer({ id, texts }: Request): Promise<Reply> {
  try {
    const encode = await encoder;
    const vectors = [];
    for (const text of texts) vectors.push(await encode(text));
    return { id, vectors };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

process.on('message', async (request: Request) => process.send?.(await answer(request)));
process.on('disconnect', () => process.exit());
