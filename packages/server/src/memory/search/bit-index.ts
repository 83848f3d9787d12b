import type { Database } from '../../storage/database.ts';
import { best } from './best.ts';
import { packed, unpack } from './packed.ts';
import { bitScores, bitsOf, type Vector } from './vectors.ts';

/** How many are found by their bits alone, and how many of those are worth reading from the disk. */
const SCANNED = 300;
const SHORTLIST = 120;
/** One vector in this many is in the sample too. A prime, so that data with a period does not bias it. */
const STRIDE = 47;

function table(sqlite: Database['sqlite'], name: string, size: number) {
  sqlite.exec(`create virtual table if not exists ${name} using vec0(bits bit[${Math.ceil(size / 8) * 8}])`);
  const nearest = `from ${name} where bits match vec_bit(?) and k = ? and distance <= ?`;
  return {
    put: sqlite.prepare(`insert into ${name}(rowid, bits) values (?, vec_bit(?))`),
    remove: sqlite.prepare(`delete from ${name} where rowid = ?`),
    rows: sqlite.prepare(`select ${packed('rowid', 'bits')} from (select rowid, bits ${nearest})`).raw(),
    distances: sqlite.prepare(`select distance ${nearest}`).pluck(),
  };
}

export const DROP_BITS = 'drop table if exists memory_bits; drop table if exists memory_bit_sample';

/** Vectors as one bit a dimension, in sqlite-vec, for a quick and rough search. */
export class BitIndex {
  readonly #centre: Vector;
  readonly #all: ReturnType<typeof table>;
  readonly #sample: ReturnType<typeof table>;

  constructor({ sqlite }: Database, centre: Vector) {
    this.#centre = centre;
    this.#all = table(sqlite, 'memory_bits', centre.length);
    this.#sample = table(sqlite, 'memory_bit_sample', centre.length);
  }

  add(seq: number, vector: Vector): void {
    for (const { put } of this.#tablesOf(seq)) put.run(BigInt(seq), bitsOf(vector, this.#centre));
  }

  remove(seq: number): void {
    for (const { remove } of this.#tablesOf(seq)) remove.run(BigInt(seq));
  }

  nearest(query: Vector, atLeast: number): number[] {
    const { seqs, bytes } = this.#scan(query, atLeast);
    const scores = bitScores(query, this.#centre, bytes);
    const places = best(scores.keys(), (place) => scores[place] as number, Math.max(SHORTLIST, atLeast));
    return places.map((place) => seqs[place] as number);
  }

  /** sqlite-vec takes time for each result times each row within reach, so the sample first narrows the reach. */
  #scan(query: Vector, atLeast: number) {
    const bits = bitsOf(query, this.#centre);
    const wanted = Math.max(SCANNED, atLeast);
    const everywhere = query.length;
    const within = (reach: unknown) => unpack(this.#all.rows.get(bits, wanted, reach));
    const sampled = this.#sample.distances.all(bits, Math.ceil((1.3 * wanted) / STRIDE), everywhere);
    const found = within(sampled.at(-1) ?? everywhere);
    return found.seqs.length >= Math.max(wanted / 2, atLeast) ? found : within(everywhere);
  }

  #tablesOf(seq: number) {
    return seq % STRIDE === 0 ? [this.#all, this.#sample] : [this.#all];
  }
}
