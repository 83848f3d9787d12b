import type { Socket } from 'node:net';
import type { Policy, SandboxKind, SiteVisit } from '@otterbot/shared';
import type { StandingRules } from '../approvals/standing-rules.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, toFault } from '../core/errors.ts';
import type { NetworkGate } from '../network/gate.ts';
import { type Destination, describeDestination } from '../network/hosts.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import { heldTo } from '../tools/policy.ts';
import { reachOf } from './reach.ts';

export interface TrafficDeps {
  network: NetworkGate;
  profiles: ProfileStore;
  rules: StandingRules;
  clock: Clock;
}

/** A command that is running: its run's policy, the sites that its Commit covers, and its ear for refusals. */
export interface Pass {
  policy: Policy;
  sites: string[];
  onRefused(message: string): void;
}

const KEPT_VISITS = 200;

/** Every connection that one computer makes: judged, made through the gate, and noted. */
export class Traffic {
  readonly #deps: TrafficDeps;
  readonly #agentId: string;
  readonly #passes = new Set<Pass>();
  readonly #visits = new Map<string, SiteVisit>();
  readonly #open = new Map<Socket, () => void>();

  constructor(deps: TrafficDeps, agentId: string) {
    this.#deps = deps;
    this.#agentId = agentId;
  }

  get visits(): SiteVisit[] {
    return [...this.#visits.values()].reverse();
  }

  admit({ policy, ...rest }: Pass): Disposable {
    // Only what its askers added, since the bot's own rows may change while it runs.
    const own: Record<string, unknown> = this.#deps.profiles.get(this.#agentId).policy;
    const added = Object.entries(policy).filter(([kind, verdict]) => verdict !== own[kind]);
    const pass = { ...rest, policy: Object.fromEntries(added) };
    this.#passes.add(pass);
    return {
      [Symbol.dispose]: () => {
        this.#passes.delete(pass);
        if (pass.sites.length > 0) this.review();
      },
    };
  }

  /** Closes the connections that would no longer be allowed. */
  review(): void {
    for (const [socket, check] of this.#open) {
      try {
        check();
      } catch {
        socket.destroy();
      }
    }
  }

  async connect(sandbox: SandboxKind, destination: Destination, signal: AbortSignal): Promise<Socket> {
    try {
      const check = () => this.#check(sandbox, destination);
      const socket = await this.#deps.network.connect(check(), destination, signal);
      this.#open.set(socket, check);
      this.#note(sandbox, destination, true);
      return socket.on('close', () => this.#open.delete(socket));
    } catch (error) {
      const { code, message } = toFault(error);
      if (code !== 'forbidden') throw error;
      this.#note(sandbox, destination, false);
      if (sandbox === 'workbench') for (const pass of this.#passes) pass.onRefused(message);
      throw error;
    }
  }

  #check(sandbox: SandboxKind, destination: Destination) {
    const agent = this.#deps.profiles.get(this.#agentId);
    this.#deps.network.screen(agent, destination);
    // A connection does not say which command made it, so it is held to them all.
    const policy = [...this.#passes].map((pass) => pass.policy).reduce(heldTo, agent.policy);
    const reach = reachOf({ ...agent, policy }, sandbox, destination);
    if (reach === 'allow' || (reach === 'ask' && this.#isApproved(destination))) return agent;
    throw new Fault(
      'forbidden',
      reach === 'ask'
        ? `${destination.host} needs the owner's approval: run the command again with it in "sites".`
        : `${describeDestination(destination)} is not among the sites that this bot may reach.`,
    );
  }

  #isApproved(destination: Destination): boolean {
    const always = this.#deps.rules
      .list()
      .filter(({ agentId, effect }) => agentId === this.#agentId && effect === 'shell-site')
      .flatMap(({ target }) => target.split(' '));
    const now = [...this.#passes].flatMap(({ sites }) => sites);
    return [...now, ...always].includes(destination.host);
  }

  #note(sandbox: SandboxKind, destination: Destination, allowed: boolean): void {
    const site = describeDestination(destination);
    const key = [sandbox, site, allowed].join();
    const count = (this.#visits.get(key)?.count ?? 0) + 1;
    this.#visits.delete(key);
    this.#visits.set(key, { site, sandbox, allowed, count, lastAt: this.#deps.clock.now().toISOString() });
    const [oldest = ''] = this.#visits.keys();
    if (this.#visits.size > KEPT_VISITS) this.#visits.delete(oldest);
  }
}
