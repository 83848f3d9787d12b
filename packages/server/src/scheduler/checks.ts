import { EFFECTS, type Trigger } from '@otterbot/shared';
import type { Logger } from 'pino';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, toFault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import { Slots } from '../core/slots.ts';
import { describeMail } from '../mail/describe.ts';
import type { NewMail } from '../mail/new-mail.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { Database } from '../storage/database.ts';
import type { History } from './history.ts';
import type { Launcher } from './launcher.ts';
import { linkTo, type RoutineRow, type RoutineStore } from './routine-store.ts';
import { isWatch, type Look, lookAt, type Sighting, type WatchDeps } from './watch.ts';

interface Deps extends WatchDeps {
  control: Database;
  store: RoutineStore;
  history: History;
  launcher: Launcher;
  newMail: NewMail;
  audit: AuditLog;
  notices: NoticeBoard;
  clock: Clock;
  log: Logger;
}

const AT_ONCE = 4;
const TIMEOUT_MINUTES = 5;
const DAY_MS = 86_400_000;
/** A change made during a run may be somebody else's, so it wakes the bot, but only this often in a row. */
const MOST_ECHOES = 2;

const causeOf = ({ trigger }: RoutineRow) => (trigger.kind === 'mail' ? 'mail' : 'watch');

/** The triggers that are polled. A check that finds nothing new adds no row, but for one audit entry a day. */
export class Checks {
  readonly #deps: Deps;
  readonly #slots = new Slots(AT_ONCE);
  readonly #underWay = new Map<string, { abort: AbortController; done: Promise<void> }>();
  readonly #auditedAt = new Map<string, number>();
  #isClosed = false;

  constructor(deps: Deps) {
    this.#deps = deps;
    deps.launcher.onEnd((routine) => {
      if (isWatch(routine.trigger))
        deps.control.afterCommit(() =>
          this.#queue(routine, (signal) => this.#noteWhatRunLeft(routine, signal)),
        );
    });
  }

  /** Undefined for a trigger that is not polled. */
  async look(trigger: Trigger, { signal, ...look }: Look): Promise<Sighting | undefined> {
    if (trigger.kind === 'schedule' || trigger.kind === 'webhook') return undefined;
    const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000);
    const bounded = { ...look, signal: AbortSignal.any([signal, timeout]) };
    try {
      const sighting = await (trigger.kind === 'mail'
        ? this.#readMail(trigger, bounded)
        : lookAt(this.#deps, trigger, bounded));
      bounded.signal.throwIfAborted();
      return sighting;
    } catch (error) {
      throw timeout.aborted
        ? new Fault('unavailable', `The check took over ${TIMEOUT_MINUTES} minutes.`)
        : error;
    }
  }

  start(routine: RoutineRow): void {
    this.#queue(routine, (signal) => this.#check(routine, signal));
  }

  /** What the check finds is dropped. */
  async cancel(routineId: string): Promise<void> {
    const check = this.#underWay.get(routineId);
    this.#auditedAt.delete(routineId);
    check?.abort.abort();
    await check?.done;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#underWay.keys()].map((id) => this.cancel(id)));
  }

  #queue({ id }: RoutineRow, work: (signal: AbortSignal) => Promise<void>): void {
    if (this.#isClosed || this.#underWay.has(id)) return;
    const abort = new AbortController();
    const done = this.#slots
      .run(() => work(abort.signal), abort.signal)
      .catch((err) => void (abort.signal.aborted || this.#deps.log.error({ err }, 'could not store a check')))
      .finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, { abort, done });
  }

  /** A look that fails is left for the next check to report. */
  async #noteWhatRunLeft({ id, agentId, trigger }: RoutineRow, signal: AbortSignal): Promise<void> {
    const seen = await this.look(trigger, { routineId: id, agentId, mark: undefined, signal }).catch(
      () => {},
    );
    if (seen && !signal.aborted) this.#deps.store.updateMark(id, { leftByRun: hashOf(seen.mark) });
  }

  async #readMail(
    { kind: _, account, ...filter }: Trigger & { kind: 'mail' },
    { agentId, mark, signal }: Look,
  ): Promise<Sighting> {
    const { newMail, profiles } = this.#deps;
    const { policy } = profiles.get(agentId);
    if ((policy['mail-read'] ?? EFFECTS['mail-read'].byDefault) !== 'allow')
      throw new Fault(
        'forbidden',
        "New mail can start a run only if the bot's permissions allow it to read mail.",
      );
    const { messages, cursor } = await newMail({ agentId, account, filter, cursor: mark, signal });
    return { mark: cursor, news: messages.length > 0 ? describeMail(messages) : undefined };
  }

