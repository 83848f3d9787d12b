import { isUtf8 } from 'node:buffer';
import { type Agent, api } from '@otterbot/shared';
import { Fault, found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { type Routes, serve } from '../core/route.ts';
import { sendFile } from '../core/send-file.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Bundle } from './bundle.ts';
import { type Entry, isHeld } from './catalogue.ts';
import { MAIN_FILE, slugOf } from './names.ts';
import type { Sources } from './sources.ts';
import { holderOf, type ToolDeps } from './tools.ts';

/** The first start of a computer may build its image. */
const CHECK_MS = 600_000;

interface Deps extends ToolDeps {
  profiles: ProfileStore;
  sources: Sources;
  events: Events;
}

const SHOWN_BYTES = 2 ** 20;

function contentOf({ markdown, files }: Bundle) {
  let room = SHOWN_BYTES;
  const describe = ([path, bytes]: [string, Uint8Array]) => {
    const isShown = path !== MAIN_FILE && bytes.length <= room && isUtf8(bytes);
    if (isShown) room -= bytes.length;
    return { path, bytes: bytes.length, text: isShown ? new TextDecoder().decode(bytes) : undefined };
  };
  return { markdown, files: [...files].map(describe) };
}

export const skillRoutes =
  ({ profiles, library, sources, jobs, needs, marks, events }: Deps): Routes =>
  (app) => {
    const open = async (id: string, name: string) =>
      found(await library.open(profiles.existing(id), name), `skill "${name}"`);
    const summarise = (agent: Agent, entry: Entry) => ({
      ...entry,
      problem: entry.problem ?? undefined,
      held: isHeld(entry),
      needs: needs.known(agent, entry.requires),
    });

    serve(app, api.listShippedSkills, async () => ({ items: await sources.shipped() }));
    serve(app, api.listSkills, async ({ id }) => {
      const agent = profiles.get(id);
      return { items: (await library.list(id)).map((entry) => summarise(agent, entry)) };
    });
    serve(app, api.scanSkills, async ({ id, body }) => {
      const agent = profiles.get(id);
      const bundles = await sources.read(agent, body);
      const digests = new Map((await library.list(id)).map(({ name, digest }) => [name, digest]));
      const compare = ({ name, digest }: Bundle): 'same' | 'different' =>
        digests.get(name) === digest ? 'same' : 'different';
      return {
        items: bundles.map((bundle) => ({
          ...bundle,
          ...contentOf(bundle),
          needs: needs.known(agent, bundle.requires),
          existing: digests.has(bundle.name) ? compare(bundle) : undefined,
        })),
      };
    });
    serve(app, api.installSkills, async ({ id, body: { accept, replace, ...source } }) => {
      const all = await sources.read(profiles.get(id), source);
      const chosen = all.filter(({ digest }) => accept?.includes(digest) ?? true);
      if (accept && chosen.length < new Set(accept).size) {
        throw new Fault('conflict', 'The source has changed since it was scanned. Scan it again.');
      }
      await library.install(profiles.existing(id), chosen, { accept: accept !== undefined, replace });
      const names = chosen.map(({ name }) => name);
      return { name: names[0] ?? '', names };
    });
    serve(app, api.getSkill, async ({ id, name }) => {
      const { entry, bundle } = await open(id, name);
      return { ...summarise(profiles.get(id), entry), ...contentOf(bundle) };
    });
    serve(app, api.checkSkill, async ({ id, name }) => {
      const { entry } = await open(id, name);
      await needs.look(profiles.get(id), entry.requires, AbortSignal.timeout(CHECK_MS));
      events.emit({ type: 'changed', what: 'skills' });
      return summarise(profiles.get(id), entry);
    });
    serve(app, api.updateSkill, async ({ id, name, body }) => {
      const agent = profiles.get(id);
      const entry = await library.update(id, name, body);
      // An edit may rename it.
      marks.carry(holderOf(agent, slugOf(name)), holderOf(agent, entry.name), 'read');
      return summarise(agent, entry);
    });
    serve(app, api.deleteSkill, ({ id, name }) => library.remove(profiles.existing(id), name));
    serve(app, api.exportSkill, async ({ id, name, reply }) => {
      const { bundle } = await open(id, name);
      return sendFile(reply, `${bundle.name}.zip`, Buffer.from(await jobs.run('zip', bundle)));
    });
  };
