import type { LanguageModelV4, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ProviderInput, ProviderKind } from '@otterbot/shared';

/** A provider with its address worked out. */
export type ProviderConfig = ProviderInput & { baseUrl: string };

export interface Kind {
  label: string;
  defaultUrl?: string;
  urlVariable?: string;
  /** Set for a hosted service, which cannot be used without a key. */
  keyVariable?: string;
  /** It runs on the owner's hardware, and costs nothing. */
  local?: true;
  /** For a model that the catalogue does not know. */
  contextTokens: number;
  maxOutputTokens: number;
  /** How many calls of background work it is sent at once. */
  concurrency: number;
  /** A good model to begin with, if the service lists it. */
  suggested?: string;
  headers(apiKey: string): Record<string, string>;
  /** Loads the provider's SDK on first use. */
  connect(config: ProviderConfig, modelId: string): Promise<LanguageModelV4>;
  callOptions?(modelId: string): SharedV4ProviderOptions;
  /** Marks a message as the end of a prefix to cache, where the service does not do that unasked. */
  cacheMark?: SharedV4ProviderOptions;
}

const OPENAI_URL = 'https://api.openai.com/v1';

const compatible = {
  contextTokens: 128_000,
  maxOutputTokens: 8192,
  concurrency: 128,
  headers: (apiKey) => ({ authorization: `Bearer ${apiKey}` }),
  async connect({ baseUrl, apiKey }, modelId) {
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    return createOpenAICompatible({
      name: 'compatible',
      baseURL: baseUrl,
      apiKey,
      includeUsage: true,
    }).chatModel(modelId);
  },
} satisfies Partial<Kind>;

const local = { ...compatible, local: true, contextTokens: 32_000, concurrency: 4 } as const;

export const KINDS: Record<ProviderKind, Kind> = {
  anthropic: {
    label: 'Anthropic',
    defaultUrl: 'https://api.anthropic.com/v1',
    urlVariable: 'ANTHROPIC_BASE_URL',
    keyVariable: 'ANTHROPIC_API_KEY',
    contextTokens: 200_000,
    maxOutputTokens: 32_000,
    concurrency: 128,
    suggested: 'claude-sonnet-5-5',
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
  },
  openai: {
    ...compatible,
    label: 'OpenAI',
    defaultUrl: OPENAI_URL,
    urlVariable: 'OPENAI_BASE_URL',
    keyVariable: 'OPENAI_API_KEY',
    maxOutputTokens: 16_384,
    suggested: 'gpt-5.5',
    async connect({ baseUrl, apiKey, api = baseUrl === OPENAI_URL ? 'responses' : 'chat' }, modelId) {
      const { createOpenAI } = await import('@ai-sdk/openai');
      const openai = createOpenAI({ baseURL: baseUrl, apiKey: apiKey ?? '' });
      return api === 'chat' ? openai.chat(modelId) : openai.responses(modelId);
    },
    // Or OpenAI would keep every conversation.
    callOptions: () => ({ openai: { store: false } }),
  },
  'openai-compatible': { ...compatible, label: 'The model server' },
  ollama: { ...local, label: 'Ollama', defaultUrl: 'http://127.0.0.1:11434/v1', urlVariable: 'OLLAMA_HOST' },
  lmstudio: {
    ...local,
    label: 'LM Studio',
    defaultUrl: 'http://127.0.0.1:1234/v1',
    urlVariable: 'LMSTUDIO_HOST',
  },
};
