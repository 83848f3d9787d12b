import type { Timing } from '../schema.ts';
import { type Days, dayFields, inMonths } from './days.ts';
import { type Parts, takeParts } from './parts.ts';
import { NEVER, Phrase } from './phrase.ts';
import { clockFields, timesWithin } from './times-of-day.ts';
import { DAY_MS, dayCounter, nextAfter } from './timing.ts';

const USUAL_TIME = 9 * 60;

function dateOf(day: number): Days {
  const date = new Date(day * DAY_MS);
  const [ofMonth, months] = [[String(date.getUTCDate())], [date.getUTCMonth() + 1]];
  return { ofWeek: [], nthOfWeek: [], ofMonth, months, year: String(date.getUTCFullYear()) };
}

function cronOf(times: number[], days: Days): Timing & { kind: 'cron' } {
  const patterns = clockFields(times.length > 0 ? times : [USUAL_TIME]).flatMap((clock) =>
    dayFields(days).map((fields) => `0 ${clock} ${fields} ${days.year ?? '*'}`),
  );
  return { kind: 'cron', patterns };
}

/** A phrase's parts, and what reading them takes. */
interface Reading extends Parts {
  phrase: Phrase;
  now: number;
  /** Whether it names a place in the month, as "the 1st" and "the last Friday" do. */
  inMonth: boolean;
  namesDays: boolean;
  dayOf(at: number): number;
  first(timing: Timing): number;
}

const ambiguous = ({ phrase }: Reading, advice: string) => phrase.refuse(`it is ambiguous. ${advice}`);

function once({ phrase, times, first }: Reading, on: Days): Timing {
  if (times.length > 1) phrase.refuse('a routine that runs once has one time');
  return { kind: 'once', at: first(cronOf(times, on)) };
}

/** "In two hours", "tomorrow at 9am". */
function readRelative(reading: Reading): Timing {
  const { delayMs, dayOffset, times, now, repeats, periodMs, namesDays, monthly, yearly, isTonight } =
    reading;
  const isTwofold =
    delayMs !== undefined && (dayOffset !== undefined || (times.length > 0 && delayMs % DAY_MS !== 0));
  if (isTwofold || repeats || periodMs || namesDays || monthly || yearly)
    ambiguous(reading, 'It names the time in two ways');
  if (delayMs !== undefined && times.length === 0) return { kind: 'once', at: now + delayMs };
  const isPastMidnight = isTonight && times.every((time) => time < 6 * 60);
  return once(
    reading,
    dateOf(reading.dayOf(now) + (dayOffset ?? (delayMs ?? 0) / DAY_MS) + Number(isPastMidnight)),
  );
}

/** "Thursday 4 March". */
function readDate(reading: Reading): Timing {
  const { days, phrase, dayOf, first } = reading;
  const timing = once(reading, { ...days, ofWeek: [] });
  const weekday = new Date(dayOf(first(timing)) * DAY_MS).getUTCDay();
  if (days.ofWeek.some((named) => named !== weekday))
    phrase.refuse('that date is not on that day of the week');
  return timing;
}

/** "Every other month" counts from its first time. Quarters are the calendar's, and a "last" day is in their last month. */
function readMonths(reading: Reading, count: string | undefined): Timing {
  const { days, times, periodMs, dayOf, first } = reading;
  const step = Number(count ?? 3);
  if (12 % step !== 0 || periodMs || days.months.length > 0) ambiguous(reading, 'Name the months');
  const isLast = [...days.ofMonth, ...days.nthOfWeek].some((day) => day.includes('L'));
  const firstMonth = new Date(dayOf(first(cronOf(times, days))) * DAY_MS).getUTCMonth() + 1;
  return cronOf(times, inMonths(days, step, count ? firstMonth : isLast ? 3 : 1));
}

