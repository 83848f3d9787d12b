import type { BusKind, BusMessage, PageQuery } from '@otterbot/shared';
import { and, count, desc, eq, inArray, or } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { beforeCursor, ifGiven, placeholdersFor, toPage, withoutNulls } from '../storage/rows.ts';
import { busMessages } from './schema.ts';
import { type Transport, transportFor } from './transports.ts';

interface Deps {
  control: Database;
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
  readonly #transport: Transport;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#transport = transportFor(deps.env);
  }

  /** It joins the caller's transaction. Without `deliver` it is only for those who watch. */
  send(
    sender: Sender,
    { kind, to, text }: Pick<BusMessage, 'kind' | 'to' | 'text'>,
    deliver = () => {},
  ): void {
    const { control, clock, events } = this.#deps;
    const { id: runId, agentId, conversationId, rootRunId } = sender;
    const message = {
      id: newId('bus'),
      kind,
      to,
      text,
      runId,
      rootRunId,
      createdAt: clock.now().toISOString(),
    };
    control.transaction(() => {
      control.prepared(statements).insert.run({ ...message, seq: null, agentId, conversationId });
      this.#transport({ ...message, from: agentId }, deliver);
      events.emit({ type: 'bus', busMessage: { ...message, from: agentId } });
    });
  }

  count(rootRunId: string, kinds: BusKind[]): number {
    const inTree = and(eq(busMessages.rootRunId, rootRunId), inArray(busMessages.kind, kinds));
    return this.#deps.control.orm.select({ sent: count() }).from(busMessages).where(inTree).get()?.sent ?? 0;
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
