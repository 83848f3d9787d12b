import { isRequest, textOf } from '../conversations/stored-message.ts';
import { Fault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { clipBytes } from '../core/text.ts';
import { ModelFailure } from '../providers/failure.ts';
import type { Model } from '../providers/model.ts';
import type { BlobStore } from '../storage/blob-store.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { AgentContext } from './agent-context.ts';
import { composeSummary, messagesToFold, requestsIn, summaryPrompt } from './compaction.ts';
import type { Drafts } from './drafts.ts';
import { instructionsFor, type PromptSection } from './instructions.ts';
import { type CallDeps, meteredCall } from './metered-call.ts';
import { buildPrompt, imagesOf } from './prompt.ts';
import { toStoredReply } from './stored-reply.ts';
import { BYTES_PER_TOKEN, requestTokens, tokensIn, tokensOfTool } from './tokens.ts';
import { untilStored } from './until-stored.ts';

export interface StepDeps extends CallDeps {
  toolbox: Toolbox;
  sections: PromptSection[];
  drafts: Drafts;
  blobs: BlobStore;
}

const MAX_SUMMARY_TOKENS = 4000;
const MAX_OVERFLOWS = 6;

/** Makes a run's model calls: fits the conversation to the window, asks, and stores the reply. */
export class ModelStep {
  readonly #deps: StepDeps;
  readonly #context: AgentContext;
  readonly #signal: AbortSignal;
  readonly #images = new Map<string, string>();
  #showsImages = true;
  /** For a provider that says "too long" without saying how long. */
  #guessedWindow = Number.POSITIVE_INFINITY;

  constructor(deps: StepDeps, context: AgentContext, signal: AbortSignal) {
    this.#deps = deps;
    this.#context = context;
    this.#signal = signal;
  }

  windowOf(model: Model): number {
    return Math.min(this.#context.windowOf(model), this.#guessedWindow);
  }

  /** Adds one reply to the transcript, unless a budget card is raised first. */
  async take(): Promise<void> {
    const model = await this.#context.model();
    for (let overflows = 0; ; ) {
      try {
        return await this.#ask(model);
      } catch (error) {
        const remedy = error instanceof ModelFailure ? error.remedy : undefined;
        if (remedy?.type === 'shorten' && ++overflows <= MAX_OVERFLOWS)
          this.#narrow(model, remedy.contextTokens);
        else if (remedy?.type === 'drop-images' && this.#images.size > 0) this.#hideImages();
        else throw error;
      }
    }
  }

  async #ask(model: Model): Promise<void> {
    const { toolbox, sections, drafts } = this.#deps;
    const { agent, transcript, run, modelRef } = this.#context;
    const instructions = instructionsFor(agent, sections);
    const tools = toolbox.specsFor(agent);
    const fixedTokens = tokensIn(instructions) + tools.reduce((sum, tool) => sum + tokensOfTool(tool), 0);
    const window = this.windowOf(model);
    const maxOutputTokens = Math.min(model.maxOutputTokens, Math.floor(window / 5));
    const limit = window - maxOutputTokens;

    let inputTokens = requestTokens(fixedTokens, transcript.summary, transcript.live);
    // A second pass folds the last turn too, if keeping it was too much.
    for (let passes = 0; inputTokens > limit; passes++) {
      const canShrink =
        passes < 2 &&
        fixedTokens < limit &&
        transcript.live.some((message) => !isRequest(message) || message.runId !== run.id);
      if (!canShrink) {
        throw new Fault(
          'too_large',
          `The request and the bot's instructions need about ${inputTokens} tokens, and ${modelRef} has room for ${limit}. Shorten them, or send long text as a file.`,
        );
      }
      if (!(await this.#compact(model, window, limit - fixedTokens))) return;
      inputTokens = requestTokens(fixedTokens, transcript.summary, transcript.live);
    }

    await this.#loadImages();
    let id = newId('msg');
    const reply = await meteredCall(this.#deps, this.#context, {
      ...{ model, tools, inputTokens, maxOutputTokens, signal: this.#signal },
      prompt: buildPrompt(transcript, { instructions, model: modelRef, images: this.#images }),
      onDelta: (part, text) => drafts.extend(run.conversationId, id, part, text),
      onRetry: () => {
        drafts.drop(run.conversationId);
        id = newId('msg');
      },
    });
    if (!reply) return;
    if (reply.ending === 'filtered') throw new Fault('provider', `${modelRef} declined to answer.`);
    await this.#store(() => transcript.append(toStoredReply(reply, id, modelRef, transcript.live), id));
    drafts.close(run.conversationId);
  }

  /** False if a budget card was raised instead. */
  async #compact(model: Model, window: number, roomTokens: number): Promise<boolean> {
    const { transcript, run } = this.#context;
    const folded = messagesToFold(transcript.live, roomTokens, run.id);
    const record = transcript.summary ? [transcript.summary, ...folded] : folded;
    const maxOutputTokens = Math.min(MAX_SUMMARY_TOKENS, Math.ceil(roomTokens / 6));
    const prompt = summaryPrompt(record, Math.floor((window - maxOutputTokens) * 0.9));
    const request = {
      model,
      prompt,
      maxOutputTokens,
      inputTokens: tokensIn(JSON.stringify(prompt)),
      signal: this.#signal,
    };
    const reply = await meteredCall(this.#deps, this.#context, request);
    if (!reply) return false;

    const summary = composeSummary({
      summary: clipBytes(textOf(reply), maxOutputTokens * BYTES_PER_TOKEN),
      requests: requestsIn(record),
      runId: run.id,
      hasSucceeded: (runId) => (this.#deps.runs.find(runId)?.status ?? 'succeeded') === 'succeeded',
      roomTokens,
    });
    await this.#store(() =>
      transcript.append({ role: 'summary', ...summary, throughSeq: folded.at(-1)?.seq ?? 0 }),
    );
    return true;
  }

  #narrow(model: Model, stated: number | undefined): void {
    const { transcript } = this.#context;
    const window = this.windowOf(model);
    if (stated && stated < window) model.statedContextTokens = stated;
    else
      this.#guessedWindow = Math.floor(
        Math.min(window * 0.75, 4000 + requestTokens(0, transcript.summary, transcript.live)),
      );
  }

  #hideImages(): void {
    this.#showsImages = false;
    this.#images.clear();
  }

  async #loadImages(): Promise<void> {
    if (!this.#showsImages) return;
    const { transcript, run } = this.#context;
    for (const { blobId } of transcript.live.flatMap(imagesOf)) {
      if (!this.#images.has(blobId))
        this.#images.set(blobId, (await this.#deps.blobs.get(run, blobId)).toString('base64'));
    }
  }

  #store(write: () => void): Promise<void> {
    return untilStored(this.#deps, { runId: this.#context.run.id, signal: this.#signal }, write);
  }
}
