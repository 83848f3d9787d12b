import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { call, Otterbot, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { startWithClock } from './scheduler-fixture.ts';

const START = '2027-01-04T12:00Z';
const day = (date: number, time = '22:00') => `2027-01-${String(date).padStart(2, '0')}T${time}:00.000Z`;

test('five idle bots make no model call in a week', async () => {
  await using team = await startWithClock(START);
  for (let more = 0; more < 4; more++) await team.otter.addAgent();
  for (let hour = 1; hour <= 7 * 24; hour++) await team.at(Date.parse(START) + hour * 3_600_000);
  expect(team.otter.model.requests).toEqual([]);
  await team.otter.ask(team.bot, 'Still there?');
  expect(team.otter.model.requests).toHaveLength(1);
});

test('a due time fires once despite a listing, a late tick, a restart and a clock set back', async () => {
  await using team = await startWithClock(START);
  const routine = await team.add({ schedule: 'daily at 22:00' });
  await team.at('2027-01-04T21:59:59.999Z');
  expect(await team.history(routine)).toEqual([]);
  await team.at('2027-01-04T22:00:00.014Z');
  await team.halt();
  team.clock.set(day(4, '22:30'));
  await team.boot();
  await team.at(day(4, '21:00'));
  await team.at(day(4, '22:01'));
  expect(await team.history(routine)).toMatchObject([
    { cause: 'schedule', status: 'succeeded', dueAt: day(4), text: 'Done.' },
  ]);
  expect(team.otter.model.requests).toHaveLength(1);
  expect((await team.read(routine)).nextAt).toBe(day(5));
});

test('a clock that was far ahead and is corrected leaves no routine waiting, even one made meanwhile', async () => {
  await using team = await startWithClock(START);
  const early = await team.add({ schedule: 'daily at 22:00' });
  await team.at('2037-01-04T12:00Z');
  const late = await team.add({ schedule: 'every 24 hours' });
  await team.halt();
  team.clock.set(day(4, '13:00'));
  await team.boot();
  await expect
    .poll(() => Promise.all([early, late].map(team.read)))
    .toMatchObject([{ nextAt: day(4) }, { nextAt: day(5, '12:00') }]);
  await team.at(day(4));
  expect((await team.history(early)).at(-1)).toMatchObject({ status: 'succeeded', dueAt: day(4) });
});

test('a clock that falls far behind and is corrected repeats no run and invents none', async () => {
  await using team = await startWithClock(START);
  const ran = await team.add({ schedule: 'daily at 22:00' });
  const fresh = await team.add({ schedule: 'the 1st of each month' });
  await team.at(day(4));
  await team.at('2000-01-04T12:00Z');
  await expect.poll(async () => (await team.read(ran)).nextAt).toMatch(/^2000/);
  await expect.poll(async () => (await team.read(fresh)).nextAt).toMatch(/^2000/);
  await team.at(day(5, '08:00'));
  expect([await team.history(ran), await team.history(fresh)]).toMatchObject([[{ dueAt: day(4) }], []]);
  expect((await team.read(ran)).nextAt).toBe(day(5));
});

test('downtime follows the catch-up policy, and a server for one command fires nothing', async () => {
  await using team = await startWithClock(START);
  const once = await team.add({ schedule: '0 22 * * *' });
  const skip = await team.add({ schedule: '0 22 * * *', catchUp: 'skip' });
  const often = await team.add({ schedule: '* * * * * *', catchUp: 'skip' });
  const single = await team.add({ schedule: 'in two hours' });
  await team.halt();
  team.clock.set(day(7, '08:00'));
  await team.boot(true);
  await team.otter.ask(team.bot, 'One task');
  expect(await team.history(once)).toEqual([]);
  await team.halt();
  await team.boot();
  await team.settled();

  expect(await team.history(once)).toMatchObject([
    { status: 'missed', dueAt: day(4), lastDueAt: day(5), count: 2 },
    { status: 'succeeded', cause: 'catch-up', dueAt: day(6) },
  ]);
  expect(await team.history(skip)).toMatchObject([{ status: 'missed', lastDueAt: day(6), count: 3 }]);
  expect((await team.history(often)).map(({ status, count }) => [status, count])).toEqual([
    ['missed', undefined],
  ]);
  expect(await team.history(single)).toMatchObject([{ status: 'succeeded', dueAt: day(4, '14:00') }]);
  expect((await team.read(single)).nextAt).toBeUndefined();
});

test('a routine whose provider keeps refusing its key pauses, and tells the owner once', async () => {
  await using team = await startWithClock(START, () => ({ status: 401, error: 'Incorrect API key.' }));
  const routine = await team.add({ schedule: 'daily at 22:00' });
  for (let date = 4; date <= 10; date++) await team.at(day(date));
  expect(team.otter.model.requests).toHaveLength(3);
  expect(await team.read(routine)).toMatchObject({
    paused: true,
    problem: expect.stringContaining('3 times in a row'),
  });
  expect(await team.notices()).toMatchObject([{ title: '"Total the invoices" is paused' }]);

  team.otter.model.play(() => 'Done.');
  const resumed = await team.otter.client.updateRoutine({ id: routine.id, body: { paused: false } });
  expect([resumed.nextAt, resumed.problem, await team.notices()]).toEqual([day(11), undefined, []]);
  await team.at(day(11));
  expect((await team.history(routine)).map(({ status }) => status)).toEqual([
    'failed',
    'failed',
    'failed',
    'succeeded',
  ]);
});

test('a card raised at 03:00 waits for free, holds up only its own routine, and is committed later', async () => {
  await using team = await startWithClock(START, ({ last, results }) => {
    if (last.text.includes('Hello')) return 'Hello.';
    if (results.length === 2) return call('write_file', { path: 'after.txt', content: '' });
    const calls = [
      { name: 'host_shell', args: { command: 'echo paid' } },
      { name: 'write_file', args: { path: 'beside.txt', content: '' } },
    ];
    return results.length === 0 ? { calls } : 'Paid.';
  });
  const { otter, bot } = team;
  const written = () =>
    ['beside.txt', 'after.txt'].filter((name) => existsSync(join(bot.workingFolder, name)));
  const routine = await team.add({ schedule: 'daily at 03:00' });
  await team.at(day(5, '03:00'));
  await team.at(day(5, '09:00'));
  expect([written(), otter.model.requests.length, await team.notices()]).toEqual([['beside.txt'], 1, []]);
  expect((await otter.ask(bot, 'Hello')).output).toBe('Hello.');

  await team.at(day(6, '03:00'));
  await team.halt();
  await team.boot();
  await team.at(day(7, '03:00'));
  const [held, ...rest] = await team.history(routine);
  expect(held).toMatchObject({ status: 'waiting', text: 'Waiting for your Commit' });
  expect(rest).toMatchObject([{ status: 'missed', count: 2, text: 'The run before it had not ended.' }]);
  expect(await team.notices()).toMatchObject([{ title: 'A card holds up "Total the invoices"' }]);
  await expect(otter.client.runRoutine({ id: routine.id, body: {} })).rejects.toThrow('already running');
  expect(otter.model.requests).toHaveLength(2);

  const [card] = await otter.cards(held.runId);
  await otter.decide(card, 'commit');
  expect((await otter.ended(held.runId)).output).toBe('Paid.');
  expect([written(), await team.notices()]).toEqual([['beside.txt', 'after.txt'], []]);
});

test('a due time waits its turn behind a run that the owner began', async () => {
  await using team = await startWithClock(START, [
    call('ask_owner', { question: 'Which?' }),
    'First.',
    'Second.',
  ]);
  const routine = await team.add({ schedule: 'in 1 hour' });
  const { runId } = await team.otter.client.runRoutine({ id: routine.id, body: {} });
  await team.at(day(4, '13:00'));
  await team.otter.decide((await team.otter.cards(runId))[0], 'commit', 'That');
  await expect
    .poll(async () => (await team.history(routine)).map(({ text }) => text))
    .toEqual(['First.', 'Second.']);
});

test("a bot whose profile is gone fails its own routine and no other's", async () => {
  await using team = await startWithClock(START);
  const lost = await team.otter.addAgent();
  const broken = await team.add({ agentId: lost.id, schedule: 'daily at 22:00' });
  const sound = await team.add({ schedule: 'daily at 22:00' });
  rmSync(join(team.otter.home, 'data/profiles', lost.id), { recursive: true });
  await team.at(day(4));
  expect(await team.history(broken)).toMatchObject([
    { status: 'failed', text: expect.stringContaining(lost.id) },
  ]);
  expect(await team.history(sound)).toMatchObject([{ status: 'succeeded' }]);
});

test('through kill -9, every second is in the history exactly once', async () => {
  await using otter = await Otterbot.start({ script: () => 'Done.' });
  const { id: agentId } = await otter.addAgent();
  const { id } = await otter.client.createRoutine({
    body: { agentId, prompt: 'Tick', schedule: '* * * * * *' },
  });
  const history = async () => (await otter.client.listFirings({ id, query: {} })).items.reverse();
  for (let kills = 0; kills < 4; kills++) {
    const asked = otter.model.requests.length;
    await until(() => otter.model.requests.length > asked);
    await otter.restart();
  }
  await until(async () => (await history()).length >= 3);
  await otter.client.updateRoutine({ id, body: { paused: true } });
  const lines = await history();
  const seconds = lines.flatMap(({ dueAt, count }) =>
    Array.from({ length: count }, (_, n) => Date.parse(dueAt) / 1000 + n),
  );
  expect(seconds).toEqual(seconds.map((_, n) => seconds[0] + n));
  const { items } = await otter.client.listRuns({ query: {} });
  expect(items.map(({ id }) => id).reverse()).toEqual(lines.flatMap(({ runId }) => runId ?? []));
});
