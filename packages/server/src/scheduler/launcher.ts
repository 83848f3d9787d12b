import type { Clock } from '../core/clock.ts';
import { Fault, toFault } from '../core/errors.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { Marks } from '../leaks/marks.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { Planning } from '../plans/index.ts';
import type { PlanRow } from '../plans/plan-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Database } from '../storage/database.ts';
import type { Rehearsals } from '../tools/rehearsals.ts';
import { type BriefDeps, briefFor, howToEnd, isQuiet } from './brief.ts';
import { type FiringRow, heldRun, type NewFiring } from './history.ts';
import { reportOf } from './plan-runs.ts';
import { linkTo, type RoutineRow } from './routine-store.ts';

export interface LauncherDeps extends BriefDeps {
  control: Database;
  inbox: Inbox;
  profiles: ProfileStore;
  secrets: SecretsStore;
  marks: Marks;
  notices: NoticeBoard;
  rehearsals: Rehearsals;
  planning: Pick<Planning, 'plans' | 'templates' | 'onEnd'>;
  clock: Clock;
}

type Occasion = Pick<NewFiring, 'cause' | 'dueAt' | 'data' | 'delivery'>;
type End = 'succeeded' | 'quiet' | 'failed' | 'stopped';

const PAUSE_AT_FAILURES = 3;

const hasNothingToSay = ({ kind, status, output }: RunRow) =>
  kind === 'routine' && status === 'succeeded' && isQuiet(output);

/** Turns firings into runs, one at a time for each routine, and notes how they end. */
export class Launcher {
  readonly #deps: LauncherDeps;
  readonly #endListeners: ((routine: RoutineRow) => void)[] = [];

