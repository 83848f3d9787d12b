import { isActive } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import { AgentRuntime, type RuntimeDeps } from './agent-runtime.ts';
import { untilStored } from './until-stored.ts';

/** Gives a runtime to each run that has something to do. A run that waits has none, and costs nothing. */
export class Runner {
  readonly #deps: RuntimeDeps;
  readonly #awake = new Map<string, { runtime?: AgentRuntime; done: Promise<void> }>();
  readonly #closing = new AbortController();

  constructor(deps: RuntimeDeps) {
    this.#deps = deps;
    deps.inbox.onWork((runId) => this.#wake(runId));
  }

  /** Goes on with what the last server left unfinished. */
  resumeAll(): void {
    for (const run of this.#deps.runs.active()) {
      if (run.status !== 'waiting' || run.stopping) this.#wake(run.id);
    }
  }

  /** Resolves once the run waits or has ended. */
  async rested(runId: string): Promise<void> {
    while (this.#awake.has(runId)) await this.#awake.get(runId)?.done;
  }

  /** Resolves once no such run is left, nor any of their processes. */
  async stopAll(of: Parameters<RunStore['active']>[0]): Promise<void> {
    const { runs } = this.#deps;

    for (let active = runs.active(of); active.length > 0; active = runs.active(of)) {
      if (this.#closing.signal.aborted) throw new Fault('unavailable', 'OtterBot is shutting down.');
      // A run that has ended is marked too, since its plan may still be going.
      await this.#stop([...active.map(({ id }) => id), ...(of && 'from' in of ? of.from : [])]);
    }
  }

  async #stop(ids: string[]): Promise<void> {
    try {
      this.#deps.runs.markStopping(ids);
    } finally {
      // Even on a full disk.
      for (const id of ids) this.#awake.get(id)?.runtime?.interrupt({ status: 'stopped' });
    }
    for (const id of ids) this.#wake(id);
    await Promise.all(ids.map((id) => this.rested(id)));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    for (const { runtime } of this.#awake.values()) runtime?.interrupt('shutdown');
    await Promise.all([...this.#awake.values()].map(({ done }) => done));
  }

  #wake(runId: string): void {
    const awake = this.#awake.get(runId);
    if (awake?.runtime && this.#deps.runs.find(runId)?.stopping)
      awake.runtime.interrupt({ status: 'stopped' });
    awake?.runtime?.nudge();
    if (awake || this.#closing.signal.aborted) return;
    // It begins once the caller's own work is done, such as the rest of a commit's callbacks.
    const done = Promise.resolve()
      .then(() => this.#drive(runId))
      .catch((error) => this.#deps.log.error({ err: error, runId }, 'could not end a run'));
    this.#awake.set(runId, { done });
  }

  async #drive(runId: string): Promise<void> {
    const { runs, control, approvals } = this.#deps;
    const { signal } = this.#closing;
    try {
      // Looks again after each drive, since a wake can come just as a runtime goes to sleep.
      for (let run = runs.find(runId); run && hasWork(run) && !signal.aborted; run = runs.find(runId)) {
        const awake = this.#awake.get(runId);
        const current = run;
        await untilStored(this.#deps, { runId, signal }, () => {
          const runtime = new AgentRuntime(this.#deps, runs.find(runId) ?? current);
          if (awake) awake.runtime = runtime;
          return runtime.drive();
        });
      }
    } catch (error) {
      if (signal.aborted) return;
      // The agent's own database has failed, so only the run's row can say so.
      control.transaction(() => {
        approvals.withdraw(approvals.pendingFor(runId));
        runs.move(runId, { status: 'failed', error: toFault(error).message });
      });
    } finally {
      this.#awake.delete(runId);
    }
  }
}

const hasWork = ({ status, stopping }: RunRow) => isActive(status) && (status !== 'waiting' || stopping);
