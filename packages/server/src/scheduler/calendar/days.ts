import type { Phrase } from './phrase.ts';

const WEEKDAYS = 'sun mon tue wed thu fri sat'.split(' ');
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const WEEKDAY = String.raw`(?:(?:sun|mon|tues|wednes|thurs|fri|satur)days?|(?:sun|mon|tues?|weds?|thur?s?|fri|sat)\.?)`;
const MONTH = String.raw`(?:january|february|march|april|june|july|august|september|october|november|december|(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\.?)`;
const TH = '(?:st|nd|rd|th)';

export const weekdayOf = (name = '') => WEEKDAYS.indexOf(name.slice(0, 3));
const monthOf = (name = '') => MONTHS.indexOf(name.slice(0, 3)) + 1;

/** The days that a phrase names, as values of cron's fields. */
export interface Days {
  ofWeek: number[];
  /** "The last Friday". */
  nthOfWeek: string[];
  ofMonth: string[];
  months: number[];
  year?: string;
  /** The months come from "every quarter" or the like, and were not named. */
  areMonthsImplied?: true;
}

function takeWeekdays(phrase: Phrase): number[] {
  const ranges = phrase
    .takeAll(`(?:from )?(${WEEKDAY}) ?(?:-|to|through|thru) ?(${WEEKDAY})`)
    .flatMap(([from, to]) => {
      const length = ((weekdayOf(to) - weekdayOf(from) + 7) % 7) + 1;
      return Array.from({ length }, (_, n) => (weekdayOf(from) + n) % 7);
    });
  return [
    ...ranges,
    ...(phrase.take('(?:week|work|working |business )days?') ? [1, 2, 3, 4, 5] : []),
    ...(phrase.take('weekends?') ? [6, 0] : []),
    ...phrase.takeAll(`(${WEEKDAY})`).map(([name]) => weekdayOf(name)),
  ];
}

export function takeDays(phrase: Phrase): Days {
  const nth = `(?:[1-5]${TH}|last)`;
  const nthOfWeek = phrase
    .takeAll(`(${nth}(?:(?:,| and) ${nth})*) (${WEEKDAY})`)
    .flatMap(([places = '', name]) =>
      (places.match(/\d|last/g) ?? []).map((n) => `${weekdayOf(name)}#${n === 'last' ? 'L' : n}`),
    );
  const workday = '(?:week|work|working |business )day';
  const ofMonth = [
    ...(phrase.take(`last ${workday}`) ? ['LW'] : []),
    ...(phrase.take(`1${TH} ${workday}`) ? ['1W'] : []),
    ...(phrase.take('last day|end(?= of)') ? ['L'] : []),
  ];
  const [isoYear, isoMonth, isoDay] = phrase.take(String.raw`(\d{4})-(\d\d)-(\d\d)`) ?? [];
  const dates = [
    ...(isoYear ? [[isoDay, Number(isoMonth)] as const] : []),
    ...phrase
      .takeAll(`(\\d{1,2})${TH}? (?:of )?(${MONTH})`)
      .map(([day, name]) => [day, monthOf(name)] as const),
    ...phrase
      .takeAll(`(${MONTH}) (?:the )?(\\d{1,2})${TH}?`)
      .map(([name, day]) => [day, monthOf(name)] as const),
  ];
  if (dates.length > 1) phrase.refuse('it names several dates. Make a routine for each');
  const numbered = [
    ...dates.map(([day]) => day),
    ...phrase.takeAll(`(\\d{1,2})${TH}|day (\\d{1,2})`).map(([ordinal, cardinal]) => ordinal ?? cardinal),
  ];
  return {
    nthOfWeek,
    ofWeek: takeWeekdays(phrase),
    ofMonth: [...ofMonth, ...numbered.map((day) => String(Number(day)))],
    months: [
      ...dates.map(([, month]) => month),
      ...phrase.takeAll(`(${MONTH})`).map(([name]) => monthOf(name)),
    ],
    year: isoYear ?? phrase.take(String.raw`(2\d{3})`)?.[0],
  };
}

/** Cron's day, month and weekday fields. In "the 31st of each month", a shorter month has its last day. */
export function dayFields({ ofWeek, nthOfWeek, ofMonth, months, areMonthsImplied }: Days): string[] {
  const list = (values: unknown[]) => values.join() || '*';
  const fields = `${list(ofMonth)} ${list(months)} ${list([...ofWeek, ...nthOfWeek])}`;
  if (months.length > 0 && !areMonthsImplied) return [fields];
  if (ofMonth.includes('31')) return [fields, `L ${list(months)} *`];
  const overshootsFebruary =
    ofMonth.some((day) => day === '29' || day === '30') && (months.length === 0 || months.includes(2));
  return overshootsFebruary ? [fields, 'L 2 *'] : [fields];
}

/** The same days in every `step`th month, one of which is `month`. */
export function inMonths(days: Days, step: number, month: number): Days {
  const months = Array.from({ length: 12 / step }, (_, n) => ((month - 1 + n * step) % 12) + 1);
  return { ...days, months, areMonthsImplied: true };
}
