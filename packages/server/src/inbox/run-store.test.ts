import { randomBytes } from 'node:crypto';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { systemClock } from '../core/clock.ts';
import { Database } from '../storage/database.ts';
import { readMigrations } from '../storage/migrations.ts';
import { RunStore } from './run-store.ts';

const folder = mkdtempDisposableSync(join(tmpdir(), 'otterbot-runs-'));
const control = new Database(join(folder.path, 'control.db'), randomBytes(32), readMigrations('control'));
const runs = new RunStore({ control, clock: systemClock, events: { emit() {} } });
afterAll(() => {
  control.close();
  folder.remove();
});

const statusAt = (index) => (index % 401 === 0 ? 'running' : index % 997 === 1 ? 'failed' : 'succeeded');
const newestFirst = control.transaction(() =>
  Array.from({ length: 5000 }, (_, index) => {
    const ref = { agentId: index % 7 === 0 ? 'rare' : 'busy', conversationId: `conv_${index}` };
    const { id } = runs.create(ref, 'Go', { kind: 'chat', quiet: index % 13 > 0 });
    runs.move(id, { status: statusAt(index) });
    return runs.get(id);
  }).reverse(),
);

test('the pages of any filter hold just the runs that match, newest first', async () => {
  const filters = fc.record({
    agentId: fc.constantFrom(undefined, 'rare', 'nobody'),
    status: fc.constantFrom(undefined, 'active', 'unseen', 'running', 'failed'),
    limit: fc.integer({ min: 3, max: 1000 }),
  });
  const hasStatus = (run, status) =>
    ({ active: !run.finishedAt, unseen: run.finishedAt && !run.seen })[status] || run.status === status;
  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const [found, { agentId, status }] = [[], filter];
      for (let page = { next: 'Infinity' }; page.next; found.push(...page.items))
        page = await runs.list({ ...filter, cursor: Number(page.next) });
      const matching = newestFirst.filter(
        (run) => (!agentId || run.agentId === agentId) && (!status || hasStatus(run, status)),
      );
      expect(found.map(({ id }) => id)).toEqual(matching.map(({ id }) => id));
    }),
    { seed: 15, numRuns: 30 },
  );
});

test('what every run asks of the table reads no past runs', async () => {
  const prepare = control.sqlite.prepare;
  const plans = [];
  control.sqlite.prepare = (source) => {
    const values = Array(source.split('?').length - 1).fill(1);
    const steps = prepare(`explain query plan ${source}`).all(...values);
    plans.push(steps.map(({ detail }) => detail).join('; '));
    return prepare(source);
  };
  runs.active();
  runs.active({ agentId: 'busy' });
  await runs.list({ status: 'active', agentId: 'busy', limit: 1 });
  await runs.list({ status: 'unseen', limit: 1 });
  control.sqlite.prepare = prepare;
  expect(plans).toEqual(Array(4).fill(expect.stringMatching(/INDEX (one_active_run|unseen_runs)/)));
});

test("removing an agent's ended runs leaves those under way, and everyone else's", async () => {
  await runs.removeEnded('busy');
  const left = newestFirst.filter(({ id }) => runs.find(id));
  expect(left).toEqual(newestFirst.filter(({ agentId, finishedAt }) => agentId === 'rare' || !finishedAt));
});
