import { and, gt, lte, max, ne, sql } from 'drizzle-orm';
import { createPace } from '../core/pace.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { Orm } from '../storage/database.ts';
import { messages, said } from './agent-schema.ts';

const AT_ONCE = 100;

const statements = (orm: Orm) => {
  const { seq, id, conversationId, runId, searchText } = messages;
  const [after, through] = [sql.placeholder('after'), sql.placeholder('through')];
  const saying = orm
    .select({ seq, id, conversationId, runId, text: searchText })
    .from(messages)
    .where(and(gt(seq, after), lte(seq, through), ne(searchText, '')));
  return {
    copy: orm.insert(said).select(saying).onConflictDoNothing().prepare(),
    read: orm.select().from(said).where(gt(said.seq, after)).orderBy(said.seq).limit(AT_ONCE).prepare(),
    lastCopied: orm
      .select({ seq: max(said.seq) })
      .from(said)
      .prepare(),
  };
};

const lastMessage = (orm: Orm) =>
  orm
    .select({ seq: max(messages.seq) })
    .from(messages)
    .prepare();

/** All that was said to and by an agent, oldest first. Other agents get their turns meanwhile. */
export async function* allSaid(databases: AgentDatabases, agentId: string) {
  const pace = createPace();
  let copied = databases.get(agentId).prepared(statements).lastCopied.get()?.seq ?? 0;
  for (let after = 0; ; await pace()) {
    const database = databases.get(agentId);
    const { read, copy } = database.prepared(statements);
    const rows = read.all({ after });
    if (rows.length === 0) {
      const through = Math.min(copied + AT_ONCE, database.prepared(lastMessage).get()?.seq ?? 0);
      if (through <= copied) return;
      database.lazily(() => copy.run({ after: copied, through }));
      copied = through;
    }
    for (const row of rows) {
      yield row;
      after = row.seq;
      await pace();
    }
  }
}

export const searchable = (text: string) => text.normalize('NFKC').toLowerCase();

/** Gives a test of whether a conversation has each word of a query, in its title or in any of its messages. */
export async function matcherOf(databases: AgentDatabases, agentId: string, query: string) {
  const words = [...new Set(searchable(query).match(/\S+/g))].map((word) => ({ word, saidIn: new Set() }));
  for await (const { conversationId, text } of allSaid(databases, agentId)) {
    for (const { word, saidIn } of words) if (text.includes(word)) saidIn.add(conversationId);
  }
  return ({ id, title }: { id: string; title: string }) =>
    words.every(({ word, saidIn }) => saidIn.has(id) || searchable(title).includes(word));
}
