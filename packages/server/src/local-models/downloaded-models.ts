import { existsSync, globSync } from 'node:fs';
import { mkdir, rename, rm, stat, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { inGB, type ModelList } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { fetchPinned, modelHub } from '../core/fetch-pinned.ts';
import { Slots } from '../core/slots.ts';
import { ModelFailure } from '../providers/failure.ts';
import { Model } from '../providers/model.ts';
import type { ModelSource } from '../providers/registry.ts';
import type { Home } from '../storage/home.ts';
import type { Offer } from './catalogue.ts';
import { CONTEXT_TOKENS, Engine } from './engine.ts';
import { engineFolder, installEngine } from './install-engine.ts';

export interface FolderDeps {
  home: Home;
  env: NodeJS.ProcessEnv;
  clock: Clock;
}

export type OnProgress = (step: string, doneBytes?: number) => void;

/** Left free, so that a download does not take the databases' room. */
const SPARE_BYTES = 500e6;

/** The GGUF files in one folder of the cache, as a provider. The owner may put others there. */
export class DownloadedModels implements ModelSource {
  readonly isLocal = true;
  readonly #deps: FolderDeps;
  readonly #folder: string;
  readonly #engine: Engine;
  readonly #slots = new Slots(1);
  /** Kept, since a model learns its window from a refusal. */
  readonly #models = new Map<string, Model>();

  constructor(deps: FolderDeps) {
    this.#deps = deps;
    this.#folder = join(deps.home.cache, 'models');
    this.#engine = new Engine(engineFolder(deps.home.cache));
  }

  ids(): string[] {
    return globSync('*.gguf', { cwd: this.#folder })
      .map((name) => basename(name, '.gguf'))
      .sort();
  }

  async list(): Promise<ModelList> {
    const models = this.ids();
    return { models, suggested: models[0] };
  }

  async model(modelId: string): Promise<Model> {
    if (!this.ids().includes(modelId)) {
      const how = 'Get it in Settings > Providers, or with `otterbot models download`';
      throw new Fault('invalid', `There is no downloaded model "${modelId}". ${how}.`);
    }
    const model = this.#models.get(modelId) ?? this.#open(modelId);
    this.#models.set(modelId, model);
    return model;
  }

  async download(offer: Offer, signal: AbortSignal, onProgress: OnProgress): Promise<void> {
    const { id, label, repository, revision, file } = offer;
    const path = this.#pathOf(id);
    if (existsSync(path)) return;
    const partial = `${path}.partial`;
    await mkdir(this.#folder, { recursive: true });
    const { bavail, bsize } = await statfs(this.#folder);
    const needed = file.bytes + SPARE_BYTES - (existsSync(partial) ? (await stat(partial)).size : 0);
    if (bavail * bsize < needed) {
      const room = `${this.#folder} has ${inGB(bavail * bsize)} free`;
      throw new Fault('disk_full', `${label} needs ${inGB(needed)}, and ${room}.`);
    }
    // First, so that no gigabytes are fetched for a machine that cannot run them.
    onProgress('Installing llama.cpp');
    await this.#install(signal);
    const url = `${modelHub(this.#deps.env)}/${repository}/resolve/${revision}/${file.name}`;
    await fetchPinned(url, file, partial, {
      label,
      signal,
      onProgress: (bytes) => onProgress(bytes < file.bytes ? 'Downloading' : 'Checking', bytes),
    });
    await rename(partial, path);
  }

  async remove(id: string): Promise<void> {
    const path = this.#pathOf(id);
    await this.#engine.stop(path);
    this.#models.delete(id);
    await Promise.all([path, `${path}.partial`].map((file) => rm(file, { force: true })));
  }

  close(): Promise<void> {
    return this.#engine.stop();
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.gguf`);
  }

  #install(signal?: AbortSignal): Promise<void> {
    return installEngine(engineFolder(this.#deps.home.cache), this.#deps.env, signal);
  }

  #open(modelId: string): Model {
    return new Model({
      config: { kind: 'llamacpp', baseUrl: this.#folder },
      client: {
        modelId,
        doStream: async (call) => {
          // For a file that the owner put there, or after an upgrade that brought another version.
          await this.#install(call.abortSignal).catch(({ message }) => {
            throw new ModelFailure(message, { type: 'none' });
          });
          return { stream: await this.#engine.stream(this.#pathOf(modelId), call) };
        },
      },
      contextTokens: CONTEXT_TOKENS,
      images: false,
      tools: 'prompt',
      price: () => 0,
      slots: this.#slots,
      clock: this.#deps.clock,
    });
  }
}
