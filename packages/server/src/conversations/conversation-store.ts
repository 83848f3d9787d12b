import { setImmediate } from 'node:timers/promises';
import type { Agent, Conversation, PageQuery } from '@otterbot/shared';
import { and, desc, eq, gt, lt, sql } from 'drizzle-orm';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { createPace } from '../core/pace.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { BlobOwner } from '../storage/blob-store.ts';
import type { Orm } from '../storage/database.ts';
import { eraseRows } from '../storage/erase.ts';
import { beforeCursor, placeholdersFor, toPage } from '../storage/rows.ts';
import { conversations, messages, type Overrides, said } from './agent-schema.ts';
import { publicMessage } from './public-message.ts';
import { matcherOf, searchable } from './said.ts';
import { type Envelope, type MessageContent, type StoredMessage, textOf } from './stored-message.ts';

export type ConversationRef = BlobOwner;

type ConversationRow = typeof conversations.$inferSelect;

/** How many messages are read or deleted before other bots get their turn. */
const AT_ONCE = 250;

const byId = eq(conversations.id, sql.placeholder('id'));
const inConversation = eq(messages.conversationId, sql.placeholder('id'));

const statements = (orm: Orm) => ({
  find: orm.select().from(conversations).where(byId).prepare(),
  touch: orm
    .insert(conversations)
    .values({
      ...placeholdersFor(conversations),
      seq: sql`(select coalesce(max(seq), 0) + 1 from conversations)`,
    })
    .onConflictDoUpdate({
      target: conversations.id,
      set: {
        listed: sql`listed or excluded.listed`,
        seq: sql`excluded.seq`,
        updatedAt: sql`excluded.updated_at`,
      },
    })
    .returning()
    .prepare(),
  append: orm.insert(messages).values(placeholdersFor(messages)).onConflictDoNothing().prepare(),
  lastSummary: orm
    .select({ content: messages.content })
    .from(messages)
    .where(and(inConversation, sql`role = 'summary'`))
    .orderBy(desc(messages.seq))
    .limit(1)
    .prepare(),
  after: orm
    .select()
    .from(messages)
    .where(and(inConversation, gt(messages.seq, sql.placeholder('seq'))))
    .orderBy(messages.seq)
    .limit(sql.placeholder('limit'))
    .prepare(),
});

/** The conversations and messages in each agent.db. Messages are only added, save that a forgotten memory is struck out. */
export class ConversationStore {
  readonly #databases: AgentDatabases;
  readonly #events: Events;
  readonly #removeListeners: ((ref: ConversationRef) => void)[] = [];

  constructor(databases: AgentDatabases, events: Events) {
    this.#databases = databases;
    this.#events = events;
  }

