import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { type WorkerLimits, WorkerPool } from './workers.ts';
import type { Served } from './workers-fixture.ts';

const label = 'The job';

function poolWith(limits: Partial<WorkerLimits> = {}) {
  const defaults = { threads: 1, memoryMiB: 1024, timeMs: 30_000, idleMs: 30_000 };
  const pool = new WorkerPool<Served>(`${import.meta.dirname}/workers-fixture.ts`, {
    ...defaults,
    ...limits,
  });
  onTestFinished(() => pool.close());
  return pool;
}

test('jobs share the threads, and a Fault arrives as one', async () => {
  const pool = poolWith({ threads: 2 });
  await expect(pool.run('fail', 'No such thing.', { label })).rejects.toMatchObject({
    status: 404,
    message: 'No such thing.',
  });
  const ids = await Promise.all(Array.from({ length: 10 }, () => pool.run('threadId', null, { label })));
  expect(new Set(ids).size).toBe(2);
});

test('an idle thread ends', async () => {
  const pool = poolWith({ idleMs: 1 });
  const first = await pool.run('threadId', null, { label });
  await setTimeout(20);
  expect(await pool.run('threadId', null, { label })).not.toBe(first);
});

test('a job is stopped at the time limit', async () => {
  await expect(poolWith({ timeMs: 300 }).run('backtrack', 50, { label })).rejects.toThrow(
    'The job took more than 0.3 s',
  );
});

test.each(['fillHeap', 'fillBuffers'] as const)('%s is stopped at the memory limit', async (job) => {
  await expect(poolWith({ memoryMiB: 100 }).run(job, null, { label })).rejects.toThrow('more than 100 MiB');
});

test('a signal ends a running job and a waiting one, and the next still runs', async () => {
  const pool = poolWith();
  const first = await pool.run('threadId', null, { label });
  const signal = AbortSignal.timeout(50);
  const stuck = [1, 2].map(() => pool.run('backtrack', 50, { label, signal }).catch((error) => error.name));
  const next = pool.run('threadId', null, { label });
  expect(await Promise.all(stuck)).toEqual(['TimeoutError', 'TimeoutError']);
  expect(await next).not.toBe(first);
});

test('a crash fails only its own job', async () => {
  const pool = poolWith();
  await expect(pool.run('exit', null, { label })).rejects.toThrow('The job crashed');
  expect(await pool.run('backtrack', 1, { label })).toBe(false);
});

test('closing fails the jobs under way and those waiting', async () => {
  const pool = poolWith();
  const jobs = [1, 2].map(() => pool.run('backtrack', 50, { label }).catch((error) => error.code));
  await setTimeout(20);
  await pool.close();
  expect(await Promise.all(jobs)).toEqual(['unavailable', 'unavailable']);
});
