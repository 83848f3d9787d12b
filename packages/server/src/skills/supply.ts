import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOME } from '@otterbot/guest/protocol';
import type { Home } from '../storage/home.ts';
import type { Bundle } from './bundle.ts';
import { type Catalogue, isUsable } from './catalogue.ts';
import { writeFolder } from './folder.ts';

export const SUPPLY_NAME = 'skills';

export const folderOnComputer = (name: string) => `${HOME}/${SUPPLY_NAME}/${name}`;

/**
 * The folder that the computer gets. It holds the skills that the bot has loaded, in the very bytes that
 * were scanned, and so nothing that is held, off, or edited since.
 */
export class Supply {
  readonly #home: Home;
  readonly #catalogue: Catalogue;

  constructor({ home, catalogue }: { home: Home; catalogue: Catalogue }) {
    this.#home = home;
    this.#catalogue = catalogue;
  }

  async add(agentId: string, { name, digest, files }: Bundle): Promise<void> {
    if (this.#holds(agentId, name, digest)) return;
    await writeFolder(
      join(this.#root(agentId), name),
      new Map(files).set(markerOf(digest), new Uint8Array()),
    );
  }

  /** Its path, once the skills that the bot may no longer use are out of it. */
  current(agentId: string): string {
    const root = this.#root(agentId);
    for (const name of existsSync(root) ? readdirSync(root) : []) {
      const entry = this.#catalogue.entries(agentId).find((each) => each.name === name);
      const stays =
        name.startsWith('.') || (entry && isUsable(entry) && this.#holds(agentId, name, entry.digest));
      if (!stays) rmSync(join(root, name), { recursive: true, force: true });
    }
    return root;
  }

  #holds(agentId: string, name: string, digest: string): boolean {
    return existsSync(join(this.#root(agentId), name, markerOf(digest)));
  }

  #root(agentId: string): string {
    return join(this.#home.profile(agentId), 'loaded-skills');
  }
}

const markerOf = (digest: string) => `.${digest}`;
