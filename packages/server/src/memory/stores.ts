import { eq, sql } from 'drizzle-orm';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { Database, Orm } from '../storage/database.ts';
import { MemoryStore } from './memory-store.ts';
import { memoryKeepers } from './schema.ts';

const byAgent = eq(memoryKeepers.agentId, sql.placeholder('agentId'));
const findKeeper = (orm: Orm) => orm.select().from(memoryKeepers).where(byAgent).prepare();

/** Each agent's store, and which agents have any use for one. */
export class Stores {
  readonly #open = new WeakMap<Database, MemoryStore>();
  readonly #control: Database;
  readonly #databases: AgentDatabases;

  constructor({ control, agentDatabases }: { control: Database; agentDatabases: AgentDatabases }) {
    this.#control = control;
    this.#databases = agentDatabases;
  }

  /** Do not keep the result across an `await`: ask again. */
  of(agentId: string): MemoryStore {
    const database = this.#databases.get(agentId);
    const store = this.#open.get(database) ?? new MemoryStore(database);
    this.#open.set(database, store);
    return store;
  }

  /** Undefined for an agent that has never had a memory, without opening anything. */
  ifUsed(agentId: string): MemoryStore | undefined {
    return this.#control.prepared(findKeeper).get({ agentId }) && this.of(agentId);
  }

  /** Set it before the write that it stands for, so that a crash between the two loses nothing. */
  setBehind(agentId: string, behind: boolean): void {
    if (this.#control.prepared(findKeeper).get({ agentId })?.behind === behind) return;
    this.#control.orm
      .insert(memoryKeepers)
      .values({ agentId, behind })
      .onConflictDoUpdate({ target: memoryKeepers.agentId, set: { behind } })
      .run();
  }

  behind(): string[] {
    const rows = this.#control.orm.select().from(memoryKeepers).where(eq(memoryKeepers.behind, true)).all();
    return rows.map(({ agentId }) => agentId);
  }
}
