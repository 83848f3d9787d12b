import type { MemoryRow } from '../agent-schema.ts';
import type { Query } from './query.ts';
import { wordsOf } from './words.ts';

/** A word of the query: the candidates that hold it, and how much that says. A whole query's weights add up to about 1. */
export interface Term {
  holders: Set<number>;
  weight: number;
}

export interface Evidence {
  query: Query;
  terms: Term[];
  /** How near a memory is to the query's meaning, in standard deviations from the usual. 0 if it is not known. */
  nearness(seq: number): number;
}

/** What each sign of relevance adds to a memory's log odds. */
const WEIGHTS = {
  words: 3.4,
  wordsNearby: 2.9,
  wordsOfQuestion: 0.7,
  wordsOfSource: 0.9,
  meaning: 0.45,
  meaningOfQuestion: 0.18,
  meaningOfOwnLastTurn: 0.16,
  meaningOfReply: 0.09,
  meaningOfSource: 0.43,
  speaker: 2.6,
  period: 4.5,
  tellsWhen: 2.1,
  firstPerson: 0.5,
  onlyAsks: -0.6,
  lateInSource: -0.26,
};

/** How much a word counts when only a neighbour has it, by the neighbour's offset, most first. */
const NEARBY = [
  [-1, 1],
  [-2, 0.7],
  [1, 0.7],
  [2, 0.5],
] as const;
export const REACH = 2;

const DAY_MS = 86_400_000;
const LATE_POSITION = 40;
const QUESTION = /[?？؟]/;
const ENDS_IN_QUESTION = /[?？؟]\s*$/;
const FIRST_PERSON = /\b(i|my|we|our)\b/i;
const TIME =
  /\b(yesterday|today|tonight|tomorrow|ago|recently|(last|next|this|past) (\w+ )?(night|morning|week|weekend|month|year|summer|winter|spring|fall|autumn)|(mon|tues|wednes|thurs|fri|satur|sun)day|(19|20)\d\d|\w+ (days|weeks|months|years))\b/i;

/** BM25's inverse document frequency. */
export const rarity = (holders: number, all: number) => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));

/** People tell of a day for a week or so after it, and seldom long before. */
function inPeriod(at: number, { from, to }: Query['periods'][number]): number {
  if (at < from) return Math.exp((at - from) / (2 * DAY_MS));
  return at < to ? 1 : Math.exp((to - at) / (7 * DAY_MS));
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** How well each source matches as a whole. A memory with no source is its own. */
function scoreSources(rows: MemoryRow[], sourceCount: number, { terms, nearness }: Evidence) {
  const sources = [...Map.groupBy(rows, (row) => row.source ?? row.seq)];
  const scores = new Map(
    sources.map(([key, members]) => [
      key,
      WEIGHTS.meaningOfSource * members.reduce((most, { seq }) => Math.max(most, nearness(seq)), -Infinity),
    ]),
  );
  const all = Math.max(sourceCount, sources.length);
  for (const { holders } of terms) {
    const holding = sources.filter(([, members]) => members.some(({ seq }) => holders.has(seq)));
    const score = (WEIGHTS.wordsOfSource * rarity(holding.length, all)) / Math.log(all + 1);
    for (const [key] of holding) scores.set(key, (scores.get(key) ?? 0) + score);
  }
  return scores;
}

/**
 * Orders candidates, best first. In a sequence, such as a talk, an answer often lacks the words of its
 * question, so each is judged with its neighbours and its source.
 */
export function rank(rows: MemoryRow[], sourceCount: number, evidence: Evidence): MemoryRow[] {
  const { query, terms, nearness } = evidence;
  const sourceScores = scoreSources(rows, sourceCount, evidence);
  const places = new Map(rows.map((row) => [`${row.position} ${row.source}`, row]));
  const around =
    ({ position, source }: MemoryRow) =>
    (offset: number) =>
      position === null ? undefined : places.get(`${position + offset} ${source}`);
  const words = (row?: MemoryRow) =>
    sum(terms.map(({ holders, weight }) => (row && holders.has(row.seq) ? weight : 0)));
  const meaning = (row?: MemoryRow) => (row ? nearness(row.seq) : 0);
  const names = query.speakers.map((speaker) => wordsOf(speaker)[0] ?? '');

  function ownScore(row: MemoryRow): number {
    const isOfSpeaker = row.speaker
      ? query.speakers.includes(row.speaker)
      : names.some((name) => row.text.toLowerCase().includes(name));
    return (
      WEIGHTS.words * words(row) +
      WEIGHTS.meaning * meaning(row) +
      WEIGHTS.speaker * Number(isOfSpeaker) +
      WEIGHTS.period * Math.max(0, ...query.periods.map((period) => inPeriod(Date.parse(row.at), period))) +
      WEIGHTS.tellsWhen * Number(query.asksWhen && TIME.test(row.text))
    );
  }

  function sequenceScore(row: MemoryRow): number {
    const at = around(row);
    const nearby = NEARBY.map(([offset, share]) => ({ seq: at(offset)?.seq ?? 0, share }));
    const borrowed = terms.map(({ holders, weight }) =>
      holders.has(row.seq) ? 0 : weight * (nearby.find((other) => holders.has(other.seq))?.share ?? 0),
    );
    return WEIGHTS.wordsNearby * sum(borrowed);
  }

  function turnScore(row: MemoryRow): number {
    const { speaker, text, position } = row;
    if (!speaker || position === null) return 0;
    const at = around(row);
    const question = QUESTION.test(at(-1)?.text ?? '') ? at(-1) : undefined;
    return (
      WEIGHTS.wordsOfQuestion * words(question) +
      WEIGHTS.meaningOfQuestion * meaning(question) +
      WEIGHTS.meaningOfOwnLastTurn * meaning(at(-2)) +
      WEIGHTS.meaningOfReply * meaning(at(1)) +
      WEIGHTS.firstPerson * Number(FIRST_PERSON.test(text)) +
      WEIGHTS.onlyAsks * Number(ENDS_IN_QUESTION.test(text)) +
      WEIGHTS.lateInSource * Math.log(1 + Math.min(position, LATE_POSITION))
    );
  }

  return rows
    .map((row) => ({
      row,
      score:
        ownScore(row) + sequenceScore(row) + turnScore(row) + (sourceScores.get(row.source ?? row.seq) ?? 0),
    }))
    .sort((a, b) => b.score - a.score || b.row.seq - a.row.seq)
    .map(({ row }) => row);
}
