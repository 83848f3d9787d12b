import { type ChildProcess, fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Fault } from '../../core/errors.ts';
import { workerFile } from '../../core/package-files.ts';
import { oneLine } from '../../core/text.ts';
import type { Embedder } from '../embedder.ts';
import type { Reply, Request } from './embedder.worker.ts';
import { builtinModel, embedderFolder, type Model } from './manifest.ts';

interface Options {
  env: NodeJS.ProcessEnv;
  /** Aborts at shutdown. */
  signal: AbortSignal;
  onProgress(): void;
  idleMs?: number;
}

/** The model that needs no key. It is fetched when first needed, and runs in a process that ends when idle. */
export class BuiltinEmbedder implements Embedder {
  readonly name: string;
  readonly batchSize = 32;
  readonly relatedFrom: number;
  /** The share done, while it is being fetched. */
  download?: number;
  readonly #options: Options;
  readonly #model: Model;
  readonly #folder: string;
  readonly #pending = new Map<number, (reply: Reply) => void>();
  #fetching?: Promise<void>;
  #child?: ChildProcess;
  #idle?: NodeJS.Timeout;
  #lastId = 0;

  constructor(options: Options) {
    this.#options = options;
    this.#model = builtinModel(options.env);
    this.name = `${this.#model.repository}@${this.#model.revision}`;
    this.relatedFrom = this.#model.relatedFrom;
    this.#folder = embedderFolder(options.env);
    options.signal.addEventListener('abort', () => this.#child?.kill());
  }

  get isReady(): boolean {
    return this.#child !== undefined || existsSync(this.#folder);
  }

  async embed(texts: string[]): Promise<Float32Array[]> {
    await this.install();
    this.#options.signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#child ??= this.#start();
    const id = ++this.#lastId;
    const reply = await new Promise<Reply>((resolve) => {
      this.#pending.set(id, resolve);
      this.#child?.send({ id, texts } satisfies Request);
    });
    this.#pending.delete(id);
    if (this.#pending.size === 0) this.#rest();
    if ('vectors' in reply) return reply.vectors;
    this.#child?.kill();
    throw new Fault(
      'unavailable',
      `The built-in model failed: ${oneLine(reply.error, 200)}. To fetch it again, delete ${this.#folder}.`,
    );
  }

  async install(): Promise<void> {
    if (this.isReady) return;
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
      this.#report(undefined);
    });
    await this.#fetching;
  }

  async #fetch(): Promise<void> {
    this.#report(0);
    const { download } = await import('./download.ts');
    const onProgress = (share: number) => this.#report(Math.floor(share * 100) / 100);
    await download(this.#folder, { ...this.#options, onProgress });
  }

  #report(share: number | undefined): void {
    if (share === this.download) return;
    this.download = share;
    this.#options.onProgress();
  }

  #start(): ChildProcess {
    const args = [this.#folder, JSON.stringify(this.#model)];
    const child = fork(workerFile('memory/builtin/embedder.worker.ts'), args, {
      env: {},
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const ended = (error: string) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      for (const [id, resolve] of this.#pending) resolve({ id, error });
    };
    return child
      .on('message', (reply: Reply) => this.#pending.get(reply.id)?.(reply))
      .on('error', ({ message }) => ended(message))
      .on('exit', (code, signal) => ended(`its process ended (${signal ?? code})`));
  }

  #rest(): void {
    const unload = () => {
      this.#child?.kill();
      this.#child = undefined;
    };
    this.#idle = setTimeout(unload, this.#options.idleMs ?? 300_000).unref();
  }
}