  constructor(deps: LauncherDeps) {
    this.#deps = deps;
    deps.runs.endQuietlyIf(hasNothingToSay);
    deps.runs.onEnd((run) => this.#onRunEnd(run));
    deps.planning.onEnd((plan) => this.#onPlanEnd(plan));
  }

  /** The listener is called inside the transaction in which a real run succeeds or fails. */
  onEnd(listener: (routine: RoutineRow) => void): void {
    this.#endListeners.push(listener);
  }

  /** Stores a firing with whatever `alongside` stores, and starts it unless another is before it. */
  fire(routine: RoutineRow, occasion: Occasion, alongside?: () => void): FiringRow {
    const { control, history } = this.#deps;
    const firing = control.transaction(() => {
      alongside?.();
      return history.add(routine, { ...occasion, status: 'queued' });
    });
    this.startNext(routine.id);
    return history.get(routine.id, firing.id);
  }

  runNow(routine: RoutineRow, isRehearsal: boolean): FiringRow {
    const { history, clock } = this.#deps;
    if (history.open(routine.id)[0]?.status === 'running')
      throw new Fault('conflict', `"${routine.name}" is already running.`);
    const cause = isRehearsal ? 'rehearsal' : 'owner';
    const firing = history.add(routine, { cause, status: 'queued', dueAt: clock.now().getTime() });
    this.#start(firing);
    return history.get(routine.id, firing.id);
  }

  startNext(routineId: string): void {
    const [firing] = this.#deps.history.open(routineId);
    if (firing?.status === 'queued') this.#start(firing);
  }

  /** A firing leaves the queue in the transaction that starts its run, so a crash neither loses nor repeats it. */
  #start(firing: FiringRow): void {
    const { control, store, history, planning, rehearsals, secrets, marks, runs } = this.#deps;
    const routine = store.get(firing.routineId);
    try {
      control.transaction(() => {
        const { template, agentId } = routine;
        if (routine.trigger.kind === 'mail') marks.noteRead(routine, 'New mail');
        const rootRunId =
          template === null
            ? this.#begin(routine, firing)
            : planning.plans.create(planning.templates.get(template), { quiet: true });
        marks.carry(routine, runs.find(rootRunId) ?? { id: rootRunId });
        if (firing.cause === 'rehearsal') rehearsals.begin({ rootRunId, agentId });
        history.update(firing, { status: 'running', rootRunId });
      });
    } catch (error) {
      const { code, message } = toFault(error);
      if (code === 'disk_full') throw error;
      const text = secrets.redact(message, routine.agentId);
      control.transaction(() => this.#end(firing, 'failed', text, text));
    }
  }

  stop(routineId: string): void {
    const { history, runs, inbox, planning, notices } = this.#deps;
    const { id, rootRunId } = history.open(routineId)[0] ?? {};
    if (!rootRunId) return;
    notices.withdraw(`routine-held:${id}`);
    if (runs.find(rootRunId)) inbox.stop(runs.active({ rootRunId }).map(({ id }) => id));
    else planning.plans.stop(rootRunId);
  }

  /** Tells the owner, once for each run, that it waits for them while its routine is due again. */
  remind(routine: RoutineRow, firing: FiringRow): void {
    const { runs, notices } = this.#deps;
    const waiting = heldRun(runs, firing);
    // An outage and a plan's usage limit have notices of their own.
    if (!waiting || waiting.waitingFor === 'limit') return;
    notices.post(`routine-held:${firing.id}`, {
      ...{ tone: 'trouble', agentId: routine.agentId, link: '/inbox' },
      title: `A card holds up "${routine.name}"`,
      text: `${waiting.note}. The routine cannot run again until you decide.`,
    });
  }

  pause(routine: RoutineRow, problem: string): void {
    const { store, notices, clock } = this.#deps;
    const pauseNotice = `routine-paused:${routine.id}:${clock.now().getTime()}`;
    store.update(routine.id, { paused: true, problem, pauseNotice });
    notices.post(pauseNotice, {
      ...{ tone: 'trouble', agentId: routine.agentId, link: linkTo(routine) },
      title: `"${routine.name}" is paused`,
      text: problem,
    });
  }

  #begin(routine: RoutineRow, firing: FiringRow): string {
    const { inbox, profiles, secrets, time, clock } = this.#deps;
    const { id: agentId } = profiles.get(routine.agentId);
    const clean = (text: string) => secrets.redact(text, agentId).toWellFormed();
    const text = clean(`${routine.prompt}\n\n${howToEnd('Your last reply goes to the owner.')}`);
    const isRehearsal = firing.cause === 'rehearsal';
    const { runId, conversationId } = inbox.begin({
      ...{ kind: 'routine', agentId, quiet: isRehearsal },
      title: isRehearsal ? `Rehearsal: ${routine.name}` : routine.name,
      content: { role: 'user', origin: 'routine', from: routine.name, text, stamp: time.stamp(clock.now()) },
    });
    // A message of its own, so that nothing from outside passes for the owner's words.
    const brief = clean(briefFor(this.#deps, routine, firing));
    if (brief) inbox.accept({ agentId, conversationId }, { role: 'user', origin: 'briefing', text: brief });

    return runId;
  }

  #onRunEnd(run: RunRow): void {
    const firing = run.kind === 'routine' && this.#deps.history.ofRequest(run.id);
    if (!firing) return;
    // Its next run is told this one's report.
    this.#deps.marks.carry(run, { id: firing.routineId, agentId: run.agentId }, 'read');
    this.#end(firing, hasNothingToSay(run) ? 'quiet' : (run.status as End), run.error);
  }

  #onPlanEnd({ id, status, note }: PlanRow): void {
    const { store, history, planning, notices } = this.#deps;
    const firing = history.ofRequest(id);
    if (!firing) return;
    this.#deps.marks.carry({ id }, { id: firing.routineId, agentId: firing.agentId }, 'read');
    const text = status === 'succeeded' ? reportOf(planning, id) : note;
    const end = status === 'succeeded' && !text ? 'quiet' : (status as End);
    // The owner has retried it, and the plan tells them itself.
    if (firing.status !== 'running') {
      history.update(firing, { status: end, text: text ?? null });
      return;
    }
    this.#end(firing, end, text, text);
    if (!text || firing.cause === 'rehearsal') return;
    const routine = store.get(firing.routineId);
    const title = `"${routine.name}" ${end === 'failed' ? 'failed' : 'is done'}`;
    notices.post(`routine-plan:${id}`, {
      tone: end === 'failed' ? 'trouble' : 'news',
      title,
      text,
      link: linkTo(routine),
    });
  }

  #end(firing: FiringRow, status: End, error?: string, text?: string): void {
    const { store, history, notices } = this.#deps;
    history.update(firing, { status, text, data: status === 'failed' ? firing.data : null });
    notices.withdraw(`routine-held:${firing.id}`);
    if (firing.cause === 'rehearsal' || status === 'stopped') return;
    const routine = store.get(firing.routineId);
    if (status !== 'failed')
      for (const old of history.leftovers(routine.id)) history.update(old, { data: null });
    const failures = status === 'failed' ? routine.failures + 1 : 0;
    if (failures !== routine.failures) store.update(routine.id, { failures });
    if (failures >= PAUSE_AT_FAILURES && !routine.paused)
      this.pause(routine, `It failed ${failures} times in a row. The last error: ${error}`);
    for (const listener of this.#endListeners) listener(routine);
  }
}
