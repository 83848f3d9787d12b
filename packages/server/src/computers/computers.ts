import type { Agent, Computer, ComputerEngine, SandboxKind } from '@otterbot/shared';
import type { Logger } from 'pino';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { hashOf } from '../core/ids.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import { ComputerStore, type ComputerStoreDeps } from './computer-store.ts';
import { Engine, type EngineDeps } from './engine.ts';
import type { Guest } from './guest.ts';
import { Sandbox } from './sandbox.ts';
import { Slots } from './slots.ts';
import { Traffic, type TrafficDeps } from './traffic.ts';

export interface ComputersDeps extends ComputerStoreDeps, EngineDeps, TrafficDeps {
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
/** What a sandbox in use is reckoned to need, for the cap. */
const TYPICAL_BYTES = 2 ** 30;
const IDLE_SECONDS = 600;

const takenOver = () =>
  new Fault(
    'conflict',
    'The owner has taken over your computer, so you cannot use or see it. Use ask_owner to wait until they hand it back.',
  );

/** Every bot's computer. */
export class Computers {
  readonly engine: Engine;
  readonly #deps: ComputersDeps;
  readonly #store: ComputerStore;
  readonly #slots = new Slots();
  readonly #machines = new Map<string, Machine>();

  constructor(deps: ComputersDeps) {
    this.#deps = deps;
    this.#store = new ComputerStore(deps);
    this.engine = new Engine(deps);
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
    // New packages or memory take a new start.
    const isOutdated =
      sandbox.session &&
      hashOf(sandbox.session.shape) !== hashOf(shapeOf(this.#deps.profiles.get(agent.id), kind));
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

  async describeEngine(): Promise<ComputerEngine> {
    const isInUse = () =>
      [...this.#machines.values()].some(({ sandboxes }) =>
        Object.values(sandboxes).some(({ status }) => status.state !== 'asleep' && status.state !== 'failed'),
      );
    const description = await this.engine.describe(isInUse);
    if (description.driver) await this.#findEngine();
    return { ...description, awake: this.#slots.taken, maxAwake: description.driver ? this.#slots.limit : 0 };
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
    await this.sweep();
  }

  async remove(agentId: string): Promise<void> {
    await this.sleep(agentId);
    this.#machines.delete(agentId);
    if (this.#store.remove(agentId)) await this.sweep();
  }

  /** Erases the homes that belong to no computer. If the engine is away, the next start tries again. */
  async sweep(): Promise<void> {
    if (this.engine.isOff) return;
    this.#unswept.set(true);
    const isKept = (sandboxName: string) => this.#store.hasName(sandboxName.replace(/-[a-z]+$/, ''));
    try {
      await (await this.engine.driver()).removeHomes(isKept);
      if (this.#slots.taken === 0) this.#unswept.set(undefined);
    } catch (error) {
      this.#deps.log.warn({ err: error }, 'computers not swept');
    }
  }

  /** Looks for what the last server left, if it did not close in order. */
  resume(): void {
    if (this.#unswept.get()) void this.sweep();
  }

  async close(): Promise<void> {
    const wereAwake = this.#slots.taken > 0;
    await Promise.all([...this.#machines.keys()].map((agentId) => this.sleep(agentId)));
    if (wereAwake) await this.sweep();
  }

  get #unswept() {
    return this.#deps.settings.setting<boolean>('computers.unswept');
  }

  async #findEngine(): Promise<void> {
    const { memoryBytes } = await this.engine.driver();
    const fits = Math.max(2, Math.floor((memoryBytes * 0.75) / TYPICAL_BYTES));
    this.#slots.limit = positive(this.#deps.env.OTTERBOT_COMPUTERS_AWAKE) ?? fits;
  }

  #sandbox(agentId: string, sandbox: SandboxKind): Sandbox {
    const { env, profiles, time } = this.#deps;
    return new Sandbox({
      ...this.#deps,
      slots: this.#slots,
      idleMs: (positive(env.OTTERBOT_COMPUTER_IDLE_SECONDS) ?? IDLE_SECONDS) * 1000,
      findEngine: () => this.#findEngine(),
      onChange: () => this.#announce(agentId),
      launch: async (signal, onProgress) => {
        const [driver, { launch }] = await Promise.all([this.engine.driver(), import('./launch.ts')]);
        const { traffic } = this.machine(agentId);
        if (!this.#unswept.get()) this.#unswept.set(true);
        return launch(driver, {
          ...{ sandbox, signal, onProgress, timezone: time.zone },
          name: `${this.#store.get(agentId).name}-${sandbox}`,
          shape: shapeOf(profiles.get(agentId), sandbox),
          connect: (destination, patience) => traffic.connect(sandbox, destination, patience),
        });
      },
    });
  }

  #announce(agentId: string): void {
    if (this.#machines.has(agentId))
      this.#deps.events.emit({ type: 'computer', computer: this.describe(agentId) });
  }
}

const shapeOf = ({ computer }: Pick<Agent, 'computer'>, kind: SandboxKind) => ({
  packages: (kind === 'workbench' && computer?.packages) || [],
  memoryMiB: computer?.memoryMiB ?? DEFAULT_MEMORY_MIB,
});
const positive = (text: string | undefined) => (Number(text) > 0 ? Number(text) : undefined);
