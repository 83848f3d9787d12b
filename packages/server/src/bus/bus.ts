import type { BusKind, BusMessage, PageQuery, TransportName } from '@otterbot/shared';
import { and, count, desc, eq, inArray, or, sql } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { beforeCursor, ifGiven, placeholdersFor, toPage, withoutNulls } from '../storage/rows.ts';
import { busInTransit, busMessages, type Delivery } from './schema.ts';
import { type Carrier, defaultTransport, transportBetween } from './transports.ts';

interface Deps {
  control: Database;
  profiles: ProfileStore;
  env: NodeJS.ProcessEnv;
  clock: Clock;
  events: Events;
}

/** A run, or a plan, which has no conversation. */
type Sender = Pick<RunRow, 'rootRunId'> & Partial<Pick<RunRow, 'id' | 'agentId' | 'conversationId'>>;

const statements = (orm: Orm) => ({
  insert: orm.insert(busMessages).values(placeholdersFor(busMessages)).prepare(),
});

/** All that passes between agents: stored, delivered and emitted. */
export class Bus {
  readonly #deps: Deps;
  readonly #byDefault: TransportName;
  readonly #carriers = new Map<TransportName, Carrier>();
  readonly #receivers = new Map<string, (message: BusMessage, data: never) => void>();

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#byDefault = defaultTransport(deps.env);
  }

  carryBy(transport: TransportName, carrier: Carrier): void {
    this.#carriers.set(transport, carrier);
  }

  /** Names what takes in one kind of message, perhaps after a restart. Gives the way to address it. */
  receiver<Data>(name: string, receive: (message: BusMessage, data: Data) => void): (data: Data) => Delivery {
    this.#receivers.set(name, receive);
    return (data) => ({ receiver: name, data });
  }

  /** It joins the caller's transaction. Without a `delivery` it is only for those who watch. */
  send(
    sender: Sender,
    { kind, to, text }: Pick<BusMessage, 'kind' | 'to' | 'text'>,
    delivery?: Delivery,
  ): void {
    const { control, profiles, clock, events } = this.#deps;
    const { id: runId, agentId, conversationId, rootRunId } = sender;
    const message = {
      id: newId('bus'),
      kind,
      from: agentId,
      to,
      text,
      runId,
      rootRunId,
      createdAt: clock.now().toISOString(),
    };
    control.transaction(() => {
      control.prepared(statements).insert.run({ ...message, seq: null, agentId, conversationId });
      const carrier = this.#carriers.get(transportBetween(profiles, [agentId, to], this.#byDefault));
      const isCarried = carrier?.(message);
      if (delivery && isCarried)
        control.orm.insert(busInTransit).values({ id: message.id, message, delivery }).run();
      else if (delivery) this.#deliver(message, delivery);
      events.emit({ type: 'bus', busMessage: message });
    });
  }

  /** Delivers a message that was in transit. A repeat, or an id that was never sent, does nothing. */
  arrive(id: string): void {
    const { control } = this.#deps;
    control.transaction(() => {
      const row = control.orm.delete(busInTransit).where(eq(busInTransit.id, id)).returning().get();
      if (row) this.#deliver(row.message, row.delivery);
    });
  }

  /** Their ids, oldest first. */
  inTransit(): string[] {
    const rows = this.#deps.control.orm
      .select({ id: busInTransit.id })
      .from(busInTransit)
      .orderBy(sql`rowid`);
    return rows.all().map(({ id }) => id);
  }

  count(rootRunId: string, kinds: BusKind[], runId?: string): number {
    const inTree = and(
      eq(busMessages.rootRunId, rootRunId),
      inArray(busMessages.kind, kinds),
      ifGiven(busMessages.runId, runId),
    );
    return this.#deps.control.orm.select({ sent: count() }).from(busMessages).where(inTree).get()?.sent ?? 0;
  }

  #deliver(message: BusMessage, { receiver, data }: Delivery): void {
    this.#receivers.get(receiver)?.(message, data as never);
  }

  list({
    cursor,
    limit,
    agentId,
    kind,
    rootRunId,
  }: PageQuery & { agentId?: string; kind?: BusKind; rootRunId?: string }) {
    const filters = [
      or(ifGiven(busMessages.agentId, agentId), ifGiven(busMessages.to, agentId)),
      ifGiven(busMessages.kind, kind),
      ifGiven(busMessages.rootRunId, rootRunId),
    ];
    const rows = this.#deps.control.orm
      .select()
      .from(busMessages)
      .where(and(beforeCursor(busMessages.seq, cursor), ...filters))
      .orderBy(desc(busMessages.seq))
      .limit(limit + 1)
      .all();
    return toPage(
      rows.map((row) => withoutNulls({ ...row, from: row.agentId })),
      limit,
    );
  }
}
