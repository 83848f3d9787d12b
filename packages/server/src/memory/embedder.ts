import { splitModelRef } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { explainFailure } from '../providers/failure.ts';
import type { ProviderStore } from '../providers/provider-store.ts';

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
