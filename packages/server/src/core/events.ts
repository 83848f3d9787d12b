import type { ServerEvent } from '@otterbot/shared';

type Listener = (event: ServerEvent) => void;

/** Tells whoever is watching what has changed. Nothing that must happen may depend on an event. */
export class Events {
  readonly #listeners = new Set<Listener>();
  readonly #afterCommit: (work: () => void) => void;

  /** An event raised inside a transaction is held until that commits, and dropped if it does not. */
  constructor(afterCommit: (work: () => void) => void) {
    this.#afterCommit = afterCommit;
  }

  emit(event: ServerEvent): void {
    this.#afterCommit(() => {
      for (const listener of this.#listeners) listener(event);
    });
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