/** "Every 2 hours on weekdays", "every other Monday". */
function readPeriodic(reading: Reading, periodMs: number): Timing {
  const { days, times, window, minutePast, now, namesDays, inMonth, countsHours, dayOf, first } = reading;
  const length = periodMs / DAY_MS;
  const isByCalendar = !countsHours && (length === 1 || length === 7);
  if (!namesDays && !window && !minutePast && times.length === 0 && !isByCalendar)
    return { kind: 'interval', everyMs: periodMs, from: now };
  if (!Number.isInteger(length)) {
    if (times.length > 0 || periodMs % 60_000 !== 0 || length > 1)
      ambiguous(reading, 'Give whole minutes and the hours, as in "every 2 hours from 9am to 5pm"');
    const stepMinutes = periodMs / 60_000;
    return cronOf(
      timesWithin(
        stepMinutes,
        window?.[0] ?? Number(minutePast?.find(Boolean) ?? 0) % stepMinutes,
        window?.[1],
      ),
      days,
    );
  }
  if (length % 7 === 0 ? days.ofWeek.length === 0 && length === 7 : length > 1 && namesDays)
    ambiguous(reading, 'Say which days, as in "every Monday"');
  if (length > 1 && inMonth) ambiguous(reading, 'It counts both weeks and days of the month');
  const timing = cronOf(times, days);
  if (length === 1 || length === 7) return timing;
  const firstDay = dayOf(first(timing));
  // Day 0 was a Thursday, and a week starts on Monday.
  const cycle =
    days.ofWeek.length > 0 ? { firstDay: firstDay - ((firstDay + 3) % 7), days: 7 } : { firstDay, days: 1 };
  return { ...timing, cycle: { ...cycle, length } };
}

/** Reads a schedule as people type it. `now` is what "tomorrow" and "every 2 hours" count from. */
export function readWords(text: string, zone: string, now: number): Timing {
  const phrase = new Phrase(text);
  const dayOf = dayCounter(zone);
  const parts = takeParts(phrase, dayOf(now));
  const { repeats, periodMs, monthStep, window, minutePast, times, days, monthly, yearly } = parts;
  const inMonth = days.ofMonth.length + days.nthOfWeek.length > 0;
  const namesMonth = days.months.length > 0;
  const namesDays = inMonth || namesMonth || days.ofWeek.length > 0 || days.year !== undefined;
  const first = (timing: Timing) => nextAfter(timing, zone, now) ?? phrase.refuse(NEVER);
  const reading = { ...parts, phrase, now, inMonth, namesDays, dayOf, first };

  if (
    (window || minutePast) &&
    (times.length > 0 || !periodMs || periodMs >= DAY_MS || (window && minutePast))
  )
    ambiguous(reading, 'Say how often and when, as in "every 30 minutes from 9am to 5pm"');
  if (parts.delayMs !== undefined || parts.dayOffset !== undefined) return readRelative(reading);
  if ((monthly || monthStep) && !inMonth) ambiguous(reading, 'Say which day, as in "the 1st of each month"');
  if ((yearly || days.year) && !(inMonth && namesMonth)) ambiguous(reading, 'Say which date');
  if (namesMonth && !inMonth && days.ofWeek.length === 0 && !periodMs) ambiguous(reading, 'Say which day');
  const isOneDate = days.ofMonth.length === 1 && days.months.length === 1;
  if (isOneDate && !periodMs && !repeats && !yearly) return readDate(reading);
  if (days.year && repeats && !periodMs) ambiguous(reading, 'It both repeats and names a year');
  if (days.ofMonth.length > 0 && days.ofWeek.length + days.nthOfWeek.length > 0)
    ambiguous(reading, 'It names both days of the month and days of the week');
  if (monthStep) return readMonths(reading, monthStep[0]);
  if (periodMs) return readPeriodic(reading, periodMs);
  if (parts.isOnce) return once(reading, days);
  if (!namesDays && (!repeats || times.length === 0))
    ambiguous(reading, 'Say "every day at" or "today at" a time');
  return cronOf(times, days);
}
