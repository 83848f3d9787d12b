import { type Accepted, isActive, LIMITS, QueuedMessage } from '@otterbot/shared';
import { and, count, eq, lte, sql } from 'drizzle-orm';
import type { ConversationRef, ConversationStore } from '../conversations/conversation-store.ts';
import { callsOf, type StoredMessage } from '../conversations/stored-message.ts';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import type { RunRow, RunStore } from './run-store.ts';
import { inbox, receipts } from './schema.ts';

type Content = (typeof inbox.$inferSelect)['content'];

interface Deps {
  control: Database;
  runs: RunStore;
  conversations: ConversationStore;
  clock: Clock;
  events: Events;
}

const inConversation = eq(inbox.conversationId, sql.placeholder('conversationId'));

const statements = (orm: Orm) => ({
  insert: orm.insert(inbox).values(placeholdersFor(inbox)).prepare(),
  count: orm.select({ waiting: count() }).from(inbox).where(inConversation).prepare(),
  waiting: orm.select().from(inbox).where(inConversation).orderBy(inbox.seq).prepare(),
  clear: orm
    .delete(inbox)
    .where(and(inConversation, lte(inbox.seq, sql.placeholder('seq'))))
    .prepare(),
});

/** The one way in for work: what it accepts is on the disk, and reaches its conversation once and in order. */
export class Inbox {
  readonly #deps: Deps;
  #onWork?: (runId: string) => void;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Names who is told that a run has something to do. */
  onWork(listener: (runId: string) => void): void {
    this.#onWork = listener;
  }

  /** The answer that this key was given before, if it was. */
  receipt(agentId: string, key: string | undefined): Accepted | undefined {
    if (key === undefined) return undefined;
    const { orm } = this.#deps.control;
    return orm
      .select()
      .from(receipts)
      .where(and(eq(receipts.agentId, agentId), eq(receipts.key, key)))
      .get();
  }

  /** Starts a run with the message, or keeps it for the next step of the run under way. */
  accept(
    ref: ConversationRef,
    content: Content,
    idempotencyKey?: string,
    request = describe(content),
  ): Accepted {
    const { control, runs, clock, events } = this.#deps;
    const { agentId, conversationId } = ref;
    return control.transaction(() => {
      const earlier = this.receipt(agentId, idempotencyKey);
      if (earlier) return earlier;
      if (this.count(conversationId) >= LIMITS.queuedMessages) {
        throw new Fault(
          'rate_limited',
          `${LIMITS.queuedMessages} messages are already waiting in this conversation.`,
        );
      }
      const latest = runs.latest(ref);
      const run = latest && isActive(latest.status) ? latest : this.#startRun(ref, content, request);
      const envelope = {
        id: newId('msg'),
        conversationId,
        runId: run.id,
        createdAt: clock.now().toISOString(),
      };
      this.#statements.insert.run({ ...envelope, seq: null, agentId, content });
      const accepted = { runId: run.id, conversationId, messageId: envelope.id };
      if (idempotencyKey)
        control.orm
          .insert(receipts)
          .values({ ...accepted, agentId, key: idempotencyKey })
          .run();
      if (content.role === 'user')
        events.emit({ type: 'queued', message: QueuedMessage.parse({ ...content, ...envelope }) });
      return accepted;
    });
  }

  /** Has a run look again at what it is waiting for. Call it in the transaction that changes that. */
  wake(runId: string): void {
    const { control, runs } = this.#deps;
    if (runs.find(runId)?.status === 'waiting') runs.move(runId, { status: 'queued' });
    control.afterCommit(() => this.#onWork?.(runId));
  }

  count(conversationId: string): number {
    return this.#statements.count.get({ conversationId })?.waiting ?? 0;
  }

  queued(conversationId: string): QueuedMessage[] {
    return this.#statements.waiting
      .all({ conversationId })
      .flatMap(({ content, ...envelope }) => (content.role === 'user' ? [{ ...content, ...envelope }] : []));
  }

  /** Moves what waits into the conversation. After a crash between its two writes, the first is a no-op. */
  deliver({ id: runId, agentId, conversationId }: RunRow): StoredMessage[] {
    const rows = this.#statements.waiting.all({ conversationId });
    const additions = rows.map(({ id, createdAt, content }) => ({
      envelope: { id, conversationId, runId, createdAt },
      content,
    }));
    const delivered = this.#deps.conversations.append(agentId, additions);
    this.#deps.control.lazily(() =>
      this.#statements.clear.run({ conversationId, seq: rows.at(-1)?.seq ?? 0 }),
    );
    return delivered;
  }

  /** Gives the messages that a run ended without reading a run of their own. */
  startRunForLeftovers(ref: ConversationRef): void {
    const first = this.#statements.waiting.get({ conversationId: ref.conversationId });
    if (first) this.#startRun(ref, first.content, describe(first.content));
  }

  #startRun(ref: ConversationRef, content: Content, request: string): RunRow {
    const { control, runs } = this.#deps;
    const run = runs.create(ref, content.role === 'user' ? 'chat' : 'tool', request);
    control.afterCommit(() => this.#onWork?.(run.id));
    return run;
  }

  get #statements() {
    return this.#deps.control.prepared(statements);
  }
}

function describe(content: Content): string {
  return content.role === 'user' ? oneLine(content.text, 200) : (callsOf(content)[0]?.tool ?? '');
}
