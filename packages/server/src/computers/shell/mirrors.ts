import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Agent } from '@otterbot/shared';
import { hashOf } from '../../core/ids.ts';
import type { Files } from '../../files/index.ts';
import { WorkingFolder } from '../../files/working-folder.ts';
import type { ToolContext } from '../../tools/tool.ts';
import type { Guest } from '../guest.ts';
import { type Copied, CopyBack } from './copy-back.ts';
import { Mirror } from './mirror.ts';

export interface MirrorsDeps {
  files: Pick<Files, 'openFolder' | 'writer'>;
  /** Folders of the server's that are copied in and never back, by their names in the home. */
  supplies: Map<string, (agent: Agent) => string>;
}

/** One use of the working folder's mirror: `copyIn` before the work, and `copyBack` after it. */
export interface Sync {
  /** The mirror's path from the guest's home. */
  name: string;
  copied: Copied;
  copyIn(): Promise<void>;
  copyBack(thorough?: boolean): Promise<void>;
  /** With nobody to tell now, leaves what was copied for the next use to report. */
  tellLater(): void;
}

/** The mirrors of every workbench that is awake. */
export class Mirrors {
  readonly #deps: MirrorsDeps;
  readonly #byGuest = new WeakMap<Guest, Map<string, Mirror>>();
  readonly #untold = new WeakMap<Mirror, Copied>();

  constructor(deps: MirrorsDeps) {
    this.#deps = deps;
  }

  sync(guest: Guest, context: ToolContext): Sync {
    const { files } = this.#deps;
    const { agent, signal } = context;
    const folder = files.openFolder(context.folder);
    const label = basename(folder.root)
      .replace(/[^\w-]+/g, '_')
      .slice(0, 40);
    const mirror = this.#mirror(guest, `work/${label}-${hashOf(folder.root).slice(0, 6)}`, folder);
    const copied: Copied = this.#untold.get(mirror) ?? { written: [], deleted: [], notes: [] };
    this.#untold.delete(mirror);
    const copyBack = (thorough = false) =>
      new CopyBack(mirror, folder, files.writer, context, copied).run(thorough);

    const copyIn = async () => {
      if (agent.policy['file-read'] === 'refuse' || (await mirror.stale()).length === 0) return;
      // What a job or the owner changed in the copy meanwhile must not be overwritten.
      await copyBack();
      for (const note of await mirror.copyIn(folder, await mirror.stale(), false, signal))
        copied.notes.push(note);
    };
    return {
      name: mirror.name,
      copied,
      copyIn: async () =>
        void (await Promise.all([mirror.inTurn(copyIn), this.#supply(guest, context, folder)])),
      tellLater: () => void this.#untold.set(mirror, copied),
      copyBack: (thorough) => mirror.inTurn(() => copyBack(thorough)),
    };
  }

  async #supply(guest: Guest, { agent, signal }: ToolContext, { protections }: WorkingFolder): Promise<void> {
    for (const [name, pathOf] of this.#deps.supplies) {
      if (!existsSync(pathOf(agent))) continue;
      // It may lie in the data folder, which is otherwise out of reach.
      const open = () => new WorkingFolder(pathOf(agent), { ...protections, protectedPaths: [] });
      const mirror = this.#byGuest.get(guest)?.get(name) ?? this.#mirror(guest, name, open());
      await mirror.inTurn(async () => {
        const stale = await mirror.stale();
        if (stale.length > 0) await mirror.copyIn(open(), stale, true, signal);
      });
    }
  }

  #mirror(guest: Guest, name: string, folder: WorkingFolder): Mirror {
    const mirrors = this.#byGuest.get(guest) ?? new Map<string, Mirror>();
    const mirror = mirrors.get(name) ?? new Mirror(guest, name, folder);
    this.#byGuest.set(guest, mirrors.set(name, mirror));
    return mirror;
  }
}
