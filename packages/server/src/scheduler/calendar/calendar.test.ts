import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fault } from '../../core/errors.ts';
import { readSchedule, timesAfter } from './index.ts';

// A Wednesday.
const NOW = '2027-01-06T12:00Z';

function times(schedule: string, count: number, zone = 'UTC', from = NOW): string {
  const now = Date.parse(from);
  return timesAfter(readSchedule(schedule, zone, now), zone, now)
    .take(count)
    .map((at) =>
      new Date(at)
        .toISOString()
        .replace('2027-', '')
        .replace(/(:00)?\.000Z/, ''),
    )
    .toArray()
    .join(' ');
}

test.each([
  ['Monday 09:00', '01-11T09:00 01-18T09:00'],
  ['Every Monday at 09:00.', '01-11T09:00 01-18T09:00'],
  ['\ufeff ＭＯＮＤＡＹＳ\u00a0at 9 A.M.\r\n', '01-11T09:00 01-18T09:00'],
  ['9am on mon', '01-11T09:00'],
  ['weekly on Monday at 9.30am', '01-11T09:30 01-18T09:30'],
  ['weekdays at 5pm', '01-06T17:00 01-07T17:00 01-08T17:00 01-11T17:00'],
  ['Mon–Fri 17:00', '01-06T17:00 01-07T17:00 01-08T17:00 01-11T17:00'],
  ['fri to mon at noon', '01-08T12:00 01-09T12:00 01-10T12:00 01-11T12:00 01-15T12:00'],
  ['tuesday, thursday and saturday at 12am', '01-07T00:00 01-09T00:00 01-12T00:00'],
  ['every weekend at 10:15', '01-09T10:15 01-10T10:15 01-16T10:15'],
  ['daily', '01-07T09:00 01-08T09:00'],
  ['every day at 9am and 5:30pm', '01-06T17:30 01-07T09:00 01-07T17:30'],
  ['daily at 08, 13 and 18', '01-06T13:00 01-06T18:00 01-07T08:00'],
  ['every morning at seven', '01-07T07:00 01-08T07:00'],
  ['every night at 2', '01-07T02:00'],
  ['every night at 11', '01-06T23:00'],
  ['the 1st of each month', '02-01T09:00 03-01T09:00'],
  ['first day of every month at midnight', '02-01T00:00'],
  ['monthly on the 1st and 15th at 8am', '01-15T08:00 02-01T08:00'],
  ['the 31st of each month', '01-31T09:00 02-28T09:00 03-31T09:00 04-30T09:00'],
  ['the 30th of each month', '01-30T09:00 02-28T09:00 03-30T09:00'],
  ['last day of the month at 18:00', '01-31T18:00 02-28T18:00'],
  ['last working day of each month', '01-29T09:00 02-26T09:00'],
  ['last Friday of the month 4pm', '01-29T16:00 02-26T16:00'],
  ['every second Tuesday of the month', '01-12T09:00 02-09T09:00'],
  ['first and third monday at 10am', '01-18T10:00 02-01T10:00'],
  ['every other Monday at 10am', '01-11T10:00 01-25T10:00 02-08T10:00'],
  ['every 2 weeks on Tue and Thu', '01-07T09:00 01-19T09:00 01-21T09:00'],
  ['every 3 days at 6pm', '01-06T18:00 01-09T18:00'],
  ['every year on 4 March', '03-04T09:00 2028-03-04T09:00'],
  ['every 90 minutes', '01-06T13:30 01-06T15:00'],
  ['every forty-five seconds', '01-06T12:00:45 01-06T12:01:30'],
  ['every 24 hours', '01-07T12:00'],
  ['every third day at 6pm', '01-06T18:00 01-09T18:00'],
  ['Mon/Wed/Fri 8am', '01-08T08:00 01-11T08:00'],
  ['nightly at 2am', '01-07T02:00 01-08T02:00'],
  ['the twenty-first of each month', '01-21T09:00'],
  ['every hour at :15', '01-06T12:15 01-06T13:15'],
  ['every 2 hours on the hour', '01-06T14:00'],
  ['the first day of each quarter', '04-01T09:00 07-01T09:00'],
  ['end of every quarter at 5pm', '03-31T17:00 06-30T17:00'],
  ['every other month on the 3rd', '02-03T09:00 04-03T09:00'],
  ['every 3 months on the 31st', '01-31T09:00 04-30T09:00'],
  ['every second', '01-06T12:00:01'],
  ['hourly', '01-06T13:00 01-06T14:00'],
  ['every half hour', '01-06T12:30'],
  ['every 1h30m', '01-06T13:30'],
  ['every 3 hours from 9am to 5pm on weekdays', '01-06T15:00 01-07T09:00 01-07T12:00'],
  ['0 9 * * MON', '01-11T09:00'],
  ['*/20 13 * * *', '01-06T13:00 01-06T13:20 01-06T13:40 01-07T13:00'],
  ['*/2 * * * * *', '01-06T12:00:02'],
  ['@monthly', '02-01T00:00'],
])('%s repeats', (schedule, expected) => {
  expect(times(schedule, expected.split(' ').length)).toBe(expected);
});