  /** Creates the conversation, or moves it to the top of the list if it is there. */
  touch(
    ref: ConversationRef,
    at: string,
    ifNew: { title: string; overrides: Overrides },
    listed = true,
  ): void {
    const database = this.#databases.get(ref.agentId);
    const write = () =>
      this.#statements(ref).touch.get({
        id: ref.conversationId,
        ...ifNew,
        listed,
        createdAt: at,
        updatedAt: at,
      });
    // A new one waits for the disk, since work is accepted on its overrides. Its place in the list does not.
    const row = this.find(ref) ? database.lazily(write) : write();
    if (row.listed)
      this.#events.emit({ type: 'conversation', conversation: toConversation(ref.agentId, row) });
  }

  find(ref: ConversationRef): Conversation | undefined {
    const row = this.#statements(ref).find.get({ id: ref.conversationId });
    return row && toConversation(ref.agentId, row);
  }

  get(ref: ConversationRef): Conversation {
    return found(this.find(ref), `conversation "${ref.conversationId}" with ${ref.agentId}`);
  }

  overrides(ref: ConversationRef): Overrides {
    return this.#statements(ref).find.get({ id: ref.conversationId })?.overrides ?? {};
  }

  /** The conversation's working folder, which is the agent's unless it was given its own. */
  folderOf(agent: Agent, conversationId: string | undefined): string {
    const own = conversationId && this.overrides({ agentId: agent.id, conversationId }).folder;
    return own || agent.workingFolder;
  }

  /** With `q`, those that have all its words, whether they are listed or not. */
  async list(agentId: string, { cursor, limit, q }: PageQuery & { q?: string }) {
    const matches = q?.trim() ? await matcherOf(this.#databases, agentId, q) : undefined;
    const pace = createPace();
    const rows: ConversationRow[] = [];
    for (let before = cursor; ; await pace()) {
      const batch = this.#databases
        .get(agentId)
        .orm.select()
        .from(conversations)
        .where(and(beforeCursor(conversations.seq, before), matches ? undefined : sql`listed`))
        .orderBy(desc(conversations.seq))
        .limit(limit + 1)
        .all();
      rows.push(...(matches ? batch.filter(matches) : batch));
      if (rows.length > limit || batch.length <= limit) break;
      before = batch.at(-1)?.seq;
    }
    const { items, next } = toPage(rows, limit);
    return { items: items.map((row) => toConversation(agentId, row)), next };
  }

  rename(ref: ConversationRef, title: string): Conversation {
    const { orm } = this.#databases.get(ref.agentId);
    orm.update(conversations).set({ title }).where(eq(conversations.id, ref.conversationId)).run();
    const conversation = this.get(ref);
    this.#events.emit({ type: 'conversation', conversation });
    return conversation;
  }

  /** The listener is called inside the transaction that removes a conversation. */
  onRemove(listener: (ref: ConversationRef) => void): void {
    this.#removeListeners.push(listener);
  }

  /** Before `remove`, which would hold up every bot over a long conversation: deletes all but its last messages. */
  async hideAndShorten({ agentId, conversationId }: ConversationRef): Promise<void> {
    this.#databases.get(agentId).orm.delete(conversations).where(eq(conversations.id, conversationId)).run();
    for (; ; await setImmediate()) {
      const database = this.#databases.get(agentId);
      const { orm } = database;
      const kept = orm
        .select({ seq: messages.seq })
        .from(messages)
        .where(eq(messages.conversationId, conversationId))
        .orderBy(messages.seq)
        .limit(1)
        .offset(AT_ONCE)
        .get();
      if (!kept) return;
      database.lazily(() => {
        for (const table of [messages, said]) {
          orm
            .delete(table)
            .where(and(eq(table.conversationId, conversationId), lt(table.seq, kept.seq)))
            .run();
        }
      });
    }
  }

  remove({ agentId, conversationId }: ConversationRef): void {
    const database = this.#databases.get(agentId);
    database.transaction(() => {
      for (const listener of this.#removeListeners) listener({ agentId, conversationId });
      eraseRows(database, { conversation_id: conversationId });
      database.orm.delete(conversations).where(eq(conversations.id, conversationId)).run();
    });
    this.#events.emit({ type: 'conversation-removed', agentId, conversationId });
  }

  /** Stores messages in one commit, and returns those that were not there already. */
  append(agentId: string, additions: { envelope: Envelope; content: MessageContent }[]): StoredMessage[] {
    const database = this.#databases.get(agentId);
    const { append } = database.prepared(statements);
    const added = database.transaction(() =>
      additions.flatMap(({ envelope, content }) => {
        const row = {
          ...envelope,
          seq: null,
          role: content.role,
          searchText: searchTextOf(content),
          content,
        };
        const { changes, lastInsertRowid } = append.run(row);
        return changes > 0 ? [{ ...content, ...envelope, seq: Number(lastInsertRowid) }] : [];
      }),
    );
    for (const message of added) this.#events.emit({ type: 'message', message: publicMessage(message) });
    return added;
  }

  /** The last summary, and every message that it does not stand for, in the order stored. */
  sinceSummary(ref: ConversationRef): StoredMessage[] {
    const summary = this.#statements(ref).lastSummary.get({ id: ref.conversationId })?.content;
    return this.after(ref, summary?.role === 'summary' ? summary.throughSeq : 0);
  }

  after(ref: ConversationRef, seq: number, limit = -1): StoredMessage[] {
    return this.#statements(ref).after.all({ id: ref.conversationId, seq, limit }).map(toMessage);
  }

  /** A whole conversation, oldest first. Other bots get their turn between two batches. */
  async *batches(ref: ConversationRef): AsyncGenerator<StoredMessage[]> {
    for (let seq = 0; ; await setImmediate()) {
      const batch = this.after(ref, seq, AT_ONCE);
      if (batch.length > 0) yield batch;
      if (batch.length < AT_ONCE) return;
      seq = batch.at(-1)?.seq ?? 0;
    }
  }

  async all(ref: ConversationRef): Promise<StoredMessage[]> {
    return (await Array.fromAsync(this.batches(ref))).flat();
  }

  /** The latest messages before the cursor, oldest first. */
  page({ agentId, conversationId }: ConversationRef, { cursor, limit }: PageQuery) {
    const rows = this.#databases
      .get(agentId)
      .orm.select()
      .from(messages)
      .where(and(eq(messages.conversationId, conversationId), beforeCursor(messages.seq, cursor)))
      .orderBy(desc(messages.seq))
      .limit(limit + 1)
      .all();
    const { items, next } = toPage(rows, limit);
    return { items: items.reverse().map(toMessage), next };
  }

  message(agentId: string, id: string): StoredMessage | undefined {
    const row = this.#databases.get(agentId).orm.select().from(messages).where(eq(messages.id, id)).get();
    return row && toMessage(row);
  }

  #statements({ agentId }: ConversationRef) {
    return this.#databases.get(agentId).prepared(statements);
  }
}

function searchTextOf(content: MessageContent): string | null {
  if (content.role === 'user') return content.origin === 'briefing' ? null : searchable(content.text);
  return content.role === 'assistant' ? searchable(textOf(content)) : null;
}

function toMessage({
  id,
  seq,
  conversationId,
  runId,
  createdAt,
  content,
}: typeof messages.$inferSelect): StoredMessage {
  return { ...content, id, seq, conversationId, runId, createdAt };
}

function toConversation(agentId: string, row: ConversationRow): Conversation {
  const { id, title, overrides, createdAt, updatedAt } = row;
  return { id, agentId, title, folder: overrides.folder, createdAt, updatedAt };
}
