import type { Agent } from '@otterbot/shared';
import type { Overrides } from '../conversations/agent-schema.ts';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Model } from '../providers/model.ts';
import { couldLeave } from '../providers/place.ts';
import type { ModelRegistry } from '../providers/registry.ts';
import { heldTo } from '../tools/policy.ts';
import { Transcript } from './transcript.ts';

export interface ContextDeps {
  profiles: ProfileStore;
  conversations: ConversationStore;
  models: ModelRegistry;
  clock: Clock;
}

/** Past this a request costs more than its history is worth, so a larger window is used only if the profile says so. */
const USUAL_WINDOW = 200_000;

/** Whether a model is out of bounds, since the run's own is local and the owner has not allowed the cloud. */
export function keepsFrom(models: ModelRegistry, agent: Agent, overrides: Overrides, ref: string): boolean {
  if (agent.models.allowCloud) return false;
  const own = models.placeOf(agent.id, overrides.model ?? agent.models.chat, overrides.provider);
  return couldLeave(own, models.placeOf(agent.id, ref));
}

/** An agent as one awake run has it: its profile, its conversation, its folder and its model. */
export class AgentContext {
  readonly run: RunRow;
  readonly transcript: Transcript;
  readonly #deps: ContextDeps;
  readonly #overrides: Overrides;

  constructor(deps: ContextDeps, run: RunRow) {
    this.run = run;
    this.transcript = new Transcript(deps, run);
    this.#deps = deps;
    this.#overrides = deps.conversations.overrides(run);
  }

  /** As its files now stand, so that an edit takes effect at the next step. */
  get agent(): Agent {
    const { profiles } = this.#deps;
    const agent = profiles.get(this.run.agentId);
    const askers = this.#overrides.askedBy?.filter((id) => id !== agent.id && profiles.has(id));
    if (!askers?.length) return agent;
    return { ...agent, policy: askers.map((id) => profiles.get(id).policy).reduce(heldTo, agent.policy) };
  }

  get folder(): string {
    return this.#overrides.folder ?? this.agent.workingFolder;
  }

  get modelRef(): string {
    return this.#overrides.model ?? this.agent.models.chat;
  }

  model(): Promise<Model> {
    return this.#deps.models.resolve(this.run.agentId, this.modelRef, this.#overrides.provider);
  }

  keepsFrom(ref: string): boolean {
    return keepsFrom(this.#deps.models, this.agent, this.#overrides, ref);
  }

  /** How many tokens a request and its reply may take. */
  windowOf(model: Model): number {
    const assumed = this.agent.limits.contextTokens ?? Math.min(model.contextTokens, USUAL_WINDOW);
    return Math.min(assumed, model.statedContextTokens);
  }
}
