import { expect, test } from 'vitest';
import { migrate, readMigrations } from './migrations.ts';
import { connect } from './sqlite.ts';

test('the third migration keeps a post in doubt, and the runs of a task', () => {
  const sqlite = connect(':memory:');
  const migrations = readMigrations('control');
  migrate(sqlite, migrations.slice(0, 2));
  sqlite.exec(`
    insert into channel_outbox (id, service, key, place, status, in_flight, created_at, summary, parts)
    values ('cut', '', 'a', '', '', 1, '', '', ''), ('queued', '', 'b', '', '', 0, '', '', '');
    insert into plan_tasks (plan_id, position, id, "group", state, assignee, "after", run_id, check_run_id, expect, stale, prompt)
    values ('plan', 0, 'task', 0, '', '', '', 'work', 'check', '', '', '');
    insert into plan_runs values ('plan', 'check'), ('plan', 'earlier'), ('plan', 'work');`);
  migrate(sqlite, migrations);
  const column = (query) => sqlite.prepare(query).pluck().all();
  expect(column('select doubted_at from channel_outbox order by id')).toEqual([0, null]);
  expect(column('select task_id from plan_runs order by run_id')).toEqual(['task', null, 'task']);
});
