import { type Accepted, isActive, LIMITS, QueuedMessage } from '@otterbot/shared';
import { and, count, eq, lte, sql } from 'drizzle-orm';
import type { Overrides } from '../conversations/agent-schema.ts';
import type { ConversationRef, ConversationStore } from '../conversations/conversation-store.ts';
import { callsOf, type StoredMessage } from '../conversations/stored-message.ts';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import type { Lineage, RunRow, RunStore } from './run-store.ts';
import { inbox, receipts } from './schema.ts';

type Content = (typeof inbox.$inferSelect)['content'];

interface AcceptOptions {
  idempotencyKey?: string;
  /** For a new run: how it is named, and where it comes from. */
  request?: string;
  lineage?: Lineage;
}

/** Work that nobody typed into a chat. */
export interface Errand extends Lineage {
  agentId: string;
  /** Of a conversation with no run under way. By default it gets a new one. */
  conversationId?: string;
  title: string;
  content: Content;
  overrides?: Overrides;
}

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
  readonly #acceptListeners: ((ref: ConversationRef, content: Content) => void)[] = [];
  #onWork?: (runId: string) => void;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Names who is told that a run has something to do. */
  onWork(listener: (runId: string) => void): void {
    this.#onWork = listener;
  }

  /** The listener is called inside the transaction that accepts a message. */
  onAccept(listener: (ref: ConversationRef, content: Content) => void): void {
    this.#acceptListeners.push(listener);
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
  accept(ref: ConversationRef, content: Content, { idempotencyKey, ...ifNew }: AcceptOptions = {}): Accepted {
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
      const run = latest && isActive(latest.status) ? latest : this.#startRun(ref, content, ifNew);
      if (run.waitingFor === 'team' || run.waitingFor === 'limit') this.wake(run.id);
      const envelope = {
        id: newId('msg'),
        conversationId,
        runId: run.id,
        createdAt: clock.now().toISOString(),
      };
      this.#statements.insert.run({ ...envelope, seq: null, agentId, content });
      for (const listener of this.#acceptListeners) listener(ref, content);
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

  /** Starts a run in a conversation of its own. It joins the caller's transaction. */
  begin({
    agentId,
    conversationId = newId('conv'),
    title,
    content,
    overrides = {},
    ...lineage
  }: Errand): Accepted {
    const { conversations, clock } = this.#deps;
    const ref = { agentId, conversationId };
    conversations.touch(ref, clock.now().toISOString(), { title: oneLine(title, 80), overrides }, false);
    return this.accept(ref, content, { request: oneLine(title, 200), lineage });
  }

  /** Has a run look again at what it is waiting for. Call it in the transaction that changes that. */
  wake(runId: string): void {
    const { control, runs } = this.#deps;
    const run = runs.find(runId);
    if (run?.status === 'waiting' && run.waitingFor !== 'restore') runs.move(runId, { status: 'queued' });
    control.afterCommit(() => this.#onWork?.(runId));
  }

  /** Lets a request that a restore paused go on, with all the runs that grew from it. */
  resumeRestored(rootRunId: string): void {
    const { control, runs } = this.#deps;
    control.transaction(() => {
      for (const { id, waitingFor } of runs.active({ rootRunId })) {
        if (waitingFor !== 'restore') continue;
        runs.move(id, { status: 'queued' });
        this.wake(id);
      }
    });
  }

  wakeAll(waitingFor: RunRow['waitingFor']): void {
    for (const run of this.#deps.runs.active()) if (run.waitingFor === waitingFor) this.wake(run.id);
  }

  /** Has runs stop, as part of the caller's transaction. It does not wait for them. */
  stop(runIds: string[]): void {
    if (runIds.length > 0) this.#deps.runs.markStopping(runIds);
    for (const id of runIds) this.wake(id);
  }

  count(conversationId: string): number {
    return this.#statements.count.get({ conversationId })?.waiting ?? 0;
  }

  queued(conversationId: string): QueuedMessage[] {
    return this.#statements.waiting
      .all({ conversationId })
      .flatMap(({ content, ...envelope }) => (content.role === 'user' ? [{ ...content, ...envelope }] : []));
  }

  /**
   * Moves what waits into the conversation. After a crash or a full disk between its two writes, the first is a
   * no-op, so `reader` is given the messages before the second.
   */
  deliver(
    { id: runId, agentId, conversationId }: RunRow,
    reader: { add(messages: StoredMessage[]): void },
  ): StoredMessage[] {
    const rows = this.#statements.waiting.all({ conversationId });
    const additions = rows.map(({ id, createdAt, content }) => ({
      envelope: { id, conversationId, runId, createdAt },
      content,
    }));
    const delivered = this.#deps.conversations.append(agentId, additions);
    reader.add(delivered);
    this.#deps.control.lazily(() =>
      this.#statements.clear.run({ conversationId, seq: rows.at(-1)?.seq ?? 0 }),
    );
    return delivered;
  }

  /** Gives the messages that a run ended without reading a run of their own. */
  startRunForLeftovers(ref: ConversationRef): void {
    const waiting = this.#statements.waiting.all({ conversationId: ref.conversationId });
    // A result that came too late is no request. It stays, for the next one.
    const first = waiting.find(({ content }) => content.role !== 'user' || content.origin !== 'briefing');
    if (first) this.#startRun(ref, first.content);
  }

  #startRun(ref: ConversationRef, content: Content, { request, lineage }: AcceptOptions = {}): RunRow {
    const { control, runs } = this.#deps;
    const run = runs.create(
      ref,
      request ?? describe(content),
      lineage ?? { kind: content.role === 'user' ? 'chat' : 'tool' },
    );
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
