import type { Clock } from '../core/clock.ts';
import { clip } from '../core/text.ts';
import { ModelFailure } from '../providers/failure.ts';
import { toVector, type Vector } from './search/vectors.ts';

export interface Embedder {
  /** Vectors compare only with those made under the same name. */
  name: string;
  batchSize: number;
  /** The cosine from which two texts are likely to be about the same thing. */
  relatedFrom: number;
  /** False if `embed` would first have to fetch the model. */
  isReady: boolean;
  embed(texts: string[], signal: AbortSignal): Promise<ArrayLike<number>[]>;
}

const EMBEDDED_CHARS = 2000;
/** What fits a model of 512 tokens, in any script. */
const SHORT_CHARS = 300;
const RETRIES = 5;
const MAX_RETRY_AFTER_MS = 60_000;

/** It waits out a rate limit, and tries shorter texts, since some servers refuse a long one and do not cut it. */
export async function embedAll(
  embedder: Embedder,
  texts: string[],
  signal: AbortSignal,
  clock: Clock,
): Promise<Vector[]> {
  let maxChars = EMBEDDED_CHARS;
  for (let retries = 0; ; retries++) {
    const clipped = texts.map((text) => clip(text, maxChars));
    try {
      return (await embedder.embed(clipped, signal)).map(toVector);
    } catch (error) {
      if (!(error instanceof ModelFailure) || retries === RETRIES) throw error;
      const { remedy, message } = error;
      const afterMs = remedy.type === 'retry' && remedy.afterMs;
      // A passing failure is no reason to keep a poorer vector. But llama.cpp refuses a long text with a 500.
      const isRefusal = remedy.type !== 'retry' || /too large/.test(message);
      if (afterMs && afterMs <= MAX_RETRY_AFTER_MS) await clock.sleep(afterMs, signal);
      else if (isRefusal && clipped.some(({ length }) => length > SHORT_CHARS)) maxChars = SHORT_CHARS;
      else throw error;
    }
  }
}
