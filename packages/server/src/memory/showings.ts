import { and, eq, gt, isNull, lte, sql } from 'drizzle-orm';
import { messages } from '../conversations/agent-schema.ts';
import type { Database, Orm } from '../storage/database.ts';
import { listed } from '../storage/rows.ts';

const AT_ONCE = 50;
const MEMORY_ID = /(?<=\[)mem_\w+(?=\])/g;

const statements = (orm: Orm) => {
  const { seq, id, searchText, content } = messages;
  const [after, through] = [sql.placeholder('after'), sql.placeholder('through')];
  return {
    next: orm.select({ seq, id }).from(messages).where(gt(seq, after)).orderBy(seq).limit(AT_ONCE).prepare(),
    idAt: orm.select({ id }).from(messages).where(eq(seq, after)).prepare(),
    showing: orm
      .select({ seq, json: sql<string>`${content}` })
      .from(messages)
      .where(and(gt(seq, after), lte(seq, through), isNull(searchText), sql`instr(${content}, '[mem_')`))
      .prepare(),
  };
};

/** Which briefings and tool results show which memories. It is worked out when needed, so a turn pays nothing for it. */
export class Showings {
  readonly #database: Database;
  readonly #seqs = new Map<string, number[]>();
  #last?: { seq: number; id: string };

  constructor(database: Database) {
    this.#database = database;
  }

  /** Reads a few more messages. False once there are none. */
  readOn(): boolean {
    const { next, idAt, showing } = this.#database.prepared(statements);
    // The numbers of deleted messages are given out again.
    if (this.#last && idAt.get({ after: this.#last.seq })?.id !== this.#last.id) {
      this.#last = undefined;
      this.#seqs.clear();
    }
    const after = this.#last?.seq ?? 0;
    const last = next.all({ after }).at(-1);
    if (!last) return false;
    for (const { seq, json } of showing.all({ after, through: last.seq })) {
      for (const id of new Set(json.match(MEMORY_ID))) {
        const seqs = this.#seqs.get(id) ?? [];
        seqs.push(seq);
        this.#seqs.set(id, seqs);
      }
    }
    this.#last = last;
    return true;
  }

  /** Takes a memory's line out of every message that showed it, and gives those messages. */
  strikeOut(memoryId: string) {
    while (this.readOn());
    const { orm } = this.#database;
    const seqs = listed(this.#seqs.get(memoryId) ?? []);
    const shown = orm.select().from(messages).where(sql`${messages.seq} in (${seqs})`).all();
    for (const { seq, content } of shown) {
      if (content.role === 'assistant') continue;
      const lines = content.text
        .split('\n')
        .map((line) => (line.startsWith(`[${memoryId}]`) ? '(forgotten)' : line));
      orm
        .update(messages)
        .set({ content: { ...content, text: lines.join('\n') } })
        .where(eq(messages.seq, seq))
        .run();
    }
    return shown;
  }
}
