import { threadId } from 'node:worker_threads';
import { Fault } from './errors.ts';
import { serveJobs } from './workers.ts';

function hoard(make: () => unknown): void {
  const kept = [];
  while (kept.length < 2000) kept.push(make());
  while (kept.length > 0);
}

/** For the tests of `WorkerPool`. It is not named `*.worker.ts`, so that it stays out of the bundle. */
const jobs = {
  threadId: (_: null) => threadId,
  fail: (message: string) => {
    throw new Fault('not_found', message);
  },
  backtrack: (length: number) => /^(a+)+$/.test(`${'a'.repeat(length)}!`),
  fillHeap: (_: null) => hoard(() => new Array(10_000).fill(1.5)),
  fillBuffers: (_: null) => hoard(() => Buffer.alloc(100_000, 1)),
  exit: (_: null) => process.exit(1),
};

export type Served = typeof jobs;

serveJobs(jobs);
