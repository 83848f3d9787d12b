import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startWithClock } from './scheduler-fixture.ts';

const HOUR = 3_600_000;
const START = Date.parse('2027-01-01T00:05Z');
const END = START + 365 * 24 * HOUR;

// Each zone's Sunday times lie in the hour that its clock changes skip or repeat.
const CASES = [
  { timezone: 'Europe/Berlin', schedule: 'Sunday 02:30', weekday: 0, times: ['02:30'] },
  { timezone: 'America/New_York', schedule: '30 1,2 * * 0', weekday: 0, times: ['01:30', '02:30'] },
  {
    timezone: 'Australia/Lord_Howe',
    schedule: 'Sundays at 1:45am and 2:15am',
    weekday: 0,
    times: ['01:45', '02:15'],
  },
  {
    timezone: 'America/Santiago',
    schedule: 'Sunday at midnight',
    weekday: 0,
    times: ['00:00'],
    catchUp: 'skip',
  },
  { timezone: 'Asia/Kathmandu', schedule: 'Monday 09:00', weekday: 1, times: ['09:00'] },
];

/** Worked out with no cron: a time is due when the wall clock first reaches or passes it. */
function dueTimes({ timezone, weekday, times }: (typeof CASES)[number]): number[] {
  const format = new Intl.DateTimeFormat('sv-SE', {
    timeZone: timezone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const due = [];
  let reached = format.format(START);
  for (let at = START + HOUR / 6; at <= END; at += HOUR / 4) {
    const wall = format.format(at);
    const date = wall.slice(0, 10);
    const passes = times.some((time) => reached < `${date} ${time}` && `${date} ${time}` <= wall);
    if (passes && new Date(date).getUTCDay() === weekday) due.push(at);
    if (wall > reached) reached = wall;
  }
  return due;
}

test('over a year in five zones, with restarts and downtime, every due time ran once or is recorded as missed', async () => {
  await using team = await startWithClock(new Date(START).toISOString());
  const routines = [];
  for (const each of CASES) {
    const { timezone, schedule, catchUp } = each;
    routines.push({ routine: await team.add({ timezone, schedule, catchUp }), due: dueTimes(each) });
  }
  const moments = [...new Set(routines.flatMap(({ due }) => due))].sort((a, b) => a - b);
  const dice = await fc.sample(fc.noBias(fc.nat(99)), { seed: 2027, numRuns: moments.length });
  for (const [index, moment] of moments.entries()) {
    if (moment <= team.clock.now().getTime()) continue;
    const roll = dice[index];
    team.clock.set(moment + roll);
    if (roll < 10) {
      // Cut off as it fires, or in the middle of the run.
      if (roll % 2) await team.otter.client.health();
      await team.halt();
      if (roll < 3) team.clock.set(Math.min(END, moment + (roll * 200 + 5) * HOUR));
      await team.boot();
    }
    await team.settled();
  }

  const all = [];
  for (const { routine, due } of routines) {
    const lines = await team.history(routine);
    const covered = lines.flatMap(({ dueAt, lastDueAt = dueAt, count }) => {
      const within = due.filter((at) => at >= Date.parse(dueAt) && at <= Date.parse(lastDueAt));
      expect(within, `${routine.timezone} ${dueAt}`).toHaveLength(count);
      return within;
    });
    expect(due.length).toBeGreaterThanOrEqual(52);
    expect(covered).toEqual(due);
    all.push(...lines);
  }
  expect(new Set(all.map(({ cause, status }) => `${cause} ${status}`))).toEqual(
    new Set(['schedule succeeded', 'schedule missed', 'catch-up succeeded']),
  );
  const { items } = await team.otter.client.listRuns({ query: { limit: 1000 } });
  expect(items.map(({ id }) => id).sort()).toEqual(all.flatMap(({ runId }) => runId ?? []).sort());
}, 240_000);
