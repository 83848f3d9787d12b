import { isDeepStrictEqual } from 'node:util';
import type { Agent, Computer, ComputerEngine, SandboxKind } from '@otterbot/shared';
import type { Logger } from 'pino';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import { ComputerStore, type ComputerStoreDeps } from './computer-store.ts';
import { Engines, type EnginesDeps, positive } from './engines.ts';
import type { Guest } from './guest.ts';
import { Sandbox } from './sandbox.ts';
import { Sweeper } from './sweeper.ts';
import { Traffic, type TrafficDeps } from './traffic.ts';

export interface ComputersDeps extends ComputerStoreDeps, EnginesDeps, TrafficDeps {
  events: Events;
  time: OwnerTime;
  log: Logger;
}

/** What is known of a computer that has been used since the server started. */
interface Machine {
  sandboxes: Record<SandboxKind, Sandbox>;
  traffic: Traffic;
  /** Aborted while the owner has control. */
  botsTurn: AbortController;
}

const DEFAULT_MEMORY_MIB = 2048;
const IDLE_SECONDS = 600;

const takenOver = () =>
  new Fault(
    'conflict',
    'The owner has taken over your computer, so you cannot use or see it. Use ask_owner to wait until they hand it back.',
  );

/** Every bot's computer. */
export class Computers {
  readonly engines: Engines;
  readonly #deps: ComputersDeps;
  readonly #store: ComputerStore;
  readonly #sweeper: Sweeper;
  readonly #machines = new Map<string, Machine>();

  constructor(deps: ComputersDeps) {
    this.#deps = deps;
    this.#store = new ComputerStore(deps);
    this.engines = new Engines(deps);
    this.#sweeper = new Sweeper(deps, this.engines, this.#store);
    deps.events.subscribe((event) => {
      // The owner may have narrowed what a bot reaches, or revoked a site.
      if (event.type === 'agent') this.#machines.get(event.agent.id)?.traffic.review();
      if (event.type !== 'changed' || event.what !== 'rules') return;
      for (const { traffic } of this.#machines.values()) traffic.review();
    });
  }

  /** The bot's way in. It is refused while the owner has control, and `signal` aborts if they take it. */
  async use<Result>(
    { agent, signal: stop }: { agent: Pick<Agent, 'id'>; signal: AbortSignal },
    kind: SandboxKind,
    work: (guest: Guest, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const { sandboxes, botsTurn } = this.machine(agent.id);
    const signal = AbortSignal.any([stop, botsTurn.signal]);
    const sandbox = sandboxes[kind];
    // New packages, memory or another driver take a new start.
    const isOutdated =
      sandbox.session &&
      !isDeepStrictEqual(sandbox.session.shape, shapeOf(this.#deps.profiles.get(agent.id), kind));
    if (isOutdated && !sandbox.isInUse && !signal.aborted) await sandbox.sleep();
    return sandbox.use(signal, ({ guest }) => work(guest, signal));
  }

  /** The guest of a sandbox that is awake. This neither wakes it nor minds a takeover. */
  awake(agentId: string, kind: SandboxKind): Guest | undefined {
    return this.#machines.get(agentId)?.sandboxes[kind].session?.guest;
  }

  machine(agentId: string): Machine {
    const known = this.#machines.get(agentId);
    if (known) return known;
    const botsTurn = new AbortController();
    if (this.#store.get(agentId).takenOver) botsTurn.abort(takenOver());
    const sandboxes = {
      browser: this.#sandbox(agentId, 'browser'),
      workbench: this.#sandbox(agentId, 'workbench'),
    };
    const machine = { sandboxes, traffic: new Traffic(this.#deps, agentId), botsTurn };
    this.#machines.set(agentId, machine);
    return machine;
  }

  describe(agentId: string): Computer {
    const { sandboxes, botsTurn } = this.machine(agentId);
    const { browser, workbench } = sandboxes;
    return {
      agentId,
      takenOver: botsTurn.signal.aborted,
      sandboxes: { browser: browser.status, workbench: workbench.status },
    };
  }

  /** A bot's engine, or the server's own. */
  describeEngine(agentId?: string): Promise<ComputerEngine> {
    const isInUse = () =>
      [...this.#machines.values()].some(({ sandboxes }) =>
        Object.values(sandboxes).some(({ status }) => status.state !== 'asleep' && status.state !== 'failed'),
      );
    const choice = agentId === undefined ? undefined : this.#deps.profiles.get(agentId).computer?.driver;
    return this.engines.describe(choice, isInUse);
  }

  setTakenOver(agentId: string, isTaken: boolean): void {
    const machine = this.machine(agentId);
    if (machine.botsTurn.signal.aborted === isTaken) return;
    this.#store.setTakenOver(agentId, isTaken);
    if (isTaken) machine.botsTurn.abort(takenOver());
    else machine.botsTurn = new AbortController();
    this.#announce(agentId);
  }

  async sleep(agentId: string): Promise<void> {
    await Promise.all(
      Object.values(this.#machines.get(agentId)?.sandboxes ?? {}).map((each) => each.sleep()),
    );
  }

  async reset(agentId: string): Promise<void> {
    this.#store.reset(agentId);
    await this.sleep(agentId);
    await this.#sweeper.sweep();
  }

  async remove(agentId: string): Promise<void> {
    await this.sleep(agentId);
    this.#machines.delete(agentId);
    if (this.#store.remove(agentId)) await this.#sweeper.sweep();
  }

  resume(): void {
    this.#sweeper.resume();
  }

  async close(): Promise<void> {
    const wereAwake = this.engines.awake > 0;
    await Promise.all([...this.#machines.keys()].map((agentId) => this.sleep(agentId)));
    if (wereAwake) await this.#sweeper.sweep();
  }

  #sandbox(agentId: string, sandbox: SandboxKind): Sandbox {
    const { env, profiles, time } = this.#deps;
    return new Sandbox({
      ...this.#deps,
      idleMs: (positive(env.OTTERBOT_COMPUTER_IDLE_SECONDS) ?? IDLE_SECONDS) * 1000,
      onChange: () => this.#announce(agentId),
      findPlace: async () => {
        const shape = shapeOf(profiles.get(agentId), sandbox);
        const { driver, limit } = await this.engines.get(shape.driver);
        const { launch } = await import('./launch.ts');
        const { traffic } = this.machine(agentId);
        return {
          limit,
          launch: (signal, onProgress) => {
            this.#sweeper.note(driver.name);
            return launch(driver, {
              ...{ sandbox, shape, signal, onProgress, timezone: time.zone },
              name: `${this.#store.get(agentId).name}-${sandbox}`,
              connect: (destination, patience) => traffic.connect(sandbox, destination, patience),
            });
          },
        };
      },
    });
  }

  #announce(agentId: string): void {
    if (this.#machines.has(agentId))
      this.#deps.events.emit({ type: 'computer', computer: this.describe(agentId) });
  }
}

const shapeOf = ({ computer }: Pick<Agent, 'computer'>, kind: SandboxKind) => ({
  driver: computer?.driver,
  packages: (kind === 'workbench' && computer?.packages) || [],
  memoryMiB: computer?.memoryMiB ?? DEFAULT_MEMORY_MIB,
});
