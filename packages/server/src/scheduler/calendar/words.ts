import type { Timing } from '../schema.ts';
import { type Days, dayFields, takeDays, WEEKDAY, weekdayOf } from './days.ts';
import { Phrase } from './phrase.ts';
import { clockFields, takeTimes, takeWindow, timesWithin } from './times-of-day.ts';
import { DAY_MS, dayCounter, nextAfter } from './timing.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS };
const UNIT = '(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)';
const AMOUNT = String.raw`(?:\d+(?:\.\d+)? ?|an? )${UNIT}`;
const DURATION = `${AMOUNT}(?:(?:,? | and )?${AMOUNT})*`;
const USUAL_TIME = 9 * 60;
const LONGEST_MS = 3660 * DAY_MS;

function toMs(phrase: Phrase, duration: string): number {
  const amounts = [...duration.matchAll(/([\d.]+|\ban?\b) ?([smhdw])/g)];
  const ms = amounts.reduce(
    (sum, [, n = '', unit = '']) => sum + (n.startsWith('a') ? 1 : Number(n)) * (UNIT_MS[unit] ?? 0),
    0,
  );
  if (ms < 1000 || ms > LONGEST_MS) phrase.refuse('a length of time is between a second and ten years');
  return Math.round(ms);
}

/** "Every 2 hours", in milliseconds. In "every other Monday" the day stays in the phrase. */
function takePeriod(phrase: Phrase): number | undefined {
  const [duration, unit, named, weeks] =
    phrase.take(
      `(?:every|each) (${DURATION})|(?:every|each|once an?) (second|minute|hour|day|week)|(hourly|daily|weekly)|every (\\d+)(?= ${WEEKDAY})`,
    ) ?? [];
  const text = duration ?? (weeks ? `${weeks} weeks` : (unit ?? named) && `1 ${unit ?? named}`);
  return text ? toMs(phrase, text) : undefined;
}

/** The day that "tomorrow" or "next Friday" means, counted from today. */
function takeDayOffset(phrase: Phrase, today: number): number | undefined {
  const [word, which, name] = phrase.take(
    `(today|tonight|tomorrow|day after tomorrow)|(this|next|coming) (${WEEKDAY})|this(?= morning| afternoon| evening)`,
  ) ?? ['none'];
  if (word === 'none') return undefined;
  if (!name) return word?.endsWith('tomorrow') ? (word === 'tomorrow' ? 1 : 2) : 0;
  const ahead = (weekdayOf(name) - new Date(today * DAY_MS).getUTCDay() + 7) % 7;
  return ahead === 0 && which !== 'this' ? 7 : ahead;
}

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

function takeParts(phrase: Phrase, today: number) {
  if (phrase.has(/\b(bi-?(weekly|monthly)|twice|times a)\b/))
    phrase.refuse('it is ambiguous. Name the days and times');
  if (phrase.has(/\d[/.]\d+[/.]\d|\d\/\d/))
    phrase.refuse('its day and month are ambiguous. Write the date as 2027-03-04 or 4 March');
  if (phrase.has(new RegExp(String.raw`(:\d\d|[ap]m|noon)\W+(and )?(on )?${WEEKDAY}\W.*(:\d\d|[ap]m|noon)`)))
    phrase.refuse('it gives different days their own times. Make a routine for each');
  if (phrase.has(new RegExp(`every [2-5](nd|rd|th) ${WEEKDAY}(?!.*month)`)))
    phrase.refuse('it is ambiguous. Add "of the month", or count weeks, as in "every other Tuesday"');
  const isTonight = phrase.has(/\btonight\b/);
  const repeats = phrase.has(/\b(every|each|yearly|annually|monthly)\b/);
  const isOnce = phrase.has(/\bonce\b(?! an? | every| each)/);
  const [wait, fromNow] =
    phrase.take(`(?:in|after) (${DURATION})(?: from now)?|(${DURATION}) from now`) ?? [];
  const delay = wait ?? fromNow;
  const parts = {
    ...{ repeats, isOnce },
    delayMs: delay === undefined ? undefined : toMs(phrase, delay),
    periodMs: takePeriod(phrase),
    dayOffset: takeDayOffset(phrase, today),
    window: takeWindow(phrase),
    times: takeTimes(phrase, isTonight),
    days: takeDays(phrase),
    monthly: Boolean(phrase.take('month|monthly')),
    yearly: Boolean(phrase.take('year|yearly|annually')),
  };
  phrase.finish();
  return parts;
}

