import type { LanguageModelV4FunctionTool, LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { Clock } from '../core/clock.ts';
import type { Slots } from '../core/slots.ts';
import type { KnownFacts, Pricer } from './catalogue.ts';
import type { Client } from './dialects/dialect.ts';
import { explainFailure, ModelFailure, type ProviderError } from './failure.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';
import { readOpenReply } from './open-models/open-reply.ts';
import { listTools, STOP_AT, withToolsInPrompt } from './open-models/prompted-tools.ts';
import { type ModelReply, type OnDelta, readReply } from './reply-stream.ts';
import { Watchdog } from './watchdog.ts';

export interface ModelRequest {
  /** Begins with the instructions. */
  prompt: LanguageModelV4Prompt;
  tools?: LanguageModelV4FunctionTool[];
  maxOutputTokens: number;
  signal: AbortSignal;
  /** The provider has taken the request, and will bill for it. */
  onAccepted(): void;
  onDelta?: OnDelta;
}

interface Parts extends KnownFacts {
  config: ProviderConfig;
  client: Client;
  slots: Slots;
  clock: Clock;
  /** Its text is never searched for calls or thoughts. */
  isClosed?: boolean;
}

/** Tools' schemas may take this many bytes for each token of a local model's window: a little over half of it. */
const SCHEMA_BYTES_PER_TOKEN = 1.8;

/**
 * One model at one provider. It calls the AI SDK's provider interface directly: the loop, the retries
 * and the tools are ours, and `streamText` would validate the whole history again at every step.
 */
export class Model {
  /** Its window as far as we know beforehand. */
  readonly contextTokens: number;
  /** Its window as the provider gave it when it refused a request. */
  statedContextTokens = Number.POSITIVE_INFINITY;
  readonly maxOutputTokens: number;
  readonly price: Pricer;
  /** Shared by the models at one address. */
  readonly slots: Slots;
  readonly takesImages: boolean;
  readonly #parts: Parts;
  #tools: KnownFacts['tools'];

  constructor(parts: Parts) {
    this.#parts = parts;
    this.contextTokens = parts.contextTokens;
    this.maxOutputTokens = KINDS[parts.config.kind].maxOutputTokens;
    this.price = parts.price;
    this.slots = parts.slots;
    this.takesImages = parts.images ?? true;
    this.#tools = parts.tools;
  }

  /** What its instructions say of the tools, if their schemas cannot be passed to it or would crowd out the work. */
  listingOf(tools: LanguageModelV4FunctionTool[] = []): string | undefined {
    if (tools.length === 0 || this.#tools === 'native') return undefined;
    const window = Math.min(this.contextTokens, this.statedContextTokens);
    const isListed =
      this.#tools === 'prompt' ||
      (KINDS[this.#parts.config.kind].local &&
        JSON.stringify(tools).length > window * SCHEMA_BYTES_PER_TOKEN);
    return isListed ? listTools(tools) : undefined;
  }

  /** One attempt. Throws a `ModelFailure`, or the signal's reason. */
  async call(request: ModelRequest): Promise<ModelReply> {
    const { config, clock } = this.#parts;
    const listing = this.listingOf(request.tools);
    using watchdog = new Watchdog(KINDS[config.kind].label, KINDS[config.kind].silentMinutes);
    try {
      return await this.#stream(request, listing, watchdog);
    } catch (error) {
      request.signal.throwIfAborted();
      watchdog.signal.throwIfAborted();
      const failure = explainFailure(error as ProviderError, config, clock.now());
      if (failure.remedy.type !== 'tools-in-prompt') throw failure;
      if (listing || !request.tools?.length || this.#tools === 'native')
        throw new ModelFailure(failure.message, { type: 'none' });
      this.#tools = 'prompt';
    }
    return this.call(request);
  }

  async #stream(request: ModelRequest, listing: string | undefined, watchdog: Watchdog): Promise<ModelReply> {
    const { config, client, isClosed } = this.#parts;
    const { cacheMark, callOptions } = KINDS[config.kind];
    const prompt = listing ? withToolsInPrompt(request.prompt, listing) : request.prompt;
    const isCached = (index: number) => index === 0 || index === prompt.length - 1;
    const { stream } = await client.doStream({
      prompt: cacheMark
        ? prompt.map((message, index) =>
            isCached(index) ? { ...message, providerOptions: cacheMark } : message,
          )
        : prompt,
      ...(listing ? { stopSequences: STOP_AT } : { tools: request.tools }),
      maxOutputTokens: request.maxOutputTokens,
      providerOptions: callOptions?.(client.modelId),
      // A signal of its own, so that the listeners of many calls do not pile up on the run's.
      abortSignal: AbortSignal.any([request.signal, watchdog.signal]),
    });
    request.onAccepted();
    return listing || !isClosed
      ? readOpenReply(stream, request, watchdog.hear)
      : readReply(stream, request.onDelta, watchdog.hear);
  }
}
