import { EventEmitter } from 'node:events';
import type { ChannelService, PageQuery } from '@otterbot/shared';
import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { found } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import { beforeCursor, ifGiven, toPage, type WithoutNulls, withoutNulls } from '../storage/rows.ts';
import type { Address, StoreDeps } from './channel-store.ts';
import { partsOf } from './parts.ts';
import { channelOutbox as outbox, type Part } from './schema.ts';

export type OutboxRow = WithoutNulls<typeof outbox.$inferSelect>;
type About = Pick<OutboxRow, 'key'> &
  Partial<Pick<OutboxRow, 'agentId' | 'conversationId' | 'once' | 'openCard' | 'replaces'>>;

const undelivered = inArray(outbox.status, ['failing', 'failed']);

/** All that is to go to a chat app is stored here first. `changed` follows the commit of each new status. */
export class Outbox extends EventEmitter<{ changed: [OutboxRow]; dropped: [] }> {
  readonly #deps: StoreDeps;

  constructor(deps: StoreDeps) {
    super();
    this.#deps = deps;
    // Each post that a bot waits for listens.
    this.setMaxListeners(0);
  }

  say(address: Address, about: About, text: string, files: Part[] = []): void {
    const clean = this.#deps.secrets.redact(text).toWellFormed();
    this.add(address, about, [...partsOf(clean, address.service), ...files]);
  }

  /** Joins the caller's transaction. It does nothing if the service has had this key before. */
  add({ service, place }: Address, about: About, parts: Part[]): void {
    const { control, clock } = this.#deps;
    const summary = oneLine(parts.find(({ text }) => text)?.text ?? parts[0]?.file?.name ?? '', 200);
    const row = {
      ...about,
      service,
      place,
      parts,
      summary,
      id: newId('out'),
      createdAt: clock.now().toISOString(),
    };
    const insert = control.orm.insert(outbox).values({ ...row, status: 'waiting' });
    this.#announce(insert.onConflictDoNothing().returning().get());
  }

  update(id: string, change: Partial<typeof outbox.$inferInsert>): void {
    const isOver = change.status === 'sent' || change.status === 'discarded';
    const row = this.#deps.control.orm
      .update(outbox)
      .set(isOver ? { ...change, parts: [], summary: '' } : change)
      .where(eq(outbox.id, id))
      .returning()
      .get();
    if (change.status) this.#announce(row);
  }

  find(service: ChannelService, key: string): OutboxRow | undefined {
    return this.#one(and(eq(outbox.service, service), eq(outbox.key, key)));
  }

  /** The one to try soonest. Those for one place keep their order, except that an undelivered one blocks none. */
  next(service: ChannelService): OutboxRow | undefined {
    const { id } =
      this.#deps.control.orm.get<{ id: string } | undefined>(sql`
        select id from ${outbox} where status = 'failing' and service = ${service} or seq in (
          select min(seq) from ${outbox} where status = 'waiting' and service = ${service} group by place)
        order by due_at, seq limit 1`) ?? {};
    return id ? this.#one(eq(outbox.id, id)) : undefined;
  }

  openCards(service: ChannelService): Pick<OutboxRow, 'key' | 'place' | 'remoteId'>[] {
    const { key, place, remoteId } = outbox;
    const open = this.#deps.control.orm.select({ key, place, remoteId }).from(outbox);
    return open
      .where(and(eq(outbox.service, service), sql`open_card`))
      .all()
      .map(withoutNulls);
  }

  undelivered({ cursor, limit, conversationId }: PageQuery & { conversationId?: string }) {
    const { seq, id, service, agentId, summary, error, status, createdAt } = outbox;
    const rows = this.#deps.control.orm
      .select({ seq, id, service, agentId, summary, error, status, createdAt })
      .from(outbox)
      .where(and(undelivered, beforeCursor(seq, cursor), ifGiven(outbox.conversationId, conversationId)))
      .orderBy(desc(seq))
      .limit(limit + 1)
      .all();
    const shown = rows.map((row) => ({
      ...withoutNulls(row),
      error: row.error ?? '',
      retrying: row.status === 'failing',
    }));
    return toPage(shown, limit);
  }

  /** Leaves all that is unsent for the owner to retry or discard. */
  failUnsent(error: string): void {
    const unsent = inArray(outbox.status, ['waiting', 'failing']);
    this.#deps.control.orm
      .update(outbox)
      .set({ status: 'failed', inFlight: false, error })
      .where(unsent)
      .run();
  }

  retry(id: string): void {
    this.update(this.#undelivered(id).id, { status: 'failing', dueAt: 0, doubtedAt: null });
  }

  /** The latest message to the owner here that is no longer tried. */
  lastFailed({ service, place }: Address): string | undefined {
    const here = and(eq(outbox.service, service), eq(outbox.place, place));
    return this.#deps.control.orm
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(here, eq(outbox.status, 'failed'), eq(outbox.once, false)))
      .orderBy(desc(outbox.seq))
      .get()?.id;
  }

  discard(id: string): void {
    this.update(this.#undelivered(id).id, { status: 'discarded' });
  }

  #undelivered(id: string): OutboxRow {
    return found(this.#one(and(eq(outbox.id, id), undelivered)), `undelivered message "${id}"`);
  }

  #one(which: SQL | undefined): OutboxRow | undefined {
    const row = this.#deps.control.orm.select().from(outbox).where(which).get();
    return row && withoutNulls(row);
  }

  #announce(row: typeof outbox.$inferSelect | undefined): void {
    if (!row) return;
    this.#deps.control.afterCommit(() => this.emit('changed', withoutNulls(row)));
    if (row.error) this.#deps.events.emit({ type: 'changed', what: 'channels' });
  }
}
