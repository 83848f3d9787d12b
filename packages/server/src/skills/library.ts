import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describeFinding, SKILL_LIMITS, type SkillMode } from '@otterbot/shared';
import writeFileAtomic from 'write-file-atomic';
import type { AuditLog } from '../audit/audit-log.ts';
import { Fault, found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import { versionOf } from '../files/durable-write.ts';
import { fileFault } from '../files/file-faults.ts';
import type { Home } from '../storage/home.ts';
import type { Bundle } from './bundle.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { type Found, findInstalled, writeFolder } from './folder.ts';
import type { SkillJobs } from './jobs.ts';
import { MAIN_FILE, slugOf, UNNAMED } from './names.ts';

export interface LibraryDeps {
  home: Home;
  catalogue: Catalogue;
  jobs: SkillJobs;
  audit: AuditLog;
  events: Events;
}

export interface Opened {
  entry: Entry;
  bundle: Bundle;
}

/** Each agent's skills/ folder. The files are the truth, and the catalogue follows them. */
export class Library {
  readonly #deps: LibraryDeps;
  /** The last piece of work queued on each agent's folder. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(deps: LibraryDeps) {
    this.#deps = deps;
  }

  /** Takes in what was added, edited or removed by hand. It reads only the skills whose Markdown has changed. */
  list(agentId: string): Promise<Entry[]> {
    return this.#inTurn(agentId, async () => this.#deps.catalogue.entries(agentId));
  }

  /** Reads and scans all its files afresh, so that what is used is what was judged. */
  open(agentId: string, name: string): Promise<Opened | undefined> {
    return this.#inTurn(agentId, async (places) => {
      const place = this.#placeOf(agentId, name, places);
      return place && this.#read(agentId, place);
    });
  }

  /** Checks them all before it writes any. `accept` is the owner's consent to their findings. */
  install(agentId: string, bundles: Bundle[], { accept = false, replace = false }): Promise<void> {
    return this.#inTurn(agentId, async (places) => {
      const old = new Map(this.#deps.catalogue.entries(agentId).map((entry) => [entry.name, entry]));
      const names = new Set<string>();
      for (const bundle of bundles) {
        refuseUnfit(bundle, accept);
        const { name, digest } = bundle;
        if (names.has(name))
          throw new Fault('conflict', `The source has two skills named ${name}. Choose one.`);
        if (!replace && old.has(name) && old.get(name)?.digest !== digest) {
          throw new Fault(
            'conflict',
            `There is already a different skill named ${name}. Replace it, or rename one.`,
          );
        }
        names.add(name);
      }
      if (names.union(old).size > SKILL_LIMITS.skills) {
        throw new Fault('too_large', `A bot can have up to ${SKILL_LIMITS.skills} skills.`);
      }
      for (const bundle of bundles) {
        const before = places.find(({ location }) => location === old.get(bundle.name)?.location);
        const place = await this.#write(agentId, bundle, before);
        this.#note(agentId, place, bundle, accept);
        this.#changed(agentId, `Installed the skill ${bundle.name}`, bundle.digest);
      }
    });
  }

  /** Replaces its SKILL.md. With findings it is held, unless `accept` is its new digest. */
  update(
    agentId: string,
    name: string,
    change: { markdown?: string; mode?: SkillMode; accept?: string },
  ): Promise<Entry> {
    const { catalogue, jobs } = this.#deps;
    const { markdown, mode, accept } = change;
    return this.#inTurn(agentId, async (places) => {
      const place = found(this.#placeOf(agentId, name, places), `skill "${name}"`);
      const old = (await this.#read(agentId, place)).bundle;
      const bundle = markdown === undefined ? old : await jobs.run('edited', { ...old, markdown });
      if (accept !== undefined && accept !== bundle.digest) {
        throw new Fault('conflict', `${name} has changed since you saw it. Look at it again.`);
      }
      if (markdown !== undefined) {
        refuseUnfit(bundle, true);
        if (
          catalogue
            .entries(agentId)
            .some((other) => other.name === bundle.name && other.location !== place.location)
        ) {
          throw new Fault('conflict', `There is already a skill named ${bundle.name}.`);
        }
        await writeFileAtomic(join(this.#root(agentId), place.main), markdown);
      }
      this.#note(agentId, place, bundle, accept !== undefined);
      if (mode) catalogue.choose(agentId, place.location, { mode });
      this.#changed(agentId, `Changed the skill ${name}: ${Object.keys(change).join(', ')}`, change);
      return this.#entryAt(agentId, place);
    });
  }

  remove(agentId: string, name: string): Promise<void> {
    return this.#inTurn(agentId, async (places) => {
      const { location } = found(this.#placeOf(agentId, name, places), `skill "${name}"`);
      await rm(join(this.#root(agentId), location), { recursive: true, force: true });
      this.#deps.catalogue.remove(agentId, location);
      this.#changed(agentId, `Deleted the skill ${name}`);
    });
  }

  async #inTurn<Result>(agentId: string, work: (places: Found[]) => Promise<Result>): Promise<Result> {
    const run = async () => work(await this.#sync(agentId));
    const turn = (this.#turns.get(agentId) ?? Promise.resolve()).then(run, run);
    this.#turns.set(agentId, turn);
    return turn.finally(() => this.#turns.get(agentId) === turn && this.#turns.delete(agentId));
  }

  async #sync(agentId: string): Promise<Found[]> {
    const { catalogue } = this.#deps;
    const places = findInstalled(this.#root(agentId));
    const stamps = new Map(catalogue.entries(agentId).map(({ location, stamp }) => [location, stamp]));
    for (const place of places) {
      if (stamps.get(place.location) !== this.#stampOf(agentId, place)) await this.#scan(agentId, place);
      stamps.delete(place.location);
    }
    for (const gone of stamps.keys()) catalogue.remove(agentId, gone);
    return places;
  }

  async #scan(agentId: string, place: Found): Promise<Bundle> {
    // Taken first, so that an edit made while it is read shows next time.
    const stamp = this.#stampOf(agentId, place);
    const bundle = await this.#deps.jobs.run('installed', { root: this.#root(agentId), found: place });
    this.#deps.catalogue.put(agentId, place.location, stamp, bundle);
    return bundle;
  }

  async #read(agentId: string, place: Found): Promise<Opened> {
    const bundle = await this.#scan(agentId, place);
    return { bundle, entry: this.#entryAt(agentId, place) };
  }

  async #write(agentId: string, { name, files }: Bundle, before?: Found): Promise<Found> {
    const root = this.#root(agentId);
    const isFolder = before && before.location !== before.main;
    let location = isFolder ? before.location : name;
    // The name may be a category's, or that of the folder of a skill that was renamed.
    if (!isFolder && existsSync(join(root, location))) location = join(newId('more'), name);
    await writeFolder(join(root, location), files, root).catch((error) => {
      throw fileFault(error, `The skill ${name}`);
    });
    if (before && !isFolder) {
      await rm(join(root, before.location));
      this.#deps.catalogue.remove(agentId, before.location);
    }
    return { location, main: join(location, MAIN_FILE) };
  }

  #note(agentId: string, place: Found, bundle: Bundle, accept: boolean): void {
    const { catalogue } = this.#deps;
    catalogue.put(agentId, place.location, this.#stampOf(agentId, place), bundle);
    if (accept) catalogue.choose(agentId, place.location, { accepted: bundle.digest });
  }

  #changed(agentId: string, summary: string, payload?: unknown): void {
    this.#deps.audit.append({ kind: 'change', agentId, summary, payload });
    this.#deps.events.emit({ type: 'changed', what: 'skills' });
  }

  #placeOf(agentId: string, name: string, places: Found[]): Found | undefined {
    const entries = this.#deps.catalogue.entries(agentId);
    const entry =
      entries.find((each) => each.name === name) ?? entries.find((each) => each.name === slugOf(name));
    return places.find(({ location }) => location === entry?.location);
  }

  #entryAt(agentId: string, { location }: Found): Entry {
    return found(
      this.#deps.catalogue.entries(agentId).find((entry) => entry.location === location),
      `skill at ${location}`,
    );
  }

  #stampOf(agentId: string, { main }: Found): string {
    return versionOf(statSync(join(this.#root(agentId), main), { throwIfNoEntry: false })) ?? '';
  }

  #root(agentId: string): string {
    return join(this.#deps.home.profile(agentId), 'skills');
  }
}

function refuseUnfit({ name, problem, findings }: Bundle, accept: boolean): void {
  if (problem)
    throw new Fault('invalid', `${name === UNNAMED ? 'The skill' : name} cannot be read. ${problem}`);
  if (accept || findings.length === 0) return;
  const list = findings.slice(0, 10).map(describeFinding).join('\n');
  throw new Fault(
    'conflict',
    `Nothing was installed: the scan of ${name} has findings for you to accept.\n${list}`,
  );
}
