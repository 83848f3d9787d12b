import type { Notice, PageQuery } from '@otterbot/shared';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import { clip, oneLine } from '../core/text.ts';
import type { Database } from '../storage/database.ts';
import { beforeCursor, toPage, withoutNulls } from '../storage/rows.ts';
import { notices } from './schema.ts';

interface Deps {
  control: Database;
  clock: Clock;
  events: Events;
}

/** How a feature tells the owner something, once. */
export class NoticeBoard {
  readonly #deps: Deps;
  readonly #postListeners: ((id: string) => void)[] = [];

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Does nothing if a notice with this key has been posted before. */
  post(key: string, { title, text, ...notice }: Omit<Notice, 'id' | 'createdAt'>): void {
    const { control, clock, events } = this.#deps;
    const row = { ...notice, key, title: oneLine(title, 200), text: clip(text, 2000) };
    const id = newId('notice');
    control.transaction(() => {
      const { changes } = control.orm
        .insert(notices)
        .values({ ...row, id, createdAt: clock.now().toISOString() })
        .onConflictDoNothing()
        .run();
      if (changes === 0) return;
      events.emit({ type: 'changed', what: 'notices' });
      for (const listener of this.#postListeners) listener(id);
    });
  }

  /** The listener is called inside the transaction that posts a notice. */
  onPost(listener: (id: string) => void): void {
    this.#postListeners.push(listener);
  }

  findOpen(id: string): Notice | undefined {
    const row = this.#deps.control.orm.select().from(notices).where(eq(notices.id, id)).get();
    return row && !row.dismissed ? withoutNulls(row) : undefined;
  }

  /** For a notice that no longer holds. */
  withdraw(key: string): void {
    this.#dismiss(eq(notices.key, key));
  }

  dismiss(id: string): void {
    found(this.#dismiss(eq(notices.id, id)), `notice "${id}"`);
  }

  list({ cursor, limit }: PageQuery) {
    const rows = this.#deps.control.orm
      .select()
      .from(notices)
      .where(and(sql`not dismissed`, beforeCursor(notices.seq, cursor)))
      .orderBy(desc(notices.seq))
      .limit(limit + 1)
      .all();
    return toPage(rows.map(withoutNulls), limit);
  }

  #dismiss(which: SQL) {
    const { control, events } = this.#deps;
    const row = control.orm.update(notices).set({ dismissed: true }).where(which).returning().get();
    if (row) events.emit({ type: 'changed', what: 'notices' });
    return row;
  }
}
