import type { ChannelService } from '@otterbot/shared';
import { and, desc, eq, max, sql } from 'drizzle-orm';
import type { ConversationRef } from '../conversations/conversation-store.ts';
import type { Database } from '../storage/database.ts';
import type { Address } from './channel-store.ts';
import { channelHeard, channelRequests, channelThreads } from './schema.ts';

const PLACES_CAUGHT_UP = 25;

const at = (
  table: typeof channelThreads | typeof channelHeard | typeof channelRequests,
  { service, place }: Address,
) => and(eq(table.service, service), eq(table.place, place));

/** What has been heard where, and which conversation and reply it belongs to. */
export class Threads {
  readonly #control: Database;

  constructor(control: Database) {
    this.#control = control;
  }

  find(address: Address): ConversationRef | undefined {
    return this.#control.orm.select().from(channelThreads).where(at(channelThreads, address)).get();
  }

  bind(address: Address, { agentId, conversationId }: ConversationRef): void {
    const set = { agentId, conversationId };
    this.#control.orm
      .insert(channelThreads)
      .values({ ...address, ...set })
      .onConflictDoUpdate({ target: [channelThreads.service, channelThreads.place], set })
      .run();
  }

  wasHeard(address: Address, id: string): boolean {
    const same = and(at(channelHeard, address), eq(channelHeard.id, id));
    return this.#control.orm.select().from(channelHeard).where(same).get() !== undefined;
  }

  markHeard(address: Address, id: string): void {
    this.#control.orm
      .insert(channelHeard)
      .values({ ...address, id })
      .onConflictDoNothing()
      .run();
  }

  /** With no last message to go from, nothing is caught up on. */
  forgetHeard(): void {
    this.#control.orm.delete(channelHeard).run();
  }

  lastHeard(service: ChannelService) {
    const { place, id, seq } = channelHeard;
    // Beside max(), SQLite takes the other columns from the row that has it.
    return this.#control.orm
      .select({ place, id, seq: max(seq) })
      .from(channelHeard)
      .where(eq(channelHeard.service, service))
      .groupBy(place)
      .orderBy(desc(max(seq)))
      .limit(PLACES_CAUGHT_UP)
      .all();
  }

  awaitReply(request: typeof channelRequests.$inferInsert): void {
    this.#control.orm.insert(channelRequests).values(request).onConflictDoNothing().run();
  }

  /** Oldest first. */
  requestsIn({ conversationId }: Pick<ConversationRef, 'conversationId'>) {
    const requests = this.#control.orm.select().from(channelRequests);
    return requests.where(eq(channelRequests.conversationId, conversationId)).orderBy(sql`rowid`).all();
  }

  requestsAt(address: Address): ConversationRef[] {
    return this.#control.orm.select().from(channelRequests).where(at(channelRequests, address)).all();
  }

  markAnswered(messageId: string): void {
    this.#control.orm.delete(channelRequests).where(eq(channelRequests.messageId, messageId)).run();
  }
}
