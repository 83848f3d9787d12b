import type { LanguageModelV4FunctionTool, LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { Clock } from '../core/clock.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { TokenUse } from '../providers/catalogue.ts';
import { ModelFailure } from '../providers/failure.ts';
import type { Model } from '../providers/model.ts';
import type { ModelReply, OnDelta } from '../providers/reply-stream.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Budgets } from '../usage/budgets.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import type { AgentContext } from './agent-context.ts';
import { refuseIfServed } from './served.ts';
import { tokensIn } from './tokens.ts';
import { untilStored } from './until-stored.ts';

export interface CallDeps {
  usage: UsageLedger;
  budgets: Budgets;
  runs: RunStore;
  secrets: SecretsStore;
  clock: Clock;
}

type Payer = Pick<AgentContext, 'run' | 'agent' | 'modelRef'>;

export interface MeteredRequest {
  model: Model;
  prompt: LanguageModelV4Prompt;
  tools?: LanguageModelV4FunctionTool[];
  inputTokens: number;
  maxOutputTokens: number;
  signal: AbortSignal;
  /** Not worth a card if the budget has no room for it. */
  isOptional?: boolean;
  /** A failure that may pass is thrown early, for another model to take over. */
  hasFallback?: boolean;
  onDelta?: OnDelta;
  /** What was streamed so far will not be finished. */
  onRetry?(): void;
}

const FIRST_RETRY_MS = 500;
const MAX_RETRY_AFTER_MS = 3_600_000;
const BEFORE_FALLBACK = { attempts: 2, waitMs: 5000 };

/** Calls the model within the run's budget, trying again while that may help. Undefined if a budget card is in the way. */
export async function meteredCall(
  deps: CallDeps,
  payer: Payer,
  request: MeteredRequest,
): Promise<ModelReply | undefined> {
  const { runs, secrets, clock } = deps;
  // Housekeeping after a run is the owner's own, and answers nobody.
  if (!payer.run.finishedAt) refuseIfServed(runs, payer.run, payer.modelRef);
  for (let attempt = 1; ; attempt++) {
    try {
      return await inTurn(deps, payer, request);
    } catch (error) {
      if (!(error instanceof ModelFailure) || error.remedy.type !== 'retry') throw error;
      request.onRetry?.();
      const { attempts, afterMs = FIRST_RETRY_MS * 2 ** (attempt - 1) } = error.remedy;
      const seconds = Math.ceil(afterMs / 1000);
      if (request.hasFallback && (attempt >= BEFORE_FALLBACK.attempts || afterMs > BEFORE_FALLBACK.waitMs))
        throw error;
      if (afterMs > MAX_RETRY_AFTER_MS)
        throw new ModelFailure(`${error.message}, and asks to wait ${seconds} s.`, error.remedy);
      if (attempt >= attempts)
        throw new ModelFailure(`${error.message}. Tried ${attempt} times.`, error.remedy);
      runs.explainDelay(payer.run.id, secrets.redact(`${error.message}; trying again in ${seconds} s`));
      await clock.sleep(afterMs, request.signal);
      runs.explainDelay(payer.run.id, undefined);
    }
  }
}

/** The owner's own chat goes straight to the provider. All else queues for it. */
function inTurn(deps: CallDeps, payer: Payer, request: MeteredRequest): Promise<ModelReply | undefined> {
  const { id, kind, finishedAt } = payer.run;
  if (kind === 'chat' && !finishedAt) return attemptCall(deps, payer, request);
  let hasQueued = false;
  const call = () => {
    if (hasQueued) deps.runs.explainDelay(id, undefined);
    return attemptCall(deps, payer, request);
  };
  return request.model.slots.run(call, request.signal, () => {
    hasQueued = true;
    deps.runs.explainDelay(id, `Queued for ${payer.modelRef}, which is at its limit of calls at once`);
  });
}

async function attemptCall(
  deps: CallDeps,
  payer: Payer,
  request: MeteredRequest,
): Promise<ModelReply | undefined> {
  const { model, inputTokens, onDelta } = request;
  const charge = (use: TokenUse) => ({ ...use, dollars: model.price(use) });
  // At the dearest rate: all of the input written to the cache.
  const atMost = (outputTokens: number) =>
    charge({ inputTokens, cachedTokens: 0, cacheWriteTokens: inputTokens, outputTokens });
  const size = {
    inputTokens,
    maxOutputTokens: request.maxOutputTokens,
    cost: (tokens: number) => atMost(tokens).dollars,
  };
  const allow = () => deps.budgets.allow(payer.run, payer.agent, size, request.isOptional);
  let allowance = allow();
  for (; allowance === 'busy'; allowance = allow()) await deps.usage.nextSettlement(request.signal);
  if (allowance === 'over') return undefined;
  const maxOutputTokens = allowance.outputTokens;

  using reservation = deps.usage.reserve(payer.run, payer.modelRef, atMost(maxOutputTokens));
  let accepted = false;
  let streamed = '';
  let reply: ModelReply | undefined;
  try {
    reply = await model.call({
      ...request,
      maxOutputTokens,
      onAccepted: () => {
        accepted = true;
      },
      onDelta: (part, text) => {
        streamed += text;
        onDelta?.(part, text);
      },
    });
    return reply;
  } finally {
    // A stream that broke off, or that gave no figures, is booked at our estimate.
    const written = () => tokensIn(reply ? JSON.stringify(reply.parts) : streamed);
    const use = reply?.use ?? { inputTokens, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: written() };
    await untilStored(deps, { runId: payer.run.id, signal: request.signal }, () =>
      accepted ? reservation.settle(charge(use)) : reservation.release(),
    );
  }
}
