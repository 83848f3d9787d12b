import type { Dialect } from './dialect.ts';

export const anthropic: Dialect = {
  contextTokens: 200_000,
  maxOutputTokens: 32_000,
  concurrency: 128,
  silentMinutes: 15,
  isClosed: () => true,
  addsVersion: true,
  noEmbeddings: true,
  // It gives 20 at a time unless it is asked for more.
  listPath: '/models?limit=1000',
  headers: (apiKey) => ({ 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }),
  async connect({ baseUrl, apiKey }, modelId) {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ baseURL: baseUrl, apiKey: apiKey ?? '' }).languageModel(modelId);
  },
  // These models refuse earlier thinking once the prefix has changed, as it does at a compaction.
  callOptions: (modelId) => ({
    anthropic: /(opus|sonnet)-5-[56]|fable-5-[12]/.test(modelId)
      ? { thinking: { blockBinding: { prefixMismatchBehavior: 'drop_block' } } }
      : {},
  }),
  cacheMark: { anthropic: { cacheControl: { type: 'ephemeral' } } },
};
