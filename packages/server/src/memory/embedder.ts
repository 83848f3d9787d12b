import { splitModelRef } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { clip } from '../core/text.ts';
import { explainFailure, ModelFailure } from '../providers/failure.ts';
import type { ProviderStore } from '../providers/provider-store.ts';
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

const TIMEOUT_MS = 120_000;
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
      const afterMs = error.remedy.type === 'retry' && error.remedy.afterMs;
      if (afterMs && afterMs <= MAX_RETRY_AFTER_MS) await clock.sleep(afterMs, signal);
      else if (clipped.some(({ length }) => length > SHORT_CHARS)) maxChars = SHORT_CHARS;
      else throw error;
    }
  }
}

/** A provider's model, by OpenAI's protocol for embeddings, which the local servers speak too. */
export function providerEmbedder(
  { providers, clock }: { providers: ProviderStore; clock: Clock },
  agentId: string,
  ref: string,
): Embedder {
  const { provider, modelId } = splitModelRef(ref);
  async function embed(values: string[], signal: AbortSignal) {
    const config = providers.resolve(agentId, provider);
    if (config.kind === 'anthropic')
      throw new Fault('invalid', 'Anthropic has no embedding models. Choose another, or the built-in one.');
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const service = createOpenAICompatible({
      name: 'compatible',
      baseURL: config.baseUrl,
      apiKey: config.apiKey,
    });
    const abortSignal = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const { embeddings } = await Promise.resolve(
      service.embeddingModel(modelId).doEmbed({ values, abortSignal }),
    ).catch((error) => {
      throw explainFailure(error, config, clock.now());
    });
    const size = embeddings[0]?.length;
    if (embeddings.length !== values.length || !size || embeddings.some(({ length }) => length !== size))
      throw new Fault('provider', `${ref} did not answer with one vector for each text.`);
    return embeddings;
  }
  return { name: ref, batchSize: 64, relatedFrom: 0.3, isReady: true, embed };
}
