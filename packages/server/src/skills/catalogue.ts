import type { SkillMode } from '@otterbot/shared';
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Database } from '../storage/database.ts';
import type { Bundle } from './bundle.ts';
import { indexOf } from './prompt-index.ts';
import { skills } from './schema.ts';

/** `body` is empty unless the skill is always loaded. */
export type Entry = typeof skills.$inferSelect;

export const isHeld = ({ findings, accepted, digest }: Entry) => findings.length > 0 && accepted !== digest;
export const isUsable = (entry: Entry) => !entry.problem && !isHeld(entry) && entry.mode !== 'off';
export const isOffered = (entry: Entry) => isUsable(entry) && entry.mode !== 'manual';

/** What is known of each agent's skills. A step reads its part of the prompt from here, and touches no file. */
export class Catalogue {
  readonly #control: Database;
  readonly #cache = new Map<string, { entries: Entry[]; section?: string }>();

  constructor(control: Database) {
    this.#control = control;
  }

  /** By name, so that the order never depends on when they came. */
  entries(agentId: string): Entry[] {
    return this.#read(agentId).entries;
  }

  section(agentId: string): string | undefined {
    const known = this.#read(agentId);
    known.section ??= sectionOf(known.entries.filter(isUsable));
    return known.section || undefined;
  }

  /** Notes what a skill now holds. The owner's choices stay. */
  put(agentId: string, location: string, stamp: string, bundle: Bundle): void {
    const { name, description, body, digest, findings, requires, problem = null, isManual } = bundle;
    const set = { stamp, name, description, body, digest, findings, requires, problem };
    this.#control.orm
      .insert(skills)
      .values({ ...set, agentId, location, mode: isManual ? 'manual' : 'on-demand' })
      .onConflictDoUpdate({ target: [skills.agentId, skills.location], set })
      .run();
    this.forget(agentId);
  }

  choose(agentId: string, location: string, choice: { mode: SkillMode } | { accepted: string }): void {
    this.#control.orm.update(skills).set(choice).where(at(agentId, location)).run();
    this.forget(agentId);
  }

  remove(agentId: string, location: string): void {
    this.#control.orm.delete(skills).where(at(agentId, location)).run();
    this.forget(agentId);
  }

  forget(agentId: string): void {
    this.#cache.delete(agentId);
  }

  #read(agentId: string) {
    const known = this.#cache.get(agentId) ?? { entries: this.#select(agentId) };
    this.#cache.set(agentId, known);
    return known;
  }

  #select(agentId: string): Entry[] {
    const rows = this.#control.orm
      .select({
        ...getTableColumns(skills),
        body: sql<string>`iif(${skills.mode} = 'always', ${skills.body}, '')`,
      })
      .from(skills)
      .where(eq(skills.agentId, agentId))
      .orderBy(skills.name, sql`${skills.location} != ${skills.name}`, skills.location)
      .all();
    return rows.map((row, index) =>
      rows[index - 1]?.name === row.name
        ? {
            ...row,
            name: `${row.name}~${index}`,
            problem: `skills/${row.location} has the same name as another skill.`,
          }
        : row,
    );
  }
}

const at = (agentId: string, location: string) =>
  and(eq(skills.agentId, agentId), eq(skills.location, location));

function sectionOf(entries: Entry[]): string {
  const bodies = entries
    .filter(({ mode }) => mode === 'always')
    .map(({ name, body }) => `Skill ${name} (for its other files, call use_skill):\n${body}`);
  return [indexOf(entries.filter(({ mode }) => mode === 'on-demand')), ...bodies]
    .filter(Boolean)
    .join('\n\n');
}
