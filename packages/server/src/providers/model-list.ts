import { type FoundProvider, type ModelList, ProviderKind } from '@otterbot/shared';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { completeConfig } from './config.ts';
import { explainFailure, type ProviderError } from './failure.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';

const Listing = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
const NOT_FOR_CHAT = /embed|rerank|whisper|orpheus|guard|tts|dall-e|moderation/i;

export async function listModels(config: ProviderConfig, timeoutMs = 10_000): Promise<ModelList> {
  const { headers, idOf, suggested, listPath = '/models' } = KINDS[config.kind];
  const fail = (error: ProviderError) => explainFailure(error, config, new Date());
  const response = await fetch(`${config.baseUrl}${listPath}`, {
    headers: config.apiKey ? headers(config.apiKey) : {},
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error) => {
    throw error.name === 'TimeoutError'
      ? new Fault('provider', `${config.baseUrl} did not answer.`)
      : fail(error);
  });
  const body = await response.json().catch(() => undefined);
  if (!response.ok) {
    throw fail({
      statusCode: response.status,
      message: response.statusText,
      responseBody: JSON.stringify(body),
    });
  }
  const listing = Listing.safeParse(body).data;
  if (!listing) throw new Fault('provider', `${config.baseUrl}/models did not answer with a list of models.`);
  const models = (listing.data ?? []).map(({ id }) => idOf?.(id) ?? id);
  return {
    models,
    suggested: models.find((id) => id === suggested) ?? models.find((id) => !NOT_FOR_CHAT.test(id)),
  };
}

/** Keys in the environment first, then model servers on this machine. No hosted service is contacted. */
export async function discoverProviders(env: NodeJS.ProcessEnv): Promise<FoundProvider[]> {
  const searches = ProviderKind.options.map(async (kind): Promise<FoundProvider[]> => {
    const { keyVariable, urlVariable, local, suggested } = KINDS[kind];
    if (keyVariable) return env[keyVariable]?.trim() ? [{ kind, source: keyVariable, suggested }] : [];
    // The ports of llama.cpp and vLLM, 8080 and 8000, are more often something else's.
    if (!local || !urlVariable) return [];
    const config = completeConfig({ kind }, env);
    const list = await listModels(config, 1500).catch(() => undefined);
    return list ? [{ kind, baseUrl: config.baseUrl, source: config.baseUrl, suggested: list.suggested }] : [];
  });
  return (await Promise.all(searches)).flat();
}
