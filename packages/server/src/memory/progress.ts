import { EventEmitter, once } from 'node:events';
import type { Clock } from '../core/clock.ts';

/** Node's `fetch` gives up on an answer after 300 s. */
const MAX_WAIT_MS = 290_000;
/** It outlasts a provider's rate limit. */
const STALL_MS = 65_000;

/** Lets a request wait on background work for as long as that moves. */
export class Progress {
  readonly #clock: Clock;
  readonly #moves = new EventEmitter().setMaxListeners(0);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  moved(): void {
    this.#moves.emit('move');
  }

  /** Resolves once `isOver`, or the work has stalled, or the time is up. */
  async until(isOver: () => boolean): Promise<void> {
    const start = this.#clock.now().getTime();
    while (!isOver()) {
      const left = start + MAX_WAIT_MS - this.#clock.now().getTime();
      if (left <= 0 || !(await this.#movesWithin(Math.min(STALL_MS, left)))) return;
    }
  }

  #movesWithin(ms: number): Promise<boolean> {
    const waited = new AbortController();
    const { signal } = waited;
    return Promise.race([
      once(this.#moves, 'move', { signal }).then(() => true),
      this.#clock.sleep(ms, signal).then(() => false),
    ]).finally(() => waited.abort());
  }
}
