import type { Phrase } from './phrase.ts';

const CLOCK = String.raw`\d{1,2}(?:[:.]\d\d)? ?[ap]m|\d{1,2}[:.]\d\d(?::00)?|noon|midday|midnight`;
const ANY_HOUR = String.raw`${CLOCK}|\d{1,2}`;
const LAST_MINUTE = 24 * 60 - 1;

function minuteOfDay(phrase: Phrase, text = '', half?: string): number {
  if (!/^\d/.test(text)) return text === 'midnight' ? 0 : 12 * 60;
  const [, hours = '', minutes, meridiem = half] = /^(\d+)(?:[:.](\d\d))?(?::00)? ?([ap]m)?/.exec(text) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  const isTwelveHour = hour >= 1 && hour <= 12;
  if (hour > 23 || minute > 59 || (text.endsWith('m') && !isTwelveHour))
    phrase.refuse(`there is no time "${text}"`);
  if (isTwelveHour && (meridiem === 'night' ? hour % 12 < 6 : meridiem === 'evening' && hour === 12))
    return (hour % 12) * 60 + minute;
  if (meridiem && isTwelveHour) return ((hour % 12) + (meridiem === 'am' ? 0 : 12)) * 60 + minute;
  if (isTwelveHour && !minutes && !hours.startsWith('0'))
    phrase.refuse(`"${text}" is ambiguous. Say ${text}am or ${text}pm`);
  return hour * 60 + minute;
}

/** "at 9am and 17:30", as minutes after midnight. */
export function takeTimes(phrase: Phrase, isTonight: boolean, namesDay: boolean): number[] {
  const part = phrase.take('(morning|afternoon|evening|night)s?')?.[0] ?? (isTonight ? 'night' : undefined);
  const half = part && ({ morning: 'am', afternoon: 'pm' }[part] ?? part);
  const listed = phrase
    .takeAll(`(?:at |@ ?)((?:${ANY_HOUR})(?:(?:,? and |, ?| & )(?:${ANY_HOUR}))*)`)
    .flatMap(([list = '']) => list.split(/,? and |, ?| & /));
  const loose = phrase.takeAll(`(${CLOCK})`).map(([text]) => text);
  const times = [...listed, ...loose].map((text) => minuteOfDay(phrase, text, half));
  if (part && times.length === 0) phrase.refuse(`"${part}" is ambiguous. Say at what time`);
  const isPastMidnight = (part === 'night' || part === 'evening') && times.some((time) => time < 6 * 60);
  if (isPastMidnight && namesDay)
    phrase.refuse(
      `it is ambiguous, since that ${part} ends on the next day. Name the day that the time falls on`,
    );
  return times;
}

/** "from 9am to 5pm", with both ends. */
export function takeWindow(phrase: Phrase): [number, number] | undefined {
  const ends =
    phrase.take(`(?:from|between) (${ANY_HOUR}) ?(?:to|and|until|till|-) ?(${ANY_HOUR})`) ??
    phrase.take(`(${CLOCK}) ?(?:to|until|-) ?(${CLOCK})`);
  if (!ends) return undefined;
  const [start, end] = [minuteOfDay(phrase, ends[0]), minuteOfDay(phrase, ends[1]) || LAST_MINUTE];
  if (end <= start) phrase.refuse('its hours run past midnight. Make a routine for each side');
  return [start, end];
}

export function timesWithin(stepMinutes: number, start: number, end = LAST_MINUTE): number[] {
  return Array.from(
    { length: Math.floor((end - start) / stepMinutes) + 1 },
    (_, n) => start + n * stepMinutes,
  );
}

/** Cron's minute and hour fields for these times: one pair for each set of hours that share their minutes. */
export function clockFields(times: number[]): string[] {
  const hours = [...Map.groupBy(new Set(times), (time) => Math.floor(time / 60))];
  const alike = Map.groupBy(hours, ([, within]) => within.map((time) => time % 60).join());
  return [...alike].map(([minutes, sharing]) => `${minutes} ${sharing.map(([hour]) => hour).join()}`);
}
