import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { bertModel } from './bert.ts';
import type { Model } from './manifest.ts';
import { Weights } from './weights.ts';

/** The part of onnxruntime-node that is used. The package is fetched later, so its own types are not at hand. */
interface Runtime {
  Tensor: new (type: 'float32', data: Float32Array, shape: number[]) => unknown;
  InferenceSession: {
    create(
      model: Uint8Array,
      options: object,
    ): Promise<{ run(inputs: object): Promise<Record<string, { data: Float32Array }>> }>;
  };
}

const MAX_TOKENS = 512;

/** Gives a function from a text to its vector. Its length means nothing. */
export async function loadEncoder(folder: string, { firstPosition, pooling }: Model, threads: number) {
  // Or ONNX Runtime would report its use to its makers.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime: Runtime = createRequire(join(folder, 'index.js'))('onnxruntime-node');
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const tokenizer = new Tokenizer(readJson('tokenizer.json'), readJson('tokenizer_config.json'));
  const weights = new Weights(join(folder, 'model.safetensors'));
  const width = weights.row('embeddings.position_embeddings.weight', 0).length;
  const positions = weights.whole('embeddings.position_embeddings.weight').subarray(firstPosition * width);
  const session = await runtime.InferenceSession.create(bertModel(weights), {
    intraOpNumThreads: threads,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });

  return async (text: string): Promise<Float32Array> => {
    const { ids } = tokenizer.encode(text);
    // The last token marks the end, and stays.
    if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    const tokens = new Float32Array(ids.length * width);
    for (const [index, id] of ids.entries())
      tokens.set(weights.row('embeddings.word_embeddings.weight', id), index * width);
    const tensor = (data: Float32Array) => new runtime.Tensor('float32', data, [1, ids.length, width]);
    const outputs = await session.run({
      tokens: tensor(tokens),
      positions: tensor(positions.slice(0, tokens.length)),
    });
    const { data } = Object.values(outputs)[0] as { data: Float32Array };
    const pooled = pooling === 'first' ? data.subarray(0, width) : data;
    const vector = new Float32Array(width);
    pooled.forEach((value, at) => {
      vector[at % width] = (vector[at % width] as number) + value;
    });
    return vector;
  };
}
