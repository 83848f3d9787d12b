import { eq } from 'drizzle-orm';
import type { Database } from '../storage/database.ts';
import { settings } from './schema.ts';

/** One named JSON value. Setting it to undefined removes it. */
export interface Setting<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

export class SettingsStore {
  readonly #control: Database;
  readonly #values: Map<string, unknown>;

  constructor(control: Database) {
    this.#control = control;
    const rows = control.orm.select().from(settings).all();
    this.#values = new Map(rows.map(({ name, value }) => [name, value]));
  }

  /** The feature that owns a name says what its value is. Reading costs no query. */
  setting<Value>(name: string): Setting<Value> {
    const { orm, afterCommit } = this.#control;
    return {
      get: () => this.#values.get(name) as Value | undefined,
      set: (value) => {
        if (value === undefined) orm.delete(settings).where(eq(settings.name, name)).run();
        else
          orm
            .insert(settings)
            .values({ name, value })
            .onConflictDoUpdate({ target: settings.name, set: { value } })
            .run();
        afterCommit(() => this.#values.set(name, value));
      },
    };
  }
}
