import type {
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { createPace } from '../core/pace.ts';
import type { TokenUse } from './catalogue.ts';

export type StreamedPart = { providerData?: SharedV4ProviderOptions } & (
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'tool-call'; wireId: string; tool: string; json: string }
);

export interface ModelReply {
  parts: StreamedPart[];
  /** `made-up`: it wrote a tool's result in place of a call, and was cut off there. */
  ending: 'complete' | 'cut-short' | 'filtered' | 'made-up';
  /** Undefined if the provider did not say. */
  use?: TokenUse;
}

export type OnDelta = (part: 'text' | 'reasoning', text: string) => void;
export type OnEvent = (event: LanguageModelV4StreamPart) => void;

function toTokenUse({ inputTokens, outputTokens, raw }: LanguageModelV4Usage): TokenUse | undefined {
  if (!inputTokens.total) return undefined;
  const cachedTokens = inputTokens.cacheRead ?? 0;
  const cacheWriteTokens = inputTokens.cacheWrite ?? 0;
  return {
    inputTokens: Math.max(inputTokens.total, cachedTokens + cacheWriteTokens),
    cachedTokens,
    cacheWriteTokens,
    // Gemini bills for thinking, and counts it only in the total.
    outputTokens: Math.max(outputTokens.total ?? 0, Number(raw?.total_tokens ?? 0) - inputTokens.total),
  };
}

/** Gathers a stream into one reply. It throws unless the provider said that it had finished. */
export async function readReply(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  onDelta?: OnDelta,
  onEvent?: OnEvent,
): Promise<ModelReply> {
  const parts: StreamedPart[] = [];
  const blocks = new Map<string, Extract<StreamedPart, { text: string }>>();
  let reply: ModelReply | undefined;
  // A burst of chunks would otherwise be parsed, and sent to every client, with no turn for anyone else.
  const pace = createPace();

  for await (const event of stream) {
    onEvent?.(event);
    await pace();
    switch (event.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = event.type.startsWith('text') ? 'text' : 'reasoning';
        const key = `${type} ${event.id}`;
        const block = blocks.get(key) ?? { type, text: '' };
        if (!blocks.has(key)) parts.push(block);
        blocks.set(key, block);
        block.providerData = event.providerMetadata ?? block.providerData;
        if ('delta' in event && event.delta) {
          block.text += event.delta;
          onDelta?.(type, event.delta);
        }
        if (event.type.endsWith('end')) blocks.delete(key);
        break;
      }
      case 'tool-call': {
        const { toolCallId, toolName, input, providerMetadata } = event;
        parts.push({
          type: 'tool-call',
          wireId: toolCallId,
          tool: toolName,
          json: input,
          providerData: providerMetadata,
        });
        break;
      }
      case 'error':
        throw typeof event.error === 'object' ? event.error : new Error(String(event.error));
      case 'finish': {
        const { unified, raw } = event.finishReason;
        if (unified === 'error' || unified === 'interrupted' || (unified === 'other' && !raw)) break;
        const ending =
          unified === 'length' ? 'cut-short' : unified === 'content-filter' ? 'filtered' : 'complete';
        reply = { parts, ending, use: toTokenUse(event.usage) };
      }
    }
  }
  if (!reply) throw new Error('the stream ended early');
  return reply;
}
