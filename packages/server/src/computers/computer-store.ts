import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Database } from '../storage/database.ts';
import { computers } from './schema.ts';

export interface ComputerStoreDeps {
  control: Database;
  audit: AuditLog;
}

const newName = (agentId: string) => `${agentId.slice(0, 24)}-${randomBytes(4).toString('hex')}`;

/** What is kept of each computer. A bot gets its row when its computer is first asked about. */
export class ComputerStore {
  readonly #deps: ComputerStoreDeps;

  constructor(deps: ComputerStoreDeps) {
    this.#deps = deps;
  }

  get(agentId: string) {
    const { orm } = this.#deps.control;
    const row = orm.select().from(computers).where(eq(computers.agentId, agentId)).get();
    return (
      row ??
      orm
        .insert(computers)
        .values({ agentId, name: newName(agentId) })
        .returning()
        .get()
    );
  }

  hasName(name: string): boolean {
    return (
      this.#deps.control.orm.select().from(computers).where(eq(computers.name, name)).get() !== undefined
    );
  }

  setTakenOver(agentId: string, takenOver: boolean): void {
    this.#change(agentId, { takenOver }, `${takenOver ? 'Took over' : 'Handed back'} the computer`);
  }

  /** Its old homes then belong to no computer. */
  reset(agentId: string): void {
    this.#change(agentId, { name: newName(agentId) }, 'Reset the computer');
  }

  /** Tells whether there was one. */
  remove(agentId: string): boolean {
    return this.#deps.control.orm.delete(computers).where(eq(computers.agentId, agentId)).run().changes > 0;
  }

  #change(agentId: string, change: Partial<typeof computers.$inferSelect>, summary: string): void {
    const { control, audit } = this.#deps;
    control.transaction(() => {
      const { name } = this.get(agentId);
      control.orm.update(computers).set(change).where(eq(computers.name, name)).run();
      audit.append({ kind: 'change', agentId, summary });
    });
  }
}
