import type { Database } from '../../storage/database.ts';
import { bitsOf, type Vector } from './vectors.ts';

const SHORTLIST = 300;
/** One vector in this many is in the sample too. A prime, so that data with a period does not bias it. */
const STRIDE = 47;

function table(sqlite: Database['sqlite'], name: string, size: number) {
  sqlite.exec(`create virtual table if not exists ${name} using vec0(bits bit[${Math.ceil(size / 8) * 8}])`);
  const nearest = (column: string) =>
    sqlite
      .prepare(`select ${column} from ${name} where bits match vec_bit(?) and k = ? and distance <= ?`)
      .pluck();
  return {
    put: sqlite.prepare(`insert into ${name}(rowid, bits) values (?, vec_bit(?))`),
    remove: sqlite.prepare(`delete from ${name} where rowid = ?`),
    seqs: nearest('rowid'),
    distances: nearest('distance'),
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

  /** sqlite-vec takes time for each result times each row within reach, so the sample first narrows the reach. */
  nearest(query: Vector, atLeast: number): number[] {
    const bits = bitsOf(query, this.#centre);
    const wanted = Math.max(SHORTLIST, atLeast);
    const everywhere = query.length;
    const within = (reach: unknown) => this.#all.seqs.all(bits, wanted, reach) as number[];
    const sampled = this.#sample.distances.all(bits, Math.ceil((1.3 * wanted) / STRIDE), everywhere);
    const found = within(sampled.at(-1) ?? everywhere);
    return found.length >= Math.max(wanted / 2, atLeast) ? found : within(everywhere);
  }

  #tablesOf(seq: number) {
    return seq % STRIDE === 0 ? [this.#all, this.#sample] : [this.#all];
  }
}
