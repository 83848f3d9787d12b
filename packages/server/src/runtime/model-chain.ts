import { Fault } from '../core/errors.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import { ModelFailure, type Remedy } from '../providers/failure.ts';
import type { Model } from '../providers/model.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { AgentContext, ContextDeps } from './agent-context.ts';

export interface ChainDeps extends Pick<ContextDeps, 'models' | 'clock'> {
  notices: NoticeBoard;
  secrets: SecretsStore;
}

export interface Choice {
  modelRef: string;
  model: Model;
  /** Another model can be tried, so this one is not waited for. */
  hasFallback?: boolean;
}

const isUnanswered = (error: unknown): error is ModelFailure =>
  error instanceof ModelFailure && (error.remedy.type === 'none' || error.remedy.type === 'retry');

/**
 * A run's chat model and its fallbacks. What moves to another model is one call that stored nothing, so
 * no action or reply is repeated. The run stays with the model that answered until it next waits.
 */
export class ModelChain {
  readonly #deps: ChainDeps;
  readonly #context: AgentContext;
  #fallback?: Choice;

  constructor(deps: ChainDeps, context: AgentContext) {
    this.#deps = deps;
    this.#context = context;
  }

  async current(): Promise<Choice> {
    return this.#fallback ?? this.#chat();
  }

  async use(ask: (choice: Choice) => Promise<void>): Promise<void> {
    const { modelRef: chat, agent } = this.#context;
    // A model that was named for this one request has no stand-in.
    const fallbacks = chat === agent.models.chat ? (agent.models.fallbacks ?? []) : [];
    if (fallbacks.length === 0) return ask(await this.#chat());

    const failures = new Map<string, string>();
    let mayRecover: Choice | undefined;
    let lastRemedy: Remedy = { type: 'none' };
    const answers = async (choice: Choice, hasFallback: boolean) => {
      try {
        await ask({ ...choice, hasFallback });
      } catch (error) {
        if (!isUnanswered(error)) throw error;
        failures.set(choice.modelRef, error.message);
        lastRemedy = error.remedy;
        if (error.remedy.type === 'retry') mayRecover ??= choice;
        return false;
      }
      this.#settleOn(choice, failures.get(chat));
      return true;
    };
    for (const ref of new Set([this.#fallback?.modelRef ?? chat, chat, ...fallbacks])) {
      const choice = ref === chat ? await this.#chat() : await this.#standIn(ref);
      if (typeof choice === 'string') failures.set(ref, choice);
      else if (await answers(choice, true)) return;
    }
    // With nowhere left to go, a rate limit is worth waiting for after all.
    if (mayRecover && (await answers(mayRecover, false))) return;
    const reasons = [...failures].map(([ref, reason]) => `${ref}: ${reason}`);
    throw new ModelFailure(['No model could answer.', ...reasons].join('\n'), lastRemedy);
  }

  async #chat(): Promise<Choice> {
    return { modelRef: this.#context.modelRef, model: await this.#context.model() };
  }

  /** Or why it cannot stand in. */
  async #standIn(modelRef: string): Promise<Choice | string> {
    try {
      if (this.#context.keepsFrom(modelRef))
        return 'Not tried, since it may be in the cloud and this bot is local. Allow that in Studio > Models.';
      return { modelRef, model: await this.#deps.models.resolve(this.#context.agent.id, modelRef) };
    } catch (error) {
      if (error instanceof Fault) return error.message;
      throw error;
    }
  }

  #settleOn(choice: Choice, cause: string | undefined): void {
    const { notices, secrets, clock } = this.#deps;
    const { agent, modelRef: chat } = this.#context;
    this.#fallback = choice.modelRef === chat ? undefined : choice;
    if (!this.#fallback || !cause) return;
    const day = clock.now().toISOString().slice(0, 10);
    notices.post(`fallback ${agent.id} ${choice.modelRef} ${day}`, {
      tone: 'trouble',
      agentId: agent.id,
      title: `${agent.name} fell back to ${choice.modelRef}`,
      text: secrets.redact(`${chat} failed: ${cause}`, agent.id),
    });
  }
}
