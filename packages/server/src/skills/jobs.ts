import { workerFile } from '../core/package-files.ts';
import { WorkerPool } from '../core/workers.ts';
import type { Served } from './skills.worker.ts';

/** Unpacking, parsing and scanning happen off the main thread, under limits of time and memory. */
export class SkillJobs {
  readonly #pool = new WorkerPool<Served>(workerFile('skills/skills.worker.ts'), {
    threads: 2,
    memoryMiB: 1024,
    timeMs: 60_000,
    idleMs: 10_000,
  });

  run<Name extends keyof Served>(job: Name, input: Parameters<Served[Name]>[0]) {
    return this.#pool.run(job, input, { label: 'Reading the skill' });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