/** Reads a schedule as people type it. `now` is what "tomorrow" and "every 2 hours" count from. */
export function readWords(text: string, zone: string, now: number): Timing {
  const phrase: Phrase = new Phrase(text);
  const dayOf = dayCounter(zone);
  const today = dayOf(now);
  const { repeats, isOnce, delayMs, periodMs, dayOffset, window, times, days, monthly, yearly } = takeParts(
    phrase,
    today,
  );
  const inMonth = days.ofMonth.length + days.nthOfWeek.length > 0;
  const namesDays = inMonth || days.ofWeek.length + days.months.length > 0 || days.year !== undefined;
  const first = (timing: Timing) =>
    nextAfter(timing, zone, now) ??
    phrase.refuse('it never fires: that time has passed, or there is no such day');
  const once = (on: Days): Timing => {
    if (times.length > 1) phrase.refuse('a routine that runs once has one time');
    return { kind: 'once', at: first(cronOf(times, on)) };
  };

  if (window && (times.length > 0 || !periodMs || periodMs >= DAY_MS))
    phrase.refuse('say how often within those hours, as in "every 30 minutes from 9am to 5pm"');
  if (delayMs !== undefined || dayOffset !== undefined) {
    const both =
      delayMs !== undefined && (dayOffset !== undefined || (times.length > 0 && delayMs % DAY_MS !== 0));
    if (both || repeats || periodMs || namesDays || monthly || yearly)
      phrase.refuse('it is ambiguous: it names the time in two ways');
    if (delayMs !== undefined && times.length === 0) return { kind: 'once', at: now + delayMs };
    return once(dateOf(today + (dayOffset ?? (delayMs ?? 0) / DAY_MS)));
  }
  if (monthly && !inMonth) phrase.refuse('it is ambiguous. Say which day, as in "the 1st of each month"');
  if ((yearly || days.year) && !(inMonth && days.months.length > 0))
    phrase.refuse('it is ambiguous. Say which date');
  if (days.months.length > 0 && !inMonth && days.ofWeek.length === 0 && !periodMs)
    phrase.refuse('it is ambiguous. Say which day');

  const isDate =
    days.ofMonth.length === 1 &&
    days.months.length === 1 &&
    (days.year !== undefined || !(repeats || yearly));
  if (isDate && !periodMs) {
    const timing = once({ ...days, ofWeek: [] });
    const weekday = new Date(dayOf(first(timing)) * DAY_MS).getUTCDay();
    if (days.ofWeek.some((named) => named !== weekday))
      phrase.refuse('that date is not on that day of the week');
    return timing;
  }
  if (days.ofMonth.length > 0 && days.ofWeek.length + days.nthOfWeek.length > 0)
    phrase.refuse('it is ambiguous: it names both days of the month and days of the week');
  if (!periodMs) {
    if (isOnce) return once(days);
    if (!namesDays && !repeats) phrase.refuse('it is ambiguous. Say "every day at" or "today at" a time');
    if (!namesDays && times.length === 0) phrase.refuse('it names no day or time');
    return cronOf(times, days);
  }

  const isBare = !namesDays && !window && times.length === 0;
  if (isBare && periodMs !== DAY_MS && periodMs !== 7 * DAY_MS)
    return { kind: 'interval', everyMs: periodMs, from: now };
  if (periodMs % DAY_MS !== 0) {
    if (times.length > 0 || periodMs % 60_000 !== 0 || periodMs > DAY_MS)
      phrase.refuse(
        'it is ambiguous. Give whole minutes and the hours, as in "every 2 hours from 9am to 5pm"',
      );
    return cronOf(timesWithin(periodMs / 60_000, window), days);
  }
  const length = periodMs / DAY_MS;
  const inWeeks = length % 7 === 0;
  if (inWeeks ? days.ofWeek.length === 0 && length === 7 : length > 1 && namesDays)
    phrase.refuse('it is ambiguous. Say which days, as in "every Monday"');
  if (length > 1 && inMonth) phrase.refuse('it is ambiguous: it counts both weeks and days of the month');
  const timing = cronOf(times, days);
  if (length === 1 || length === 7) return timing;
  const firstDay = dayOf(first(timing));
  // Day 0 was a Thursday, and a week starts on Monday.
  const cycle =
    days.ofWeek.length > 0 ? { firstDay: firstDay - ((firstDay + 3) % 7), days: 7 } : { firstDay, days: 1 };
  return { ...timing, cycle: { ...cycle, length } };
}
