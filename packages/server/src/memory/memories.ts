import { setImmediate } from 'node:timers/promises';
import type { ConversationRef } from '../conversations/conversation-store.ts';
import { Fault, found } from '../core/errors.ts';
import { createPace } from '../core/pace.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { MemoryRow } from './agent-schema.ts';
import { messagesTelling, seal } from './history.ts';
import { partsOf } from './import.ts';
import type { Indexer, IndexerDeps } from './indexer.ts';
import { type Author, eraseJournal, journal } from './journal.ts';
import type { Addition, Change, MemoryStore } from './memory-store.ts';
import { readQuery } from './search/query.ts';
import { type Hit, search } from './search/search.ts';
import { shareTold } from './search/words.ts';
import type { Stores } from './stores.ts';

/** Every pinned memory is sent in every conversation. */
const MAX_PINNED = 50;

type MemoriesDeps = IndexerDeps & { agentDatabases: AgentDatabases };

/** All that is done to an agent's memories, by its owner, its tools and its learning alike. */
export class Memories {
  readonly #deps: MemoriesDeps;
  readonly #stores: Stores;
  readonly #indexer: Indexer;

  constructor(deps: MemoriesDeps, stores: Stores, indexer: Indexer) {
    this.#deps = deps;
    this.#stores = stores;
    this.#indexer = indexer;
  }

  get(agentId: string, id: string): MemoryRow {
    return found(this.#stores.ifUsed(agentId)?.find(id), `memory "${id}"`);
  }

  async search(agentId: string, text: string, limit: number, signal?: AbortSignal): Promise<Hit[]> {
    const outline = this.#stores.ifUsed(agentId)?.outline;
    if (!outline?.count || !text.trim()) return [];
    const query = await readQuery(this.#clean(agentId, text), outline.speakers, this.#deps.clock.now());
    const vector = await this.#indexer.vectorOf(agentId, query.subject, signal);
    const store = this.#stores.ifUsed(agentId);
    return store ? search(store, query, vector, limit) : [];
  }

  /** As `search`, without those that are merely the nearest. */
  async related(agentId: string, text: string, limit: number, signal?: AbortSignal): Promise<MemoryRow[]> {
    const hits = await this.search(agentId, text, limit * 5, signal);
    const { relatedFrom } = this.#indexer.embedderOf(agentId);
    return hits
      .filter(({ hasWord, similarity = 0 }) => hasWord || similarity >= relatedFrom)
      .slice(0, limit)
      .map(({ memory }) => memory);
  }

  add(agentId: string, additions: Addition[], author?: Author): MemoryRow[] {
    if (additions.length === 0) return [];
    this.#checkPins(agentId, additions.filter(({ pinned }) => pinned).length);
    const cleaned = additions.map(({ text, speaker, source, ...rest }) => ({
      ...rest,
      text: this.#clean(agentId, text),
      speaker: speaker && this.#clean(agentId, speaker),
      source: source && this.#clean(agentId, source),
    }));
    return this.#write(agentId, (store) => {
      const added = store.add(cleaned);
      if (author) for (const now of added) journal(store.database, author, now.id, { now });
      return added;
    });
  }

  /** As `add`, for any number: in order, a part at a time. One whose id is there already is left as it is. */
  async addMany(agentId: string, additions: Addition[]): Promise<MemoryRow[]> {
    const stored = ({ id }: Addition) => (id ? this.#stores.ifUsed(agentId)?.find(id) : undefined);
    this.#checkPins(agentId, additions.filter((each) => each.pinned && !stored(each)).length);
    const rows: MemoryRow[] = [];
    for (const part of partsOf(additions)) {
      if (rows.length > 0) await setImmediate();
      this.#deps.profiles.existing(agentId);
      const earlier = part.map(stored);
      const added = this.add(
        agentId,
        part.filter((_, index) => !earlier[index]),
      );
      rows.push(...earlier.map((memory) => memory ?? (added.shift() as MemoryRow)));
    }
    return rows;
  }

  /** Await it before what may strike a memory out of the messages, or that reads them all without giving way. */
  async findShowings(agentId: string): Promise<void> {
    for (const pace = createPace(); this.#stores.ifUsed(agentId)?.showings.readOn(); await pace());
  }

  /** A new text takes the old one's place, and the summary that told the old one goes. */
  update(agentId: string, id: string, change: Change, author?: Author): MemoryRow {
    const old = this.get(agentId, id);
    const text = this.#clean(agentId, change.text ?? old.text);
    this.#checkPins(agentId, Number(Boolean(change.pinned) && !old.pinned));
    return this.#write(agentId, (store) => {
      if (text !== old.text && old.kind === 'fact' && old.learnedIn)
        this.#dropSummary({ agentId, conversationId: old.learnedIn });
      const now = store.update(old, { ...change, text });
      if (author) journal(store.database, author, id, { old, now });
      return now;
    });
  }

