import { and, desc, eq, isNull, ne, or, sql } from 'drizzle-orm';
import type { ConversationRef, ConversationStore } from '../conversations/conversation-store.ts';
import { DIRECT, isDirect } from '../conversations/kinds.ts';
import type { MessageContent } from '../conversations/stored-message.ts';
import { oneLine } from '../core/text.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import { mailboxesIn, sitesNamedIn } from './addresses.ts';
import { leakMarks } from './schema.ts';

/** Whatever keeps text between calls: a conversation, or by its id a request, a plan, a routine or a skill. */
export type Holder = ConversationRef | { id: string; agentId?: string };
type Kind = (typeof leakMarks.$inferSelect)['kind'];

interface Deps {
  control: Database;
  runs: RunStore;
  inbox: Inbox;
  conversations: ConversationStore;
}

/** One read is enough to mark a holder. These many are passed on, and shown. */
export const READS_TOLD = 10;
const SITES_CARRIED = 1000;

/** A bot's direct calls are one conversation, since their caller sees all the results. */
function keyOf(holder: Holder): string {
  if (!('conversationId' in holder)) return holder.id;
  return isDirect(holder.conversationId) ? `${DIRECT} ${holder.agentId}` : holder.conversationId;
}

const ofKind = and(
  eq(leakMarks.holder, sql.placeholder('holder')),
  eq(leakMarks.kind, sql.placeholder('kind')),
);
const beforeStep = or(isNull(leakMarks.stepId), ne(leakMarks.stepId, sql.placeholder('stepId')));

const statements = (orm: Orm) => {
  const values = () => orm.select({ value: leakMarks.value }).from(leakMarks);
  return {
    insert: orm.insert(leakMarks).values(placeholdersFor(leakMarks)).onConflictDoNothing().prepare(),
    find: values()
      .where(and(ofKind, eq(leakMarks.value, sql.placeholder('value'))))
      .prepare(),
    any: values().where(and(ofKind, beforeStep)).limit(1).prepare(),
    latest: values()
      .where(and(ofKind, beforeStep))
      .orderBy(desc(leakMarks.seq))
      .limit(sql.placeholder('limit'))
      .prepare(),
  };
};

/**
 * Who holds private data, and which sites the owner has named to them. Wherever text passes from one holder to
 * another, `carry` is called before that text is stored, or in the same transaction.
 */
export class Marks {
  readonly #control: Database;

  constructor({ control, runs, inbox, conversations }: Deps) {
    this.#control = control;
    inbox.onAccept((ref, content) => this.#hear(ref, content));
    conversations.onRemove((ref) => control.lazily(() => this.drop(ref)));
    runs.onStart((run) => {
      const parent = run.parentRunId && runs.find(run.parentRunId);
      if (parent) this.carry(parent, run);
    });
    runs.onEnd((run) => {
      const parent = run.parentCallId && runs.find(run.parentRunId ?? '');
      if (parent) this.carry(run, parent);
    });
  }

  noteRead(holder: Holder, what: string, stepId?: string): void {
    this.#add(holder, 'read', [oneLine(what, 200)], stepId);
  }

  /** `text` must be the owner's own words. */
  noteNamed(holder: Holder, text: string): void {
    this.allowSites(holder, [...sitesNamedIn(text), ...mailboxesIn(text)]);
  }

  allowSites(holder: Holder, sites: string[]): void {
    this.#add(holder, 'site', sites);
  }

  allowLink(holder: Holder, address: string): void {
    this.#add(holder, 'link', [URL.parse(address)?.href ?? address]);
  }

  /** With `only`, the sites that the owner named stay behind. */
  carry(from: Holder, to: Holder, only?: 'read'): void {
    for (const kind of only ? [only] : (['read', 'site', 'link'] as const)) {
      const values = this.#latest(from, kind, kind === 'read' ? READS_TOLD : SITES_CARRIED);
      this.#add(to, kind, values.reverse());
    }
  }

  /** With `stepId`, what that step reads is left out. */
  isMarked(holder: Holder, stepId = ''): boolean {
    return this.#statements.any.get({ holder: keyOf(holder), kind: 'read', stepId }) !== undefined;
  }

  /** The latest first, and one more than is told if there are more. */
  readsOf(holder: Holder, stepId?: string): string[] {
    return this.#latest(holder, 'read', READS_TOLD + 1, stepId);
  }

  allows(holder: Holder, kind: 'site' | 'link', value: string): boolean {
    return this.#statements.find.get({ holder: keyOf(holder), kind, value }) !== undefined;
  }

  drop(holder: Holder, kind?: Kind): void {
    const held = and(eq(leakMarks.holder, keyOf(holder)), kind && eq(leakMarks.kind, kind));
    this.#control.orm.delete(leakMarks).where(held).run();
  }

  #hear(ref: ConversationRef, content: MessageContent): void {
    if (content.role !== 'user') return;
    if (content.origin === 'owner') this.noteNamed(ref, content.text);
    for (const { name } of content.attachments ?? []) this.noteRead(ref, `The attachment ${name}`);
  }

  #latest(holder: Holder, kind: Kind, limit: number, stepId = ''): string[] {
    return this.#statements.latest
      .all({ holder: keyOf(holder), kind, limit, stepId })
      .map(({ value }) => value);
  }

  #add(holder: Holder, kind: Kind, values: string[], stepId: string | null = null): void {
    if (values.length === 0) return;
    const row = { seq: null, holder: keyOf(holder), agentId: holder.agentId ?? null, kind, stepId };
    this.#control.transaction(() => {
      for (const value of values) this.#statements.insert.run({ ...row, value });
    });
  }

  get #statements() {
    return this.#control.prepared(statements);
  }
}
