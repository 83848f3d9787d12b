import type { Database } from '../../storage/database.ts';
import type { MemoryRow } from '../agent-schema.ts';
import { wordsOf } from './words.ts';

export type Indexable = Pick<MemoryRow, 'seq' | 'text' | 'speaker'>;

/** A word in more memories than this says little, so only the newest of them are read. */
const MOST_MATCHES = 5000;
const REBUILT_AT_ONCE = 25;

export const spokenText = ({ speaker, text }: Omit<Indexable, 'seq'>) =>
  speaker ? `${speaker}: ${text}` : text;

/** Which memories hold which words, in FTS5. A missing table is made again from the memories. */
export class WordIndex {
  readonly #database: Database;
  readonly #statements;

  constructor(database: Database) {
    const { sqlite } = database;
    this.#database = database;
    const isNew = !sqlite.prepare("select 1 from sqlite_schema where name = 'memory_words'").get();
    this.#statements = database.transaction(() => {
      // Without secure-delete, a deleted row's words stay in the index until it is next merged.
      if (isNew) {
        sqlite.exec(`
          create virtual table memory_words using fts5(
            words, detail = none, columnsize = 0,
            tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'");
          insert into memory_words(memory_words, rank) values ('secure-delete', 1);`);
        sqlite.function('indexed_words', (speaker: string | null, text: string) =>
          indexed({ speaker, text }),
        );
        sqlite.exec(
          'insert into memory_words(rowid, words) select seq, indexed_words(speaker, text) from memories',
        );
      }
      return {
        add: sqlite.prepare('insert into memory_words(rowid, words) values (?, ?)'),
        remove: sqlite.prepare('delete from memory_words where rowid = ?'),
        removeBetween: sqlite.prepare('delete from memory_words where rowid > ? and rowid <= ?'),
        next: sqlite.prepare(
          `select seq, text, speaker from memories where seq > ? order by seq limit ${REBUILT_AT_ONCE}`,
        ),
        find: sqlite
          .prepare(
            `select json_group_array(rowid) from (select rowid from memory_words
             where memory_words match ? order by rowid desc limit ${MOST_MATCHES})`,
          )
          .pluck(),
      };
    });
  }

  add(memory: Indexable): void {
    this.#statements.add.run(memory.seq, indexed(memory));
  }

  remove(seq: number): void {
    this.#statements.remove.run(seq);
  }

  /** `word` is one of `wordsOf`, so it holds no quote. Newest first. */
  holding(word: string): number[] {
    return JSON.parse(this.#statements.find.get(`"${word}"`) as string);
  }

  /** Indexes afresh the next few memories after `seq`. Gives where to go on, or undefined at the end. */
  rebuildAfter(seq: number): number | undefined {
    const { next, removeBetween } = this.#statements;
    const memories = next.all(seq) as Indexable[];
    const last = memories.at(-1)?.seq;
    this.#database.lazily(() => {
      removeBetween.run(seq, last ?? Number.MAX_SAFE_INTEGER);
      for (const memory of memories) this.add(memory);
    });
    return last;
  }
}

const indexed = (memory: Omit<Indexable, 'seq'>) => wordsOf(spokenText(memory)).join(' ');
