import { join } from 'node:path';
import { Database } from './database.ts';
import type { Home } from './home.ts';
import { readMigrations } from './migrations.ts';

const IDLE_MS = 60_000;
const MAX_OPEN = 64;

/** Opens each agent.db on demand and closes it when idle, so that an idle agent costs nothing. */
export class AgentDatabases {
  /** Least recently used first. */
  readonly #open = new Map<string, { database: Database; idleTimer: NodeJS.Timeout }>();
  readonly #migrations = readMigrations('agent');
  readonly #home: Home;
  readonly #key: Buffer;

  constructor(home: Home, key: Buffer) {
    this.#home = home;
    this.#key = key;
  }

  /** Do not keep the result across an `await`: ask again. */
  get(agentId: string): Database {
    const entry = this.#open.get(agentId) ?? this.#connect(agentId);
    entry.idleTimer.refresh();
    this.#open.delete(agentId);
    this.#open.set(agentId, entry);
    return entry.database;
  }

  close(agentId: string): void {
    const entry = this.#open.get(agentId);
    this.#open.delete(agentId);
    clearTimeout(entry?.idleTimer);
    entry?.database.close();
  }

  closeAll(): void {
    for (const agentId of this.#open.keys()) this.close(agentId);
  }

  #connect(agentId: string) {
    const [leastUsed] = this.#open.keys();
    if (leastUsed && this.#open.size >= MAX_OPEN) this.close(leastUsed);
    const database = new Database(join(this.#home.profile(agentId), 'agent.db'), this.#key, this.#migrations);
    return { database, idleTimer: setTimeout(() => this.close(agentId), IDLE_MS).unref() };
  }
}