  async #check(routine: RoutineRow, signal: AbortSignal): Promise<void> {
    const { store, launcher, secrets, clock } = this.#deps;
    const { id, agentId, trigger } = routine;
    const { mark, leftByRun, echoes: echoesBefore = 0 } = store.markOf(id) ?? {};
    const dueAt = clock.now().getTime();
    if (dueAt - (this.#auditedAt.get(id) ?? 0) >= DAY_MS) this.#audit(routine, 'Checking', dueAt);
    const seen = await this.look(trigger, { routineId: id, agentId, mark, signal }).catch(toFault);
    if (signal.aborted || !seen) return;
    if (seen instanceof Fault) return this.#fail(routine, secrets.redact(seen.message, agentId), dueAt);

    if (routine.failingSince !== null) store.update(id, { failingSince: null, problem: null });
    if (seen.news === undefined) return seen.mark === mark ? undefined : store.setMark(routine, seen.mark);
    const echoes = leftByRun === hashOf(seen.mark) ? echoesBefore + 1 : 0;
    if (echoes > MOST_ECHOES)
      return echoesBefore === MOST_ECHOES ? this.#holdBack(routine, dueAt) : undefined;
    launcher.fire(routine, { cause: causeOf(routine), dueAt, data: seen.news }, () => {
      store.setMark(routine, seen.mark, echoes);
      this.#audit(routine, 'Found a change', dueAt);
    });
  }

  /** The mark stays, so the run that the next change starts is shown this one too. */
  #holdBack(routine: RoutineRow, dueAt: number): void {
    const { control, store, history, notices } = this.#deps;
    const text = `What it watches changed during each of its last ${MOST_ECHOES + 1} runs, and not between them. It waits for the next change.`;
    control.transaction(() => {
      store.updateMark(routine.id, { echoes: MOST_ECHOES + 1 });
      history.add(routine, { cause: 'watch', status: 'missed', dueAt, text });
      notices.post(`routine-echo:${routine.id}`, {
        ...{ tone: 'trouble', agentId: routine.agentId, link: linkTo(routine), text },
        title: `"${routine.name}" seems to wake itself`,
      });
    });
  }

  /** A site or a network is often down for a while, so only a whole day of failures pauses the routine. */
  #fail(routine: RoutineRow, problem: string, at: number): void {
    const { control, store, history, launcher } = this.#deps;
    const failingSince = routine.failingSince ?? at;
    const text = `The check failed: ${problem}`;
    control.lazily(() => {
      store.update(routine.id, { failingSince, problem });
      history.addLapse(routine, {
        cause: causeOf(routine),
        status: 'failed',
        dueAt: at,
        lastDueAt: at,
        count: 1,
        text,
      });
      const failures = history.latest(routine.id)?.count ?? 0;
      if (at - failingSince >= DAY_MS && failures >= 3)
        launcher.pause(routine, `Its checks have failed for a day. The last error: ${problem}`);
    });
  }

  #audit({ id, agentId, name, trigger }: RoutineRow, what: string, at: number): void {
    this.#deps.audit.append({
      kind: 'call',
      agentId,
      tool: 'watch',
      summary: `${what} for "${name}"`,
      payload: trigger,
    });
    this.#auditedAt.set(id, at);
  }
}