  /** For an undo: makes a memory what it was, or with null takes it away. */
  putBack(agentId: string, id: string, old: MemoryRow | null): void {
    const now = this.#stores.of(agentId).find(id);
    this.#checkPins(agentId, Number(Boolean(old?.pinned) && !now?.pinned));
    this.#write(agentId, (store) => {
      if (now) store.remove(now);
      if (old) store.restore(old);
      else store.showings.strikeOut(id);
    });
  }

  /** Removes a memory, and closes the ways by which it could come back. Only a run's forgetting can be undone. */
  async forget(agentId: string, id: string, author?: Author): Promise<void> {
    const { kind, text, replaced } = this.get(agentId, id);
    const versions = kind === 'fact' ? [text, replaced ?? []].flat() : [];
    await this.findShowings(agentId);
    const scans = versions.map((version) => messagesTelling(this.#deps.agentDatabases, agentId, version));
    const telling = (await Promise.all(scans)).flat();
    const memory = this.get(agentId, id);
    const store = this.#stores.of(agentId);
    const { database } = store;
    database.transaction(() => {
      store.remove(memory);
      if (author) journal(database, author, id, { old: memory });
      else eraseJournal(database, id);
      const shown = store.showings.strikeOut(id);
      if (memory.kind === 'summary') return;
      const making = shown.filter(({ content }) => content.role === 'tool' && content.tool === 'remember');
      seal(database, [
        ...telling,
        ...making.map(({ runId, conversationId }) => ({ id: runId, conversationId })),
      ]);
      for (const conversationId of new Set([...telling, ...shown].map((message) => message.conversationId))) {
        const summary = store.summaryOf(conversationId)?.text ?? '';
        if (versions.some((version) => shareTold(version, summary) > 0.5))
          this.#dropSummary({ agentId, conversationId });
      }
      if (memory.learnedIn) this.#dropSummary({ agentId, conversationId: memory.learnedIn });
    });
    // The log still holds the pages as they were.
    database.sqlite.pragma('wal_checkpoint(truncate)');
    this.#announce();
  }

  async forgetSummary(ref: ConversationRef): Promise<void> {
    if (!this.#stores.ifUsed(ref.agentId)?.summaryOf(ref.conversationId)) return;
    await this.findShowings(ref.agentId);
    this.#dropSummary(ref);
  }

  #dropSummary({ agentId, conversationId }: ConversationRef): void {
    const store = this.#stores.ifUsed(agentId);
    const summary = store?.summaryOf(conversationId);
    if (!store || !summary) return;
    store.database.transaction(() => {
      store.remove(summary);
      store.showings.strikeOut(summary.id);
    });
    this.#announce();
  }

  #write<Result>(agentId: string, write: (store: MemoryStore) => Result): Result {
    this.#stores.setBehind(agentId, true);
    const store = this.#stores.of(agentId);
    const result = store.database.transaction(() => write(store));
    this.#indexer.catchUp(agentId);
    this.#announce();
    return result;
  }

  #checkPins(agentId: string, more: number): void {
    if (more > 0 && (this.#stores.ifUsed(agentId)?.pinned().length ?? 0) + more > MAX_PINNED)
      throw new Fault('invalid', `At most ${MAX_PINNED} memories can be pinned. Unpin one first.`);
  }

  #clean(agentId: string, text: string): string {
    return this.#deps.secrets.redact(text, agentId).toWellFormed();
  }

  #announce(): void {
    this.#deps.events.emit({ type: 'changed', what: 'memories' });
  }
}
