import { takeDays, WEEKDAY, weekdayOf } from './days.ts';
import type { Phrase } from './phrase.ts';
import { takeTimes, takeWindow } from './times-of-day.ts';
import { DAY_MS } from './timing.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS };
const UNIT = '(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)';
const AMOUNT = String.raw`(?:\d+(?:\.\d+)? ?|an? )${UNIT}`;
const DURATION = `${AMOUNT}(?:(?:,? | and )?${AMOUNT})*`;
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

/** Takes all that the phrase says, before any of it is given a meaning. */
export function takeParts(phrase: Phrase, today: number) {
  if (phrase.has(/\b(bi-?(weekly|monthly)|twice|times a)\b/))
    phrase.refuse('it is ambiguous. Name the days and times');
  if (phrase.has(/\d[/.]\d+[/.]\d|\d\/\d/))
    phrase.refuse('its day and month are ambiguous. Write the date as 2027-03-04 or 4 March');
  if (phrase.has(new RegExp(String.raw`(:\d\d|[ap]m|noon)\W+(and )?(on )?${WEEKDAY}\W.*(:\d\d|[ap]m|noon)`)))
    phrase.refuse('it gives different days their own times. Make a routine for each');
  if (phrase.has(new RegExp(`every [2-5](nd|rd|th) ${WEEKDAY}(?!.*month)`)))
    phrase.refuse('it is ambiguous. Add "of the month", or count weeks, as in "every other Tuesday"');
  if (phrase.has(/\d(st|nd|rd|th)[ -](to[ -])?last\b/))
    phrase.refuse("only a month's last day can be counted from its end");
  const namesDay = phrase.has(
    new RegExp(String.raw`\b(${WEEKDAY}|week(day|end)s?|tomorrow|\d+(st|nd|rd|th))\b`),
  );
  const isTonight = phrase.has(/\btonight\b/);
  const repeats = phrase.has(/\b(every|each|yearly|annually|monthly)\b/);
  const isOnce = phrase.has(/\bonce\b(?! an? | every| each)/);
  const [wait, fromNow] =
    phrase.take(`(?:in|after) (${DURATION})(?: from now)?|(${DURATION}) from now`) ?? [];
  const delay = wait ?? fromNow;
  const parts = {
    ...{ repeats, isOnce, isTonight },
    delayMs: delay === undefined ? undefined : toMs(phrase, delay),
    countsHours: phrase.has(/\d ?(h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)\b/),
    monthStep: phrase.take(String.raw`(?:every|each) (?:(\d+) months?|quarter)`),
    minutePast: phrase.take(String.raw`on the hour|at :([0-5]\d)|([0-5]?\d) (?:minutes )?past(?: the hour)?`),
    periodMs: takePeriod(phrase),
    dayOffset: takeDayOffset(phrase, today),
    window: takeWindow(phrase),
    times: takeTimes(phrase, isTonight, namesDay),
    days: takeDays(phrase),
    monthly: Boolean(phrase.take('month|monthly')),
    yearly: Boolean(phrase.take('year|yearly|annually')),
  };
  phrase.finish();
  return parts;
}

export type Parts = ReturnType<typeof takeParts>;
