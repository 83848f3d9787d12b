import { compatible, type Dialect } from './dialect.ts';

/** Google's stand-in for the signature of a call that Gemini did not make. */
const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };

/** Through Google's OpenAI-compatible endpoint. Gemini 3 refuses a step whose first call has no signature. */
export const gemini: Dialect = {
  ...compatible,
  maxOutputTokens: 32_000,
  isClosed: () => true,
  idOf: (listed) => listed.replace(/^models\//, ''),
  async connect({ baseUrl, apiKey }, modelId) {
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    return createOpenAICompatible({
      name: 'google',
      baseURL: baseUrl,
      apiKey,
      includeUsage: true,
      transformRequestBody(body) {
        for (const { tool_calls: [first] = [] } of body.messages) if (first) first.extra_content ??= UNSIGNED;
        return body;
      },
    }).chatModel(modelId);
  },
};
