import { splitModelRef } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import { lookUpModel } from '../providers/catalogue.ts';
import { explainFailure } from '../providers/failure.ts';
import { KINDS, type ProviderConfig } from '../providers/kinds.ts';
import type { ProviderStore } from '../providers/provider-store.ts';
import { tokensIn } from '../runtime/tokens.ts';
import type { Budgets } from '../usage/budgets.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import type { Embedder } from './embedder.ts';

export interface ProviderEmbedderDeps {
  profiles: ProfileStore;
  providers: ProviderStore;
  budgets: Budgets;
  usage: UsageLedger;
  clock: Clock;
}

const TIMEOUT_MS = 120_000;

async function embeddingModel({ baseUrl, apiKey }: ProviderConfig, modelId: string) {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ name: 'compatible', baseURL: baseUrl, apiKey }).embeddingModel(modelId);
}

/**
 * A provider's model, by OpenAI's protocol for embeddings, which the local servers speak too. Each call is
 * booked to the agent and held by the daily budgets. It raises no card, since search can go by words.
 */
export function providerEmbedder(deps: ProviderEmbedderDeps, agentId: string, ref: string): Embedder {
  const { profiles, providers, budgets, usage, clock } = deps;
  const { provider, modelId } = splitModelRef(ref);

  async function embed(values: string[], signal: AbortSignal) {
    const config = providers.resolve(agentId, provider);
    const { label, noEmbeddings } = KINDS[config.kind];
    if (noEmbeddings)
      throw new Fault('invalid', `${label} has no embedding models. Choose another, or the built-in one.`);
    const model = await embeddingModel(config, modelId);
    const { price } = await lookUpModel(config, modelId);
    const charge = (inputTokens: number) => {
      const use = { inputTokens, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
      return { ...use, dollars: price(use) };
    };
    const estimate = charge(values.reduce((sum, text) => sum + tokensIn(text), 0));
    const call = { inputTokens: estimate.inputTokens, maxOutputTokens: 0, cost: () => estimate.dollars };
    const allow = () => budgets.allow({ agentId }, profiles.get(agentId), call);
    let allowance = allow();
    for (; allowance === 'busy'; allowance = allow()) await usage.nextSettlement(signal);
    if (allowance === 'over')
      throw new Fault('forbidden', `Today's budget has no room for ${ref}. Raise it, or wait for tomorrow.`);

    using reservation = usage.reserve({ agentId }, ref, estimate);
    const abortSignal = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const reply = await Promise.resolve(model.doEmbed({ values, abortSignal })).catch((error) => {
      // A call that we gave up on may be billed all the same.
      if (abortSignal.aborted) reservation.settle(estimate);
      else reservation.release();
      throw explainFailure(error, config, clock.now());
    });
    reservation.settle(reply.usage?.tokens ? charge(reply.usage.tokens) : estimate);

    const { embeddings } = reply;
    const size = embeddings[0]?.length;
    if (embeddings.length !== values.length || !size || embeddings.some(({ length }) => length !== size))
      throw new Fault('provider', `${ref} did not answer with one vector for each text.`);
    return embeddings;
  }
  return { name: ref, batchSize: 64, relatedFrom: 0.3, isReady: true, embed };
}
