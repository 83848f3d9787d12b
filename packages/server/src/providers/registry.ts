import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type ModelFacts, type ModelList, type ProviderInput, splitModelRef } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Slots } from '../core/slots.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { lookUpModel } from './catalogue.ts';
import { completeConfig } from './config.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';
import { Model } from './model.ts';
import { type Place, placeOf } from './place.ts';
import type { ProviderStore } from './provider-store.ts';

interface Deps {
  providers: ProviderStore;
  secrets: SecretsStore;
  env: NodeJS.ProcessEnv;
  clock: Clock;
}

/** A provider that a feature serves itself. */
export interface ModelSource {
  model(modelId: string): Promise<Model>;
  list(): Promise<ModelList>;
  isLocal?: boolean;
}

interface Loaded {
  model: Model;
  said?: ModelFacts;
}

/** A local server may be restarted at any time with another window or model. */
const LOCAL_FRESH_MS = 60_000;
const HOSTED_FRESH_MS = 6 * 3_600_000;

/** Node compiles `fetch` on first use. On top of the rest of a first call, that would hold up the server for 80 ms. */
async function loadFetch(): Promise<void> {
  await sleep(0);
  void new Response('').body;
  await sleep(0);
}

/** Turns a reference, `PROVIDER/MODEL`, into a model that can be called. */
export class ModelRegistry {
  readonly #deps: Deps;
  readonly #models = new Map<string, { loaded: Promise<Loaded>; staleAt: number }>();
  readonly sources = new Map<string, ModelSource>();
  readonly #slots = new Map<string, Slots>();

  constructor(deps: Deps) {
    this.#deps = deps;
    for (const { keyVariable } of Object.values(KINDS))
      deps.secrets.guard(keyVariable && deps.env[keyVariable]?.trim());
  }

  /** `provider`, if given, serves in place of the one that the reference names. */
  resolve(agentId: string, ref: string, provider?: ProviderInput): Promise<Model> {
    const { provider: name, modelId } = splitModelRef(ref);
    const source = provider ? undefined : this.sources.get(name);
    if (source) return source.model(modelId);
    const config = this.#configOf(agentId, name, provider);
    this.#deps.secrets.guard(config.apiKey);
    const key = JSON.stringify([config, modelId]);
    const known = this.#models.get(key);
    const now = this.#deps.clock.now().getTime();
    if (known && now < known.staleAt) return known.loaded.then(({ model }) => model);
    const { describe, local } = KINDS[config.kind];
    const loaded = this.#load(config, modelId, known?.loaded);
    const freshMs = describe ? (local ? LOCAL_FRESH_MS : HOSTED_FRESH_MS) : Number.POSITIVE_INFINITY;
    this.#models.set(key, { loaded, staleAt: now + freshMs });
    loaded.catch(() => this.#models.delete(key));
    return loaded.then(({ model }) => model);
  }

  /** It contacts nothing. */
  placeOf(agentId: string, ref: string, provider?: ProviderInput): Place {
    const { provider: name, modelId } = splitModelRef(ref);
    const source = provider ? undefined : this.sources.get(name);
    if (source) return { type: source.isLocal ? 'local' : 'hosted' };
    return placeOf(this.#configOf(agentId, name, provider), modelId);
  }

  #configOf(agentId: string, name: string, provider?: ProviderInput): ProviderConfig {
    return provider ? completeConfig(provider, this.#deps.env) : this.#deps.providers.resolve(agentId, name);
  }

  /** Keeps the `earlier` model, and what it has learnt from refusals, unless the provider now says something else. */
  async #load(config: ProviderConfig, modelId: string, earlier?: Promise<Loaded>): Promise<Loaded> {
    const kind = KINDS[config.kind];
    // If it cannot be asked, the call itself will say why.
    const said = await kind.describe?.(config, modelId).catch(() => undefined);
    const kept = await earlier;
    if (kept && (!said || isDeepStrictEqual(said, kept.said))) return kept;

    await loadFetch();
    const facts = await lookUpModel(config, modelId, said);
    const client = await kind.connect(config, modelId, facts.contextTokens);
    const { baseUrl, concurrency = kind.concurrency } = config;
    const key = `${baseUrl} ${concurrency}`;
    const slots = this.#slots.get(key) ?? new Slots(concurrency);
    this.#slots.set(key, slots);
    const isClosed = kind.isClosed?.(config);
    return { said, model: new Model({ config, client, slots, isClosed, ...facts, clock: this.#deps.clock }) };
  }
}
