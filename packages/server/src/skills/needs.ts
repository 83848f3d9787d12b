import type { Agent, SkillNeed } from '@otterbot/shared';
import { z } from 'zod';
import type { Computers } from '../computers/computers.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { needsOf, type Requirements } from './requirements.ts';

export interface NeedsDeps {
  secrets: SecretsStore;
  computers: Computers;
  toolsOf(agent: Agent): string[];
}

/** Sets what a skill needs against what a bot has. */
export class Needs {
  readonly #deps: NeedsDeps;
  /** For each agent, whether each program was on its computer when last looked for. */
  readonly #programs = new Map<string, Map<string, boolean>>();

  constructor(deps: NeedsDeps) {
    this.#deps = deps;
  }

  /** Without starting the computer. */
  known(agent: Agent, requires: Requirements): SkillNeed[] {
    const { secrets, toolsOf } = this.#deps;
    return needsOf(requires, {
      hasSecret: (name) => secrets.listHandles(agent.id).some((secret) => secret.name === name),
      hasTool: (name) => toolsOf(agent).includes(name),
      hasProgram: (name) => this.#hasShell(agent) && this.#programs.get(agent.id)?.get(name),
    });
  }

  /** Looks on the bot's computer for the programs that a skill names, if it names any. */
  async look(agent: Agent, { programs = [] }: Requirements, signal: AbortSignal): Promise<void> {
    const names = programs.flat();
    if (names.length === 0 || !this.#hasShell(agent)) return;
    const present = await this.#deps.computers.use({ agent, signal }, 'workbench', (guest, signal) =>
      guest.call('programs.find', names, z.array(z.string()), signal),
    );
    const known = this.#programs.get(agent.id) ?? new Map();
    for (const name of names) known.set(name, present.includes(name));
    this.#programs.set(agent.id, known);
  }

  forget(agentId: string): void {
    this.#programs.delete(agentId);
  }

  #hasShell(agent: Agent): boolean {
    return this.#deps.toolsOf(agent).includes('shell') && agent.policy.computer !== 'refuse';
  }
}
