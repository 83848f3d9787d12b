import { PROVIDER_KINDS } from '@otterbot/shared';
import { compatible, type Dialect } from './dialect.ts';

/** People reach all sorts of servers as `openai` at another address. */
const isAtOpenAi = (baseUrl: string) => baseUrl === PROVIDER_KINDS.openai.defaultUrl;

export const openai: Dialect = {
  ...compatible,
  maxOutputTokens: 16_384,
  isClosed: ({ baseUrl }) => isAtOpenAi(baseUrl),
  async connect({ baseUrl, apiKey, api }, modelId) {
    const { createOpenAI } = await import('@ai-sdk/openai');
    const provider = createOpenAI({ baseURL: baseUrl, apiKey: apiKey ?? '' });
    const usesChat = api ? api === 'chat' : !isAtOpenAi(baseUrl);
    return usesChat ? provider.chat(modelId) : provider.responses(modelId);
  },
  // Or OpenAI would keep every conversation.
  callOptions: () => ({ openai: { store: false } }),
};
