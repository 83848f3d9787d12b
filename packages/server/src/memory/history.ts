import { eq, inArray, sql } from 'drizzle-orm';
import { messages } from '../conversations/agent-schema.ts';
import { allSaid } from '../conversations/said.ts';
import { textOf } from '../conversations/stored-message.ts';
import { clip } from '../core/text.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { Database, Orm } from '../storage/database.ts';
import { sealed } from './agent-schema.ts';
import { best } from './search/best.ts';
import { rarity } from './search/ranking.ts';
import { stemsOf } from './search/words.ts';

const MAX_STEMS = 24;
const EXCERPT_CHARS = 400;

const findSeal = (orm: Orm) =>
  orm
    .select()
    .from(sealed)
    .where(sql`${sealed.id} in (${sql.placeholder('id')}, ${sql.placeholder('runId')})`)
    .prepare();

const isSealed = (database: Database, message: { id: string; runId: string }) =>
  database.prepared(findSeal).get(message) !== undefined;

/** The messages that hold any of these stems and are not sealed. `has` tells for each stem whether one holds it. */
async function scan(databases: AgentDatabases, agentId: string, stems: string[]) {
  const found = [];
  for await (const { text, ...message } of stems.length > 0 ? allSaid(databases, agentId) : []) {
    const has = stems.map((stem) => text.includes(stem));
    if (has.includes(true) && !isSealed(databases.get(agentId), message)) found.push({ ...message, has });
  }
  return found;
}

/** The messages that hold most of a query's rarer words, the later first among equals. */
export async function searchHistory(
  databases: AgentDatabases,
  { agentId, runId }: { agentId: string; runId: string },
  query: string,
  limit: number,
) {
  const stems = stemsOf(query).slice(0, MAX_STEMS);
  const found = (await scan(databases, agentId, stems)).filter((message) => message.runId !== runId);
  const weights = stems.map((_, index) => rarity(found.filter(({ has }) => has[index]).length, found.length));
  const scoreAt = (place: number) =>
    weights.reduce((sum, weight, index) => sum + (found[place]?.has[index] ? weight : 0), 0);
  const seqs = best([...found.keys()].reverse(), scoreAt, limit).map((place) => found[place]?.seq ?? 0);
  const rarestFirst = stems.toSorted(
    (a, b) => (weights[stems.indexOf(b)] ?? 0) - (weights[stems.indexOf(a)] ?? 0),
  );
  return databases
    .get(agentId)
    .orm.select({
      seq: messages.seq,
      conversationId: messages.conversationId,
      at: messages.createdAt,
      content: messages.content,
    })
    .from(messages)
    .where(inArray(messages.seq, seqs))
    .all()
    .sort((a, b) => seqs.indexOf(a.seq) - seqs.indexOf(b.seq))
    .map(({ conversationId, at, content }) => ({
      conversationId,
      at,
      speaker: content.role === 'user' ? content.origin : 'you',
      excerpt: excerpt(content.role === 'assistant' ? textOf(content) : content.text, rarestFirst),
    }));
}

function excerpt(text: string, stems: string[]): string {
  const lower = text.toLowerCase();
  const hit = stems.map((stem) => lower.indexOf(stem)).find((at) => at >= 0) ?? 0;
  const start = Math.max(0, hit - EXCERPT_CHARS / 2);
  return clip((start > 0 ? '…' : '') + text.slice(start), EXCERPT_CHARS).toWellFormed();
}

export function seal({ orm }: Database, entries: { id: string; conversationId: string }[]): void {
  for (const { id, conversationId } of entries)
    orm.insert(sealed).values({ id, conversationId }).onConflictDoNothing().run();
}

export function sealedIn({ orm }: Database, conversationId: string): Set<string> {
  const rows = orm.select().from(sealed).where(eq(sealed.conversationId, conversationId)).all();
  return new Set(rows.map(({ id }) => id));
}

/** The messages that have most of a fact's words. */
export async function messagesTelling(databases: AgentDatabases, agentId: string, fact: string) {
  const stems = stemsOf(fact).slice(0, MAX_STEMS);
  const found = await scan(databases, agentId, stems);
  return found.filter(({ has }) => has.filter(Boolean).length > stems.length / 2);
}
