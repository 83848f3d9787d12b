import { setImmediate } from 'node:timers/promises';
import type { MemoryStatus } from '@otterbot/shared';
import { toFault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { createPace } from '../core/pace.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { BuiltinEmbedder } from './builtin/builtin-embedder.ts';
import { type Embedder, embedAll } from './embedder.ts';
import { Progress } from './progress.ts';
import { type ProviderEmbedderDeps, providerEmbedder } from './provider-embedder.ts';
import type { Vector } from './search/vectors.ts';
import { spokenText } from './search/word-index.ts';
import type { Stores } from './stores.ts';

export interface IndexerDeps extends ProviderEmbedderDeps {
  secrets: SecretsStore;
  events: Events;
  env: NodeJS.ProcessEnv;
}

/** After a failure the model is left alone for this long, so that searches do not wait on it. */
const REST_MS = 60_000;
/** For a search. It allows for loading the built-in model. */
const QUERY_WAIT_MS = 8000;

/** Keeps each agent's vectors up with its memories and its model. The backlog is rows, so a restart goes on. */
export class Indexer {
  readonly #deps: IndexerDeps;
  readonly #stores: Stores;
  readonly #builtin: BuiltinEmbedder;
  readonly #closing = new AbortController();
  readonly #jobs = new Map<string, AbortController>();
  readonly #failures = new Map<string, { problem: string; at: number }>();
  readonly #progress: Progress;

  constructor(deps: IndexerDeps, stores: Stores) {
    this.#deps = deps;
    this.#stores = stores;
    this.#progress = new Progress(deps.clock);
    this.#builtin = new BuiltinEmbedder({ ...deps, signal: this.#closing.signal, onProgress: this.#changed });
  }

  embedderOf(agentId: string): Embedder {
    const ref = this.#deps.profiles.get(agentId).models.embedding;
    return ref ? providerEmbedder(this.#deps, agentId, ref) : this.#builtin;
  }

  status(agentId: string): MemoryStatus {
    this.catchUp(agentId);
    const store = this.#stores.ifUsed(agentId);
    const model = this.#deps.profiles.get(agentId).models.embedding;
    return {
      count: store?.outline.count ?? 0,
      waiting: store?.vectors.waiting ?? 0,
      model,
      download: model ? undefined : this.#builtin.download,
      problem: this.#failures.get(agentId)?.problem,
    };
  }

  /** Starts embedding what is waiting, which is everything if the agent's model has changed. */
  catchUp(agentId: string): void {
    const vectors = this.#stores.ifUsed(agentId)?.vectors;
    if (!vectors || this.#closing.signal.aborted) return;
    const embedder = this.embedderOf(agentId);
    if (vectors.model !== embedder.name) this.#startOver(agentId);
    else if (!this.#jobs.has(agentId) && !this.#isResting(agentId) && vectors.next(1).length > 0)
      void this.#work(agentId, embedder);
  }

  /** Makes both indexes afresh: that of words before it resolves, and the vectors in the background. */
  async rebuild(agentId: string): Promise<void> {
    const pace = createPace();
    for (let seq: number | undefined = 0; seq !== undefined; await pace())
      seq = this.#stores.ifUsed(agentId)?.words.rebuildAfter(seq);
    if (this.#stores.ifUsed(agentId)) this.#startOver(agentId);
  }

  #startOver(agentId: string): void {
    this.stop(agentId);
    this.#stores.setBehind(agentId, true);
    this.#stores.of(agentId).vectors.startOver(this.embedderOf(agentId).name);
    this.catchUp(agentId);
    this.#changed();
  }

  /** Ends the work under way, and forgets any failure. */
  stop(agentId: string): void {
    this.#jobs.get(agentId)?.abort();
    this.#jobs.delete(agentId);
    this.#failures.delete(agentId);
  }

  /** Resolves once these memories have vectors, or embedding has failed or stalled, or the time is up. */
  async embedded(agentId: string, firstSeq: number, lastSeq: number): Promise<void> {
    await this.#progress.until(
      () => !this.#jobs.has(agentId) || !this.#stores.of(agentId).vectors.isWaiting(firstSeq, lastSeq),
    );
  }

  /** A query's vector, or undefined if search has to go by words for now. */
  async vectorOf(agentId: string, text: string, signal?: AbortSignal): Promise<Vector | undefined> {
    this.catchUp(agentId);
    const embedder = this.embedderOf(agentId);
    if (this.#isResting(agentId) || this.#stores.of(agentId).vectors.isEmpty) return undefined;
    const stop = AbortSignal.any([this.#closing.signal, signal ?? []].flat());
    const embedding = embedAll(embedder, [text], stop, this.#deps.clock).then(
      ([vector]) => {
        if (this.#failures.delete(agentId)) this.#changed();
        return vector;
      },
      (error) => void (stop.aborted || this.#fail(agentId, error)),
    );
    if (!embedder.isReady) return undefined;
    const waited = new AbortController();
    const timeUp = this.#deps.clock.sleep(QUERY_WAIT_MS, AbortSignal.any([stop, waited.signal])).then(
      () => void this.#fail(agentId, new Error('The embedding model is slow to answer.')),
      () => undefined,
    );
    const vector = await Promise.race([embedding, timeUp]).finally(() => waited.abort());
    const vectors = this.#stores.ifUsed(agentId)?.vectors;
    if (!vector || vectors?.model !== embedder.name || vectors.isEmpty) return undefined;
    if (vectors.fits(vector)) return vector;
    this.#startOver(agentId);
    return undefined;
  }

  close(): void {
    for (const agentId of this.#jobs.keys()) this.stop(agentId);
    this.#closing.abort();
  }

  async #work(agentId: string, embedder: Embedder): Promise<void> {
    const job = new AbortController();
    const { signal } = job;
    const next = () => this.#stores.of(agentId).vectors.next(embedder.batchSize);
    this.#jobs.set(agentId, job);
    try {
      // The caller's transaction ends first.
      await setImmediate(undefined, { signal });
      for (let batch = next(); batch.length > 0; batch = next()) {
        while (this.#stores.of(agentId).vectors.dropStale()) await setImmediate(undefined, { signal });
        const made = await embedAll(embedder, batch.map(spokenText), signal, this.#deps.clock);
        signal.throwIfAborted();
        const { vectors } = this.#stores.of(agentId);
        if (!vectors.fits(made[0] as Vector)) vectors.startOver(embedder.name);
        vectors.fill(batch.map((memory, index) => ({ ...memory, vector: made[index] as Vector })));
        this.#failures.delete(agentId);
        this.#changed();
      }
      this.#stores.setBehind(agentId, false);
    } catch (error) {
      if (!signal.aborted) this.#fail(agentId, error);
    } finally {
      if (this.#jobs.get(agentId) === job) this.#jobs.delete(agentId);
      this.#progress.moved();
    }
  }

  #isResting(agentId: string): boolean {
    return (this.#failures.get(agentId)?.at ?? -Infinity) > this.#deps.clock.now().getTime() - REST_MS;
  }

  #fail(agentId: string, error: unknown): void {
    const { secrets, clock } = this.#deps;
    this.#failures.set(agentId, {
      problem: secrets.redact(toFault(error).message),
      at: clock.now().getTime(),
    });
    this.#changed();
  }

  readonly #changed = () => {
    this.#progress.moved();
    this.#deps.events.emit({ type: 'changed', what: 'memory-index' });
  };
}
