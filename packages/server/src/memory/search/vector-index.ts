import { getLoadablePath } from 'sqlite-vec';
import type { Database } from '../../storage/database.ts';
import { BitIndex, DROP_BITS } from './bit-index.ts';
import { packed, unpack } from './packed.ts';
import { fromBlob, meanOf, toBlob, type Vector } from './vectors.ts';
import type { Indexable } from './word-index.ts';

/** Up to this many vectors are all compared with a query. Past it, a scan of their bits makes a shortlist. */
const SCAN_ALL = 1000;

const DROPPED_AT_ONCE = 500;

const TABLES = `
  create table if not exists memory_model(name text not null, centre blob);
  create table if not exists memory_vectors(seq integer primary key, vector blob not null);
  create table if not exists memory_backlog(seq integer primary key);`;

function prepare(sqlite: Database['sqlite']) {
  const value = (sql: string) => sqlite.prepare(sql).pluck();
  return {
    model: value('select name from memory_model'),
    centre: value('select centre from memory_model'),
    anyVector: value('select vector from memory_vectors limit 1'),
    // A memory has both a vector and a place in the backlog only after `startOver`, and then all of them do.
    isStale: value('select 1 from memory_backlog where seq = (select min(seq) from memory_vectors)'),
    dropSome: sqlite.prepare(
      `delete from memory_vectors where seq in (select seq from memory_vectors limit ${DROPPED_AT_ONCE})`,
    ),
    count: value('select count(*) from memory_vectors'),
    all: value('select seq from memory_vectors'),
    get: sqlite
      .prepare(`select ${packed('seq', 'vector')} from json_each(?) join memory_vectors on seq = value`)
      .raw(),
    put: sqlite.prepare('insert into memory_vectors values (?, ?)'),
    remove: sqlite.prepare('delete from memory_vectors where seq = ?'),
    enqueue: sqlite.prepare('insert or ignore into memory_backlog values (?)'),
    dequeue: sqlite.prepare('delete from memory_backlog where seq = ?'),
    waiting: value('select count(*) from memory_backlog'),
    isWaiting: value('select 1 from memory_backlog where seq between ? and ? limit 1'),
    next: sqlite.prepare(
      `select seq, text, speaker from (select seq from memory_backlog order by seq desc limit ?)
       join memories using (seq)`,
    ),
    textOf: value('select text from memory_backlog join memories using (seq) where seq = ?'),
  };
}

/** The memories' vectors by one model, and the backlog of those that have none yet. */
export class VectorIndex {
  readonly #database: Database;
  readonly #statements: ReturnType<typeof prepare>;
  #bitIndex?: BitIndex;

  constructor(database: Database) {
    this.#database = database;
    database.sqlite.exec(TABLES);
    database.sqlite.loadExtension(getLoadablePath());
    this.#statements = prepare(database.sqlite);
  }

  get model(): string | undefined {
    return this.#statements.model.get() as string | undefined;
  }

  get waiting(): number {
    return this.#statements.waiting.get() as number;
  }

  get isEmpty(): boolean {
    return this.#anyVector === undefined;
  }

  /** Whether a vector has the size of those stored. If not, the model has changed under its name. */
  fits(vector: Vector): boolean {
    const stored = this.#anyVector;
    return !stored || stored.length === vector.byteLength;
  }

  /** Puts every memory in the backlog. The vectors are stale from then on, and `dropStale` erases the rest of them. */
  startOver(model: string): void {
    const { sqlite } = this.#database;
    this.#bitIndex = undefined;
    this.#database.transaction(() => {
      sqlite.exec(`
        ${DROP_BITS};
        delete from memory_model;
        insert or ignore into memory_backlog select seq from memories;`);
      sqlite.prepare('insert into memory_model(name) values (?)').run(model);
      this.dropStale();
    });
  }

  /** Erases a few stale vectors. False if there were none. */
  dropStale(): boolean {
    return this.#isStale && this.#database.lazily(() => this.#statements.dropSome.run().changes > 0);
  }

  enqueue(seq: number): void {
    this.#statements.enqueue.run(seq);
  }

  isWaiting(firstSeq: number, lastSeq: number): boolean {
    return this.#statements.isWaiting.get(firstSeq, lastSeq) !== undefined;
  }

  /** The newest first, so that a new memory does not wait behind a rebuild. */
  next(count: number): Indexable[] {
    return this.#statements.next.all(count) as Indexable[];
  }

  /** Stores the vectors of those memories that were neither edited nor forgotten meanwhile. */
  fill(embedded: (Indexable & { vector: Vector })[]): void {
    const { textOf, put, dequeue, count } = this.#statements;
    if (this.#isStale) return;
    this.#database.lazily(() => {
      const bits = this.#bits;
      for (const { seq, text, vector } of embedded) {
        if (textOf.get(seq) !== text) continue;
        put.run(seq, toBlob(vector));
        bits?.add(seq, vector);
        dequeue.run(seq);
      }
      if (!bits && (count.get() as number) > SCAN_ALL) this.#makeBits();
    });
  }

  remove(seq: number): void {
    this.#statements.dequeue.run(seq);
    const { changes } = this.#statements.remove.run(seq);
    if (changes > 0) this.#bits?.remove(seq);
  }

  /** Memories among which the nearest to `query` are almost sure to be. */
  shortlist(query: Vector, atLeast: number): number[] {
    return this.#bits?.nearest(query, atLeast) ?? (this.#statements.all.all() as number[]);
  }

  get(seqs: number[]): [seq: number, vector: Vector][] {
    const { seqs: found, bytes } = unpack(this.#statements.get.get(JSON.stringify(seqs)));
    const all = fromBlob(bytes);
    const size = all.length / found.length;
    return found.map((seq, index) => [seq, all.subarray(index * size, (index + 1) * size)]);
  }

  get #isStale(): boolean {
    return this.#statements.isStale.get() !== undefined;
  }

  get #anyVector(): Buffer | undefined {
    return this.#isStale ? undefined : (this.#statements.anyVector.get() as Buffer | undefined);
  }

  get #bits(): BitIndex | undefined {
    const centre = this.#statements.centre.get() as Buffer | null | undefined;
    if (!centre) return undefined;
    this.#bitIndex ??= new BitIndex(this.#database, fromBlob(centre));
    return this.#bitIndex;
  }

  #makeBits(): void {
    const stored = this.get(this.#statements.all.all() as number[]);
    const centre = meanOf(stored.map(([, vector]) => vector));
    this.#database.sqlite.prepare('update memory_model set centre = ?').run(toBlob(centre));
    this.#bitIndex = new BitIndex(this.#database, centre);
    for (const [seq, vector] of stored) this.#bitIndex.add(seq, vector);
  }
}
