import type { LanguageModelV4, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ModelFacts, ProviderInput } from '@otterbot/shared';
import type { z } from 'zod';
import { patientFetch } from './patient-fetch.ts';

/** A provider with its address worked out. */
export type ProviderConfig = ProviderInput & { baseUrl: string };

export type Client = Pick<LanguageModelV4, 'modelId' | 'doStream'>;

/** How a kind of provider is spoken to. */
export interface Dialect {
  /** For a model that neither the provider nor the catalogue describes. */
  contextTokens: number;
  maxOutputTokens: number;
  /** How many calls of background work it is sent at once. */
  concurrency: number;
  /** How long a call may go without a word. Pings do not count, since a stuck provider goes on sending them. */
  silentMinutes: number;
  headers(apiKey: string): Record<string, string>;
  /** Loads the provider's SDK on first use. */
  connect(config: ProviderConfig, modelId: string, contextTokens: number): Promise<Client>;
  /** Asks the provider about one of its models. */
  describe?(config: ProviderConfig, modelId: string): Promise<ModelFacts>;
  /** Where it lists its models, and refuses a wrong key, if not at `/models`. */
  listPath?: string;
  /** The name by which a model is called, if it is listed under another. */
  idOf?(listed: string): string;
  /** Its own SDK adds `/v1` to any address, so people give a gateway's without that. */
  addsVersion?: true;
  callOptions?(modelId: string): SharedV4ProviderOptions;
  /** Marks a message as the end of a prefix to cache, where the service does not do that unasked. */
  cacheMark?: SharedV4ProviderOptions;
  /** Whether it serves only its maker's own models, whose text is never searched for calls or thoughts. */
  isClosed?(config: ProviderConfig): boolean;
  noEmbeddings?: true;
}

const connectBy =
  (fetch?: typeof patientFetch): Dialect['connect'] =>
  async ({ baseUrl, apiKey }, modelId) => {
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const settings = { name: 'compatible', baseURL: baseUrl, apiKey, includeUsage: true, fetch };
    return createOpenAICompatible(settings).chatModel(modelId);
  };

/** OpenAI's Chat Completions, which the others build on. */
export const compatible: Dialect = {
  contextTokens: 128_000,
  maxOutputTokens: 8192,
  concurrency: 128,
  silentMinutes: 15,
  headers: (apiKey) => ({ authorization: `Bearer ${apiKey}` }),
  connect: connectBy(),
};

export const local: Dialect = {
  ...compatible,
  contextTokens: 32_000,
  concurrency: 4,
  silentMinutes: 60,
  connect: connectBy(patientFetch),
};

/** A request to a path from the provider's address: `../props` is beside `/v1`. With a body it is a POST. */
export function request(
  { baseUrl, apiKey }: ProviderConfig,
  path: string,
  body?: object,
  signal?: AbortSignal,
) {
  return patientFetch(new URL(path, `${baseUrl}/`), {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'content-type': 'application/json', ...(apiKey && compatible.headers(apiKey)) },
    redirect: 'error',
    signal: signal ?? AbortSignal.timeout(5000),
  });
}

export async function ask<Reply>(
  config: ProviderConfig,
  path: string,
  reply: z.ZodType<Reply>,
  body?: object,
) {
  return reply.parse(await (await request(config, path, body)).json());
}
