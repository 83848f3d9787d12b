import type { Agent } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import { oneLine } from '../core/text.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';

export interface TeammatesDeps {
  profiles: ProfileStore;
  clock: Clock;
  events: Events;
}

const MOST_LISTED = 30;
/** How long a profile that was added or edited by hand can go unnoticed by its teammates. */
const FRESH_MS = 30_000;

/** What each bot knows of the others. It is asked for at every step, so the folders are not read each time. */
export class Teammates {
  readonly #deps: TeammatesDeps;
  #known?: { at: number; ids: Set<string>; lines: Map<string, string> };

  constructor(deps: TeammatesDeps) {
    this.#deps = deps;
    deps.events.subscribe((event) => {
      const known = this.#known;
      const isStale = (agent: Pick<Agent, 'id' | 'name' | 'role'>) =>
        !known?.ids.has(agent.id) || (known.lines.get(agent.id) ?? lineFor(agent)) !== lineFor(agent);
      if (event.type === 'agent-removed' || (event.type === 'agent' && isStale(event.agent)))
        this.#known = undefined;
    });
  }

  exist(): boolean {
    return this.#team().ids.size > 1;
  }

  section({ id }: Agent): string | undefined {
    const { ids, lines } = this.#team();
    const others = [...lines].flatMap(([other, line]) => (other === id ? [] : [line]));
    const unlisted = ids.size - 1 - others.length;
    const more = unlisted > 0 ? [`And ${unlisted} more, whom the owner can name to you.`] : [];
    return [`Your id is ${id}.${others.length > 0 ? ' Your teammates:' : ''}`, ...others, ...more].join('\n');
  }

  /** Leaves out those whose profile is broken. */
  of({ id }: Agent): Agent[] {
    const { profiles } = this.#deps;
    return profiles.ids().flatMap((other) => (other !== id && profiles.find(other)) || []);
  }

  #team() {
    const { profiles, clock } = this.#deps;
    const at = clock.now().getTime();
    if (this.#known && Math.abs(at - this.#known.at) < FRESH_MS) return this.#known;
    const ids = profiles.ids();
    const listed = ids.slice(0, MOST_LISTED).flatMap((id) => profiles.find(id) ?? []);
    this.#known = {
      at,
      ids: new Set(ids),
      lines: new Map(listed.map((agent) => [agent.id, lineFor(agent)])),
    };
    return this.#known;
  }
}

function lineFor({ id, name, role }: Pick<Agent, 'id' | 'name' | 'role'>): string {
  return oneLine(`- ${id} (${name})${role && `: ${role}`}`, 160);
}