test.each([
  ['in two hours', '01-06T14:00'],
  ['in an hour and 30 minutes', '01-06T13:30'],
  ['in half an hour', '01-06T12:30'],
  ['in 3 days at 8am', '01-09T08:00'],
  ['tomorrow at 9am', '01-07T09:00'],
  ['tonight at midnight', '01-07T00:00'],
  ['in an hour and a half', '01-06T13:30'],
  ['tonight at 10', '01-06T22:00'],
  ['this evening at 6', '01-06T18:00'],
  ['next Wednesday 14:00', '01-13T14:00'],
  ['this Friday at noon', '01-08T12:00'],
  ['once on Friday at noon', '01-08T12:00'],
  ['Thursday, March 4th, 2027 at 2pm', '03-04T14:00'],
  ['2 January', '2028-01-02T09:00'],
  ['2027-03-04 09:30', '03-04T09:30'],
  ['2027-03-04T09:30:00', '03-04T09:30'],
  ['2027-03-04T09:30:15+02:00', '03-04T07:30:15'],
])('%s fires once', (schedule, expected) => {
  expect(times(schedule, 3)).toBe(expected);
});

test.each([
  ['weekdays at 5', 'Say 5am or 5pm'],
  ['5pm', 'ambiguous'],
  ['Friday night at 1am', 'ends on the next day'],
  ['tomorrow night at midnight', 'ends on the next day'],
  ['2nd last day of the month', 'counted from its end'],
  ['second last Friday of the month', 'counted from its end'],
  ['weekly', 'Say which days'],
  ['monthly', 'Say which day'],
  ['biweekly', 'ambiguous'],
  ['twice a day', 'ambiguous'],
  ['every morning', 'Say at what time'],
  ['every second Tuesday', 'ambiguous'],
  ['03/04/2027 9am', 'day and month are ambiguous'],
  ['Friday the 13th', 'both days of the month and days of the week'],
  ['Monday at 9am and Friday at 5pm', 'a routine for each'],
  ['every day tomorrow', 'two ways'],
  ['Monday 4 March 2027', 'not on that day'],
  ['every day except Sunday', '"except" is not understood'],
  ['Monday 9am EST', 'names a time zone'],
  ['Monday 25:00', 'no time "25:00"'],
  ['Monday 13pm', 'no time "13pm"'],
  ['every 0 minutes', 'between a second and ten years'],
  ['today at 9am', 'never fires'],
  ['30 February', 'never fires'],
  ['0 9 31 2 *', 'never fires'],
  ['2020-01-01T00:00Z', 'never fires'],
  ['2027-02-30T00:00Z', 'no such time'],
  ['61 * * * *', 'minute'],
  ['* * *', 'five'],
])('%s is refused', (schedule, reason) => {
  expect(() => times(schedule, 1)).toThrow(reason);
});

