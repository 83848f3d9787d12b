import type { PageQuery } from '@otterbot/shared';
import { and, between, count, countDistinct, desc, eq, isNotNull, max, type SQL, sql } from 'drizzle-orm';
import { newId } from '../core/ids.ts';
import type { Database, Orm } from '../storage/database.ts';
import { beforeCursor, placeholdersFor, toPage } from '../storage/rows.ts';
import { type MemoryRow, memories } from './agent-schema.ts';
import { VectorIndex } from './search/vector-index.ts';
import { WordIndex } from './search/word-index.ts';
import { Showings } from './showings.ts';

export type Addition = Pick<MemoryRow, 'text' | 'origin' | 'at'> &
  Partial<Pick<MemoryRow, 'id' | 'kind' | 'speaker' | 'source' | 'learnedIn' | 'pinned' | 'marked'>>;
export type Change = Partial<
  Pick<MemoryRow, 'text' | 'origin' | 'at' | 'pinned' | 'learnedIn' | 'replaced' | 'marked'>
>;

const isPinned = sql`pinned = 1`;

const statements = (orm: Orm) => ({
  insert: orm.insert(memories).values(placeholdersFor(memories)).prepare(),
  find: orm
    .select()
    .from(memories)
    .where(eq(memories.id, sql.placeholder('id')))
    .prepare(),
  lastPosition: orm
    .select({ position: max(memories.position) })
    .from(memories)
    .where(eq(memories.source, sql.placeholder('source')))
    .prepare(),
  withNeighbours: orm
    .select()
    .from(memories)
    .where(
      sql`seq in (
        select value from json_each(${sql.placeholder('seqs')})
        union all
        select near.seq from json_each(${sql.placeholder('seqs')})
        cross join memories own on own.seq = value
        cross join memories near on near.source = own.source and near.position
          between own.position - ${sql.placeholder('reach')} and own.position + ${sql.placeholder('reach')})`,
    )
    .prepare(),
  pinned: orm.select().from(memories).where(isPinned).orderBy(memories.seq).prepare(),
});

function survey(orm: Orm) {
  const { speaker, source, seq } = memories;
  const one = <Value>(field: SQL<Value>, where?: SQL) =>
    orm.select({ field }).from(memories).where(where).get()?.field;
  const speakers = orm.selectDistinct({ speaker }).from(memories).where(isNotNull(speaker)).all();
  return {
    count: one(count()) ?? 0,
    sourceCount: one(countDistinct(source), isNotNull(source)) ?? 0,
    lastSeq: one(max(seq)) ?? 0,
    speakers: speakers.flatMap((row) => row.speaker ?? []),
  };
}

/** One agent's memories. Every change reaches the table and its indexes in one transaction. */
export class MemoryStore {
  readonly database: Database;
  readonly words: WordIndex;
  readonly vectors: VectorIndex;
  readonly showings: Showings;
  readonly #statements: ReturnType<typeof statements>;
  #outline?: ReturnType<typeof survey>;

  constructor(database: Database) {
    // What is forgotten is overwritten. The cache holds the bits of 100,000 vectors, and grows only as it is used.
    database.sqlite.exec('PRAGMA secure_delete = ON; PRAGMA cache_size = -32000');
    this.database = database;
    this.words = new WordIndex(database);
    this.vectors = new VectorIndex(database);
    this.showings = new Showings(database);
    this.#statements = statements(database.orm);
  }

  /** What search needs to know of all the memories, kept until one comes or goes. */
  get outline() {
    this.#outline ??= survey(this.database.orm);
    return this.#outline;
  }

  find(id: string): MemoryRow | undefined {
    return this.#statements.find.get({ id });
  }

  pinned(): MemoryRow[] {
    return this.#statements.pinned.all();
  }

  summaryOf(conversationId: string): MemoryRow | undefined {
    const where = and(eq(memories.learnedIn, conversationId), eq(memories.kind, 'summary'));
    return this.database.orm.select().from(memories).where(where).get();
  }

  list({ cursor, limit, pinned }: PageQuery & { pinned?: boolean }) {
    const rows = this.database.orm
      .select()
      .from(memories)
      .where(and(beforeCursor(memories.seq, cursor), pinned ? isPinned : undefined))
      .orderBy(desc(memories.seq))
      .limit(limit + 1)
      .all();
    return toPage(rows, limit);
  }

  during({ from, to }: { from: number; to: number }, limit: number): number[] {
    return this.database.orm
      .select({ seq: memories.seq })
      .from(memories)
      .where(between(memories.at, new Date(from).toISOString(), new Date(to).toISOString()))
      .limit(limit)
      .all()
      .map(({ seq }) => seq);
  }

  /** These memories, and those up to `reach` places from them in their sources. */
  withNeighbours(seqs: number[], reach: number): MemoryRow[] {
    return this.#statements.withNeighbours.all({ seqs: JSON.stringify([...new Set(seqs)]), reach });
  }

  add(additions: Addition[]): MemoryRow[] {
    const { insert, lastPosition } = this.#statements;
    this.#outline = undefined;
    return this.database.transaction(() =>
      additions.map(
        ({
          id = newId('mem'),
          kind = 'fact',
          pinned = false,
          marked = false,
          speaker,
          source,
          learnedIn,
          ...rest
        }) => {
          const row = {
            ...{ ...rest, id, kind, pinned, marked, replaced: null },
            ...{ speaker: speaker || null, source: source || null, learnedIn: learnedIn ?? null },
            position: source ? (lastPosition.get({ source })?.position ?? -1) + 1 : null,
          };
          const added = { ...row, seq: Number(insert.run({ ...row, seq: null }).lastInsertRowid) };
          this.#index(added);
          return added;
        },
      ),
    );
  }

  update(old: MemoryRow, change: Change): MemoryRow {
    const { seq, ...changed } = { ...old, ...change };
    this.database.transaction(() => {
      this.database.orm.update(memories).set(changed).where(eq(memories.seq, seq)).run();
      if (changed.text === old.text) return;
      this.#unindex(seq);
      this.#index({ ...changed, seq });
    });
    return { ...changed, seq };
  }

  /** Gives a removed memory its old id and place. */
  restore(memory: MemoryRow): void {
    this.#outline = undefined;
    this.database.transaction(() => {
      this.#statements.insert.run(memory);
      this.#index(memory);
    });
  }

  remove({ seq }: MemoryRow): void {
    this.#outline = undefined;
    this.database.transaction(() => {
      this.#unindex(seq);
      this.database.orm.delete(memories).where(eq(memories.seq, seq)).run();
    });
  }

  #index(memory: MemoryRow): void {
    this.words.add(memory);
    this.vectors.enqueue(memory.seq);
  }

  #unindex(seq: number): void {
    this.words.remove(seq);
    this.vectors.remove(seq);
  }
}
