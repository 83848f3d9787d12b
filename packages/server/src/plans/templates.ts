import { groupsOf, PlanDefinition, type PlanTemplate } from '@otterbot/shared';
import { eq } from 'drizzle-orm';
import { Fault, found, parseOrFault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Database } from '../storage/database.ts';
import type { Home } from '../storage/home.ts';
import { asTask, castOf, redacted } from './drafting.ts';
import type { PlanStore } from './plan-store.ts';
import { planTemplates } from './schema.ts';

interface Deps {
  control: Database;
  store: PlanStore;
  profiles: ProfileStore;
  secrets: SecretsStore;
  home: Home;
  events: Events;
}

/** Plans kept under a name, to be run again. */
export class PlanTemplates {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  list(): PlanTemplate[] {
    return this.#deps.control.orm.select().from(planTemplates).orderBy(planTemplates.name).all();
  }

  get(name: string): PlanDefinition {
    const row = this.#deps.control.orm.select().from(planTemplates).where(eq(planTemplates.name, name)).get();
    return found(row, `plan template "${name}"`).definition;
  }

  put(name: string, source: PlanDefinition | { planId: string }): PlanTemplate {
    const { control, profiles, secrets, events } = this.#deps;
    if (name.trim() === '' || name.length > 64)
      throw new Fault('invalid', "A template's name has 1 to 64 characters.");
    const given = 'planId' in source ? this.#definitionOf(source.planId) : source;
    const safe = { ...given, goal: secrets.redact(given.goal), groups: redacted(secrets, given.groups) };
    // One that broke the contract would make the whole list unreadable.
    const definition = parseOrFault(PlanDefinition, safe, 'Bad template');
    castOf(profiles, definition.groups);
    control.orm
      .insert(planTemplates)
      .values({ name, definition })
      .onConflictDoUpdate({ target: planTemplates.name, set: { definition } })
      .run();
    events.emit({ type: 'changed', what: 'plans' });
    return { name, definition };
  }

  remove(name: string): void {
    this.get(name);
    this.#deps.control.orm.delete(planTemplates).where(eq(planTemplates.name, name)).run();
    this.#deps.events.emit({ type: 'changed', what: 'plans' });
  }

  #definitionOf(planId: string): PlanDefinition {
    const { store, home } = this.#deps;
    const { goal, folder, concurrency } = store.get(planId);
    const groups = groupsOf(store.tasks(planId).map(asTask));
    return { goal, folder: folder === home.planFolder(planId) ? undefined : folder, concurrency, groups };
  }
}
