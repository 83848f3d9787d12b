import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { startWithClock } from './scheduler-fixture.ts';

async function startPlanned() {
  const team = await startWithClock('2027-01-04T12:00Z');
  await team.otter.addAgent({ id: 'clerk', memory: { learn: false } });
  const groups = [
    {
      tasks: [
        { id: 'pay', agentId: 'clerk', prompt: 'Pay the bill' },
        { id: 'file', agentId: 'bot', prompt: 'File the rest' },
      ],
    },
    { tasks: [{ id: 'sum', agentId: 'bot', prompt: 'Sum it up' }] },
  ];
  await team.otter.client.putPlanTemplate({ name: 'books', body: { goal: 'Books', groups } });
  team.otter.model.play(({ last }) => {
    if (last.role === 'tool') return 'Done.';
    if (last.text.includes('Sum it up')) return 'All is paid.';
    return /Pay the bill\s+\[Sent/.test(last.text)
      ? call('host_shell', { command: `touch ${team.otter.scratch}/paid` })
      : call('record_numbers', { values: { filed: 4 } });
  });
  const routine = await team.add({ prompt: undefined, template: 'books', schedule: 'daily at 03:00' });
  return Object.assign(team, { routine, isPaid: () => existsSync(join(team.otter.scratch, 'paid')) });
}

test("a plan's card at 03:00 holds up only the tasks that depend on it, and the next plan sees the report", async () => {
  await using team = await startPlanned();
  const { otter, routine } = team;
  await team.at('2027-01-05T03:00Z');
  const [{ planId }] = await team.history(routine);
  const statuses = async () => (await otter.client.getPlan({ id: planId })).tasks.map(({ status }) => status);
  await expect.poll(statuses).toEqual(['waiting', 'succeeded', 'queued']);
  await team.at('2027-01-05T09:00Z');
  const [card] = (await otter.client.listApprovals({ query: { status: 'pending' } })).items;
  await otter.decide(card, 'commit');
  await expect
    .poll(() => team.history(routine))
    .toMatchObject([{ status: 'succeeded', text: 'All is paid.' }]);
  expect([team.isPaid(), await team.notices()]).toMatchObject([
    true,
    [{ title: '"books" is done', text: 'All is paid.' }],
  ]);

  await team.at('2027-01-06T03:00Z');
  const briefed = otter.model.requests.findLast(({ last }) => last.role === 'user');
  expect(briefed.last.text).toMatch(/All is paid.*filed = 4/s);
  const next = (await team.history(routine))[1];
  await otter.client.deleteRoutine({ id: routine.id });
  await expect.poll(() => otter.client.getPlan({ id: next.planId })).toMatchObject({ status: 'stopped' });
});

test("a rehearsal holds back another bot's calls, and a lost template fails the run", async () => {
  await using team = await startPlanned();
  const { otter, routine } = team;
  await otter.client.runRoutine({ id: routine.id, body: { rehearse: true } });
  await team.settled();
  await otter.client.deletePlanTemplate({ name: 'books' });
  await team.at('2027-01-05T03:00Z');
  expect(await team.history(routine)).toMatchObject([
    { status: 'succeeded', captured: [{ agentId: 'clerk', tool: 'host_shell' }] },
    { status: 'failed', text: 'There is no plan template "books".' },
  ]);
  expect(team.isPaid()).toBe(false);
  await expect(team.add({ prompt: undefined, schedule: 'daily' })).rejects.toThrow(
    'either a prompt or a plan template',
  );
});

test("no model call is spent on learning from a routine's plan", async () => {
  await using team = await startWithClock('2027-01-04T12:00Z');
  const { otter } = team;
  const learner = await otter.addAgent();
  const prompt = 'Total the invoices of the week. Our accountant wants them in euros, rounded to the cent.';
  const groups = [{ tasks: [{ id: 'sum', agentId: learner.id, prompt }] }];
  await otter.client.putPlanTemplate({ name: 'books', body: { goal: 'Books', groups } });
  await team.add({ prompt: undefined, template: 'books', schedule: 'daily at 03:00' });
  await team.at('2027-01-05T03:00Z');
  // Lessons are given in order, so the plan's would come before this chat's.
  await team.at('2027-01-05T03:01Z');
  await otter.ask(learner, 'My sister lives in Lisbon, and I visit her there every year in the spring.');
  await team.at('2027-01-05T04:00Z');
  await until(() => otter.model.requests.length > 2);
  expect(JSON.stringify(otter.model.requests[2].body)).toContain('Lisbon');
});

test("a rehearsal holds back the calls of a teammate's subagent", async () => {
  await using team = await startWithClock('2027-01-04T12:00Z', [
    call('ask_teammate', { to: 'clerk', text: 'Pay' }),
    call('subagent', { goal: 'Pay' }),
    call('host_shell', { command: 'echo paid' }),
    'Paid.',
    'Paid.',
    'The clerk has paid.',
  ]);
  await team.otter.addAgent({ id: 'clerk' });
  const routine = await team.add({ schedule: 'daily' });
  await team.otter.client.runRoutine({ id: routine.id, body: { rehearse: true } });
  await team.settled();
  expect(await team.history(routine)).toMatchObject([
    { text: 'The clerk has paid.', captured: [{ agentId: 'clerk' }] },
  ]);
});
