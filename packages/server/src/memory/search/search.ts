import type { MemoryRow } from '../agent-schema.ts';
import type { MemoryStore } from '../memory-store.ts';
import { best } from './best.ts';
import type { Query } from './query.ts';
import { REACH, rank, rarity, type Term } from './ranking.ts';
import { cosine, type Vector } from './vectors.ts';
import { isFunctionWord } from './words.ts';

export interface Hit {
  memory: MemoryRow;
  /** Whether it has a word of the query that means something. */
  hasWord: boolean;
  /** The cosine of its vector and the query's, if both are known. */
  similarity?: number;
}

/** How many candidates each of words, meaning and dates puts forward, at least. */
const CANDIDATES = 60;
/** How many memories show what an ordinary similarity to a query is. */
const SAMPLE = 100;
const LEAST_SPREAD = 0.02;

function weighTerms(store: MemoryStore, words: string[], count: number) {
  const found = words.map((word) => store.words.holding(word)).filter(({ length }) => length > 0);
  const total = found.reduce((sum, { length }) => sum + rarity(length, count), 0);
  // Between the sum and the share: one word of a long query says less than one of a short, but not in proportion.
  const scale = Math.sqrt(total * Math.log(count + 1));
  return found.map((seqs) => ({ seqs, weight: rarity(seqs.length, count) / scale }));
}

/** Common words are in thousands of memories, so the sums are kept in an array and not a Map. */
function bestByWords(words: ReturnType<typeof weighTerms>, lastSeq: number, count: number): number[] {
  const scores = new Float32Array(lastSeq + 1);
  const matched: number[] = [];
  for (const { seqs, weight } of words) {
    for (const seq of seqs) {
      if (scores[seq] === 0) matched.push(seq);
      scores[seq] = (scores[seq] as number) + weight;
    }
  }
  return best(matched, (seq) => scores[seq] as number, count);
}

/** Compares a query's vector with memories as they are asked for. With no vector, nothing is near. */
function compareWith(store: MemoryStore, vector: Vector | undefined) {
  const similarities = new Map<number, number>();
  function compare(seqs: number[]): void {
    if (!vector) return;
    const stored = store.vectors.get(seqs.filter((seq) => !similarities.has(seq)));
    for (const [seq, other] of stored) similarities.set(seq, cosine(vector, other));
  }

  const { lastSeq } = store.outline;
  compare(Array.from({ length: SAMPLE }, (_, index) => Math.ceil(((index + 1) * lastSeq) / SAMPLE)));
  const usual = [...similarities.values()];
  const mean = usual.reduce((sum, value) => sum + value / usual.length, 0);
  const variance = usual.reduce((sum, value) => sum + (value - mean) ** 2 / usual.length, 0);
  const spread = Math.max(Math.sqrt(variance), LEAST_SPREAD);
  return {
    similarities,
    compare,
    nearness: (seq: number) => ((similarities.get(seq) ?? mean) - mean) / spread,
  };
}

/** Gathers candidates by words, by meaning and by date, adds their neighbours, and ranks them all together. */
export function search(store: MemoryStore, query: Query, vector: Vector | undefined, limit: number): Hit[] {
  const wanted = Math.max(CANDIDATES, limit);
  const { count, sourceCount, lastSeq } = store.outline;
  const words = weighTerms(store, query.terms, count);
  const { similarities, compare, nearness } = compareWith(store, vector);
  if (vector) compare(store.vectors.shortlist(vector, wanted));

  const byDate = query.periods.flatMap((period) => store.during(period, wanted));
  const byMeaning = best(similarities.keys(), nearness, wanted);
  const rows = store.withNeighbours([...bestByWords(words, lastSeq, wanted), ...byMeaning, ...byDate], REACH);
  const candidates = new Set(rows.map(({ seq }) => seq));
  compare([...candidates]);
  const terms = words.map(
    ({ seqs, weight }): Term => ({ holders: new Set(seqs.filter((seq) => candidates.has(seq))), weight }),
  );
  const isSpecific = !query.terms.every(isFunctionWord);
  return rank(rows, sourceCount, { query, terms, nearness })
    .slice(0, limit)
    .map((memory) => ({
      memory,
      hasWord: isSpecific && terms.some(({ holders }) => holders.has(memory.seq)),
      similarity: similarities.get(memory.seq),
    }));
}
