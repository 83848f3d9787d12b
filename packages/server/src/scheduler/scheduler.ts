import { once } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import type { Database } from '../storage/database.ts';
import type { Checks } from './checks.ts';
import { GRACE_MS, sortOut } from './due.ts';
import type { History } from './history.ts';
import type { Launcher } from './launcher.ts';
import type { RoutineRow, RoutineStore } from './routine-store.ts';

interface Deps {
  control: Database;
  store: RoutineStore;
  history: History;
  launcher: Launcher;
  checks: Checks;
  events: Events;
  clock: Clock;
  log: Logger;
}

type Calendar = typeof import('./calendar/index.ts');

/** A timer stands still while the machine sleeps and ignores a change of the clock, so none is trusted for longer. */
const LONGEST_NAP_MS = 60_000;

/** One timer for all routines. A due time moves into the history in the transaction that sets the next one. */
export class Scheduler {
  readonly #deps: Deps;
  #nap = new AbortController();
  #isClosed = false;
  #loop?: Promise<void>;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  start(): void {
    this.#deps.events.subscribe((event) => {
      if (event.type === 'changed' && event.what === 'routines') this.#nap.abort();
    });
    this.#loop = this.#keepTime();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#nap.abort();
    await this.#loop;
  }

  async #keepTime(): Promise<void> {
    const { clock, log } = this.#deps;
    for (await breathe(); !this.#isClosed; await breathe()) {
      this.#nap = new AbortController();
      const waitMs = await this.#step().catch((err) => {
        log.error({ err }, 'could not fire a routine');
        this.#nap = new AbortController();
        return LONGEST_NAP_MS;
      });
      const { signal } = this.#nap;
      if (waitMs <= 0 || signal.aborted || this.#isClosed) continue;
      if (waitMs === Infinity) await once(signal, 'abort');
      else await clock.sleep(Math.min(waitMs, LONGEST_NAP_MS), signal).catch(() => {});
    }
  }

  /** Deals with the routine that is due first, or says how long it is until one is. */
  async #step(): Promise<number> {
    const { store, history, launcher, clock } = this.#deps;
    for (const id of history.withQueue()) if (!store.get(id).paused) launcher.startNext(id);
    const waitMs = () => (store.soonest()?.nextAt ?? Infinity) - clock.now().getTime();
    const ahead = () => store.countedAfter(clock.now().getTime() + GRACE_MS);
    if (waitMs() > 0 && !ahead()) return waitMs();
    const calendar = await import('./calendar/index.ts');
    if (this.#isClosed) return 0;
    const [stranded, routine] = [ahead(), store.soonest()];
    if (stranded) this.#recount(stranded, clock.now().getTime(), calendar);
    else if (routine && waitMs() <= 0) this.#take(routine, calendar);
    return 0;
  }

  /** For a clock that was set back, which may be a correction or a mistake. */
  #recount({ id, timing, timezone }: RoutineRow, after: number, { countFrom }: Calendar): void {
    const { control, store } = this.#deps;
    control.lazily(() => store.update(id, timing ? countFrom(timing, timezone, after) : { countedAt: null }));
  }

  /** After the clock was set back, times come round that have had their run, or are older than the routine. */
  #lastDealtWith({ id, createdAt }: RoutineRow, start: number, end: number): number | undefined {
    const made = Date.parse(createdAt);
    return (
      this.#deps.history.lastRunWithin(id, start, end) ?? (made >= start && made <= end ? made : undefined)
    );
  }

  #take(routine: RoutineRow, calendar: Calendar): void {
    const { control, store, history, launcher, checks, clock } = this.#deps;
    const { id, timing, timezone, nextAt } = routine;
    if (!timing || nextAt === null) return;
    const now = clock.now().getTime();
    const dealtWith = timing.kind === 'once' ? undefined : this.#lastDealtWith(routine, nextAt, now);
    if (dealtWith !== undefined) {
      this.#recount(routine, dealtWith, calendar);
      return;
    }
    const advance = () => store.update(id, calendar.countFrom(timing, timezone, now));
    const open = history.open(id);
    if (open[0]) launcher.remind(routine, open[0]);

    if (routine.trigger.kind !== 'schedule') {
      // A check that is left out or lost does no harm: the next sees all that has changed.
      control.lazily(advance);
      if (open.length === 0) checks.start(routine);
      return;
    }
    // It waits its turn behind a run that the owner began, but not behind its own last one.
    const isBusy =
      timing.kind !== 'once' && open.some(({ cause }) => cause === 'schedule' || cause === 'catch-up');
    const { run, missed } = sortOut(
      { ...routine, nextAt },
      calendar.timesAfter(timing, timezone, nextAt),
      now,
      isBusy,
    );
    const record = () => {
      advance();
      const text = isBusy ? 'The run before it had not ended.' : 'OtterBot was not running.';
      if (missed) history.addLapse(routine, { ...missed, cause: 'schedule', status: 'missed', text });
    };
    if (run) launcher.fire(routine, run, record);
    else control.transaction(record);
  }
}
