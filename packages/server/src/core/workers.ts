import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { Fault, toFault } from './errors.ts';
import { Slots } from './slots.ts';

/** What a worker can be asked to do, by name. Inputs and results are copied between threads. */
export type Jobs = Record<string, (input: never) => unknown>;

type Request = { job: string; input: unknown };
type Reply = { result: unknown } | { code: Fault['code']; message: string };

export interface WorkerLimits {
  /** Jobs beyond this many wait their turn. */
  threads: number;
  /** For each thread, its heap and its buffers together. */
  memoryMiB: number;
  /** For each job, from when it starts. */
  timeMs: number;
  /** A thread with no work for this long ends, and its memory goes back. */
  idleMs: number;
}

export interface JobOptions {
  /** Begins the message of a job that passes a limit: "Reading report.pdf". */
  label: string;
  signal?: AbortSignal;
}

const MEMORY_CHECK_MS = 50;

/** Threads that run one script, which calls `serveJobs`. They start on first use and end when idle. */
export class WorkerPool<Served extends Jobs> {
  readonly #file: string;
  readonly #limits: WorkerLimits;
  readonly #threads = new Set<Worker>();
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  readonly #turns: Slots;
  #closed = false;

  constructor(file: string, limits: WorkerLimits) {
    this.#file = file;
    this.#limits = limits;
    this.#turns = new Slots(limits.threads);
  }

  /** Rejects with the job's `Fault`, with `too_large` past a limit, or with the reason of the signal. */
  async run<Name extends keyof Served & string>(
    job: Name,
    input: Parameters<Served[Name]>[0],
    options: JobOptions,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    const reply = await this.#turns.run(() => this.#serve({ job, input }, options), options.signal);
    if ('code' in reply) throw new Fault(reply.code, reply.message);
    return reply.result as Awaited<ReturnType<Served[Name]>>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#threads].map((worker) => worker.terminate()));
  }

  async #serve(request: Request, options: JobOptions): Promise<Reply> {
    options.signal?.throwIfAborted();
    if (this.#closed) throw shuttingDown();
    const worker = this.#wake() ?? this.#start();
    try {
      const reply = await this.#ask(worker, request, options);
      this.#rest(worker);
      return reply;
    } catch (error) {
      await worker.terminate();
      throw error;
    }
  }

  #start(): Worker {
    // V8's own limit is only a backstop: it misses buffers, and one large allocation past it ends the process.
    const resourceLimits = { maxOldGenerationSizeMb: this.#limits.memoryMiB * 2 };
    const worker = new Worker(this.#file, { resourceLimits, execArgv: [] });
    const forget = () => {
      clearTimeout(this.#idle.get(worker));
      this.#idle.delete(worker);
      this.#threads.delete(worker);
    };
    this.#threads.add(worker);
    return worker.on('error', forget).on('exit', forget);
  }

  /** The thread that worked last, so that the others get to end. */
  #wake(): Worker | undefined {
    const [worker, timer] = [...this.#idle].at(-1) ?? [];
    if (!worker) return undefined;
    clearTimeout(timer);
    this.#idle.delete(worker);
    return worker;
  }

  #rest(worker: Worker): void {
    const end = () => {
      this.#idle.delete(worker);
      void worker.terminate();
    };
    this.#idle.set(worker, setTimeout(end, this.#limits.idleMs).unref());
    worker.unref();
  }

  async #ask(worker: Worker, request: Request, { label, signal }: JobOptions): Promise<Reply> {
    const { memoryMiB, timeMs } = this.#limits;
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const overLimit = (what: string) => reject(new Fault('too_large', `${label} ${what}, and was stopped.`));
    const onAbort = () => reject(signal?.reason);
    const onExit = () => reject(this.#closed ? shuttingDown() : new Fault('internal', `${label} crashed.`));
    const checkMemory = async () => {
      // This interrupts a busy thread. It rejects only once the thread has ended, which `onExit` reports.
      const heap = await worker.getHeapStatistics().catch(() => undefined);
      if (heap && heap.used_heap_size + heap.external_memory > memoryMiB * 2 ** 20) {
        overLimit(`needed more than ${memoryMiB} MiB of memory`);
      }
    };

    const deadline = setTimeout(overLimit, timeMs, `took more than ${timeMs / 1000} s`);
    const watch = setInterval(checkMemory, MEMORY_CHECK_MS);
    worker.on('message', resolve).on('error', reject).on('exit', onExit);
    signal?.addEventListener('abort', onAbort);
    try {
      worker.postMessage(request);
      return await promise;
    } finally {
      clearTimeout(deadline);
      clearInterval(watch);
      worker.off('message', resolve).off('error', reject).off('exit', onExit);
      signal?.removeEventListener('abort', onAbort);
    }
  }
}

function shuttingDown(): Fault {
  return new Fault('unavailable', 'The server is shutting down.');
}

/** The whole of a `*.worker.ts`: answers a `WorkerPool`, one job at a time. */
export function serveJobs(jobs: Jobs): void {
  const port = parentPort as MessagePort;
  port.on('message', async ({ job, input }: Request) => {
    try {
      const handle = jobs[job] as (input: unknown) => unknown;
      port.postMessage({ result: await handle(input) } satisfies Reply);
    } catch (error) {
      const { code, message } = toFault(error);
      port.postMessage({ code, message } satisfies Reply);
    }
  });
}
