import { isFunctionWord, wordsOf } from './words.ts';

/** What a search makes of its text. Nothing in the text is syntax. */
export interface Query {
  /** What is embedded: the text without the speakers' names, which would outweigh its subject. */
  subject: string;
  terms: string[];
  speakers: string[];
  /** The days and months that it names, in milliseconds. */
  periods: { from: number; to: number }[];
  asksWhen: boolean;
}

const MAX_CHARS = 2000;
const MAX_TERMS = 64;
const MAX_PERIODS = 4;
const DAY_MS = 86_400_000;
const ASKS_WHEN = /^\W*when\b|\bhow long\b|\b(what|which) (year|month|date|day|time)\b/i;
const NAME = /(\p{L}+)(?:['’]s\b)?/gu;

async function periodsIn(text: string, now: Date): Promise<Query['periods']> {
  const { casual } = await import('chrono-node/en');
  return casual.parse(text, { instant: now, timezone: 0 }).flatMap(({ start, end }) => {
    if (!start.isCertain('month') && !start.isCertain('weekday')) return [];
    const isDay = start.isCertain('day') || start.isCertain('weekday');
    const begins = (date: typeof start, later = 0) => {
      const [year, month] = [date.get('year') ?? 0, (date.get('month') ?? 1) - 1];
      return isDay
        ? Date.UTC(year, month, date.get('day') ?? 1) + later * DAY_MS
        : Date.UTC(year, month + later);
    };
    return [{ from: begins(start), to: begins(end ?? start, 1) }];
  });
}

/** A date with no year is taken to be near `now`. */
export async function readQuery(whole: string, knownSpeakers: string[], now: Date): Promise<Query> {
  // A long message has its point at the start or the end.
  const half = MAX_CHARS / 2;
  const text = (
    whole.length > MAX_CHARS ? `${whole.slice(0, half)}\n${whole.slice(-half)}` : whole
  ).toWellFormed();
  const words = [...new Set(wordsOf(text))];
  const content = words.filter((word) => !isFunctionWord(word));
  const speakers = knownSpeakers.filter((speaker) => content.includes(wordsOf(speaker)[0] ?? ''));
  const names = new Set(speakers.flatMap(wordsOf));
  const rest = content.filter((word) => !names.has(word));
  const withoutNames = text.replace(NAME, (word, name) =>
    wordsOf(name).every((part) => names.has(part)) ? '' : word,
  );
  return {
    subject: rest.length > 0 && names.size > 0 ? withoutNames.replace(/ +/g, ' ') : text,
    terms: ([rest, content].find((terms) => terms.length > 0) ?? words).slice(0, MAX_TERMS),
    speakers,
    periods: (await periodsIn(text, now)).slice(0, MAX_PERIODS),
    asksWhen: ASKS_WHEN.test(text),
  };
}
