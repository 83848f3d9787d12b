import { type FoundProvider, type ModelList, ProviderKind } from '@otterbot/shared';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { completeConfig } from './config.ts';
import { explainFailure, type ProviderError } from './failure.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';

const Listing = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
const NOT_FOR_CHAT = /embed|rerank|whisper|tts|dall-e|moderation/i;

export async function listModels(config: ProviderConfig, timeoutMs = 10_000): Promise<ModelList> {
  const { headers, suggested } = KINDS[config.kind];
  const fail = (error: ProviderError) => explainFailure(error, config, new Date());
  // Anthropic gives 20 at a time unless it is asked for more.
  const response = await fetch(
    `${config.baseUrl}/models${config.kind === 'anthropic' ? '?limit=1000' : ''}`,
    {
      headers: config.apiKey ? headers(config.apiKey) : {},
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    },
  ).catch((error) => {
    throw error.name === 'TimeoutError'
      ? new Fault('provider', `${config.baseUrl} did not answer.`)
      : fail(error);
  });
  const body = await response.json().catch(() => undefined);
  if (!response.ok) {
    const said = z.object({ error: z.object({ message: z.string() }) }).safeParse(body).data?.error.message;
    throw fail({ statusCode: response.status, message: said ?? response.statusText });
  }
  const listing = Listing.safeParse(body).data;
  if (!listing) throw new Fault('provider', `${config.baseUrl}/models did not answer with a list of models.`);
  const models = (listing.data ?? []).map(({ id }) => id);
  return {
    models,
    suggested: models.find((id) => id === suggested) ?? models.find((id) => !NOT_FOR_CHAT.test(id)),
  };
}

/** Keys in the environment first, then model servers on this machine. No hosted service is contacted. */
export async function discoverProviders(env: NodeJS.ProcessEnv): Promise<FoundProvider[]> {
  const searches = ProviderKind.options.map(async (kind): Promise<FoundProvider[]> => {
    const { keyVariable, local, suggested } = KINDS[kind];
    if (keyVariable) return env[keyVariable]?.trim() ? [{ kind, source: keyVariable, suggested }] : [];
    if (!local) return [];
    const config = completeConfig({ kind }, env);
    const list = await listModels(config, 1500).catch(() => undefined);
    return list ? [{ kind, baseUrl: config.baseUrl, source: config.baseUrl, suggested: list.suggested }] : [];
  });
  return (await Promise.all(searches)).flat();
}
