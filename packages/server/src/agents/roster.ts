import { type Agent, type AgentSummary, type NewAgent, stateWith } from '@otterbot/shared';
import type { z } from 'zod';
import type { AuditLog } from '../audit/audit-log.ts';
import { toFault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { mapPaced } from '../core/pace.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Runner } from '../runtime/runner.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { Database } from '../storage/database.ts';
import { eraseRows } from '../storage/erase.ts';
import type { Budgets } from '../usage/budgets.ts';

interface Deps {
  control: Database;
  agentDatabases: AgentDatabases;
  profiles: ProfileStore;
  secrets: SecretsStore;
  runs: RunStore;
  inbox: Inbox;
  budgets: Budgets;
  runner: Runner;
  audit: AuditLog;
  events: Events;
  forgetAgent(agentId: string): Promise<unknown>;
}

/** The team: each agent's life from creation to deletion, and its state at a glance. */
export class Roster {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
    deps.events.subscribe((event) => {
      if (event.type === 'run' && event.run.status !== 'running')
        queueMicrotask(() => this.#announce(event.run.agentId));
    });
  }

  async list(): Promise<AgentSummary[]> {
    const { profiles } = this.#deps;
    const summaries = await mapPaced(profiles.ids(), (id) => this.#summarise(id));
    // One that was deleted meanwhile is not broken.
    return summaries.filter(({ id, state }) => state !== 'broken' || profiles.has(id));
  }

  create(definition: z.output<typeof NewAgent>): Agent {
    const agent = this.#deps.profiles.create(definition);
    // A profile folder that was deleted by hand leaves rules and secrets that its namesake must not inherit.
    this.#erase(agent.id);
    this.#changed(agent.id, `Created ${agent.name}`, definition);
    return agent;
  }

  update(id: string, patch: object): Agent {
    const agent = this.#deps.profiles.update(id, patch);
    this.#changed(id, `Changed ${Object.keys(patch).join(', ')}`, patch);
    if ('limits' in patch) this.#deps.budgets.reconsider();
    if ('models' in patch) this.#deps.inbox.wakeAll('limit');
    return agent;
  }

  async remove(id: string): Promise<void> {
    const { profiles, runner, runs, agentDatabases, audit, events, forgetAgent } = this.#deps;
    await runner.stopAll({ agentId: profiles.existing(id) });
    await forgetAgent(id);
    await runs.removeEnded(id);
    // Again, for a message that came in meanwhile.
    await runner.stopAll({ agentId: id });
    this.#erase(id);
    agentDatabases.close(id);
    const removed = profiles.remove(id);
    audit.append({ kind: 'change', agentId: id, summary: `Deleted ${id}` });
    events.emit({ type: 'agent-removed', agentId: id });
    await removed;
  }

  #erase(id: string): void {
    this.#deps.secrets.removeAgent(id);
    eraseRows(this.#deps.control, { agent_id: id });
  }

  #changed(agentId: string, summary: string, payload: unknown): void {
    this.#deps.audit.append({ kind: 'change', agentId, summary, payload });
    this.#announce(agentId);
  }

  #announce(id: string): void {
    this.#deps.events.emit({ type: 'agent', agent: this.#summarise(id) });
  }

  #summarise(id: string): AgentSummary {
    try {
      const { name, role, avatar, models } = this.#deps.profiles.get(id);
      const state = stateWith(this.#deps.runs.waitsOf(id).map((wait) => ({ waitingFor: wait ?? undefined })));
      return { id, name, role, avatar, model: models.chat, state };
    } catch (error) {
      return { id, name: id, role: '', state: 'broken', problem: toFault(error).message };
    }
  }
}