test('a clock change moves no hour, drops no time of day and repeats none', () => {
  const berlin = (schedule: string, from: string, count: number) =>
    times(schedule, count, 'Europe/Berlin', from);
  const [spring, autumn] = ['2027-03-27T22:00Z', '2027-10-30T22:00Z'];
  expect(berlin('weekdays at 09:00', '2027-03-26T00:00Z', 2)).toBe('03-26T08:00 03-29T07:00');
  expect(berlin('daily at 02:30', spring, 2)).toBe('03-28T01:00 03-29T00:30');
  expect(berlin('30 2 * * *', autumn, 2)).toBe('10-31T00:30 11-01T01:30');
  expect(berlin('30 1,2,3 * * *', autumn, 3)).toBe('10-30T23:30 10-31T00:30 10-31T02:30');
  expect(berlin('0 */2 * * *', autumn, 2)).toBe('10-31T00:00 10-31T03:00');
  expect(berlin('0 * * * *', autumn, 3)).toBe('10-30T23:00 10-31T00:00 10-31T01:00');
  expect(berlin('in two hours', '2027-03-28T00:00Z', 2)).toBe('03-28T02:00');
  expect(berlin('tomorrow at 9am', '2027-03-27T22:30Z', 2)).toBe('03-28T07:00');
});

test('any words are either refused with a reason or give rising times that do not depend on where one starts', async () => {
  const words =
    'every other in at on 2 0 31st last day week month hours Monday weekdays March 9am 02:30 from to and once tomorrow quarter months * 5/2'.split(
      ' ',
    );
  const zone = fc.constantFrom('UTC', 'Europe/Berlin', 'Australia/Lord_Howe', 'America/Santiago');
  const property = fc.property(
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }),
    zone,
    (parts, zone) => {
      const now = Date.parse('2027-03-26T12:00Z');
      let timing: ReturnType<typeof readSchedule>;
      try {
        timing = readSchedule(parts.join(' '), zone, now);
      } catch (error) {
        expect(error).toBeInstanceOf(Fault);
        return;
      }
      const [first = 0, ...rest] = timesAfter(timing, zone, now).take(5);
      expect([first, ...rest].every((at, index, all) => at > (all[index - 1] ?? now))).toBe(true);
      expect([...timesAfter(timing, zone, first + 14).take(4)]).toEqual(rest);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 1500 });
});

test.each([
  ['every evening at 12', '0 0 * * *'],
  ['every evening at 5', '0 17 * * *'],
  ['every night at 2', '0 2 * * *'],
  ['daily at 12 noon', '0 12 * * *'],
  ['every 30 minutes at :45', '15,45 * * * *'],
  ['every hour, 9am - 11am', '0 9-11 * * *'],
  ['Monday: 09:00', '0 9 * * 1'],
  ['Monday - 9am', '0 9 * * 1'],
  ['Monday (9am)', '0 9 * * 1'],
  ['"0 9 * * 1"', '0 9 * * 1'],
])('%s is the same as %s', (words, cron) => {
  const times = (text: string) =>
    timesAfter(readSchedule(text, 'UTC', 0), 'UTC', 0)
      .take(5)
      .toArray();
  expect(times(words)).toEqual(times(cron));
});

test('a long cycle is leapt over, and keeps its day', () => {
  const timing = readSchedule('every 3000 days at 00:30', 'Europe/Berlin', 0);
  const days = timesAfter(timing, 'Europe/Berlin', 0)
    .take(100)
    .map((at) => Math.round(at / 86_400_000));
  expect(days.toArray()).toEqual(Array.from({ length: 100 }, (_, n) => 1 + n * 3000));
});
