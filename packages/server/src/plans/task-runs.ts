import type { Accepted } from '@otterbot/shared';
import type { Bus } from '../bus/bus.ts';
import { directCall } from '../conversations/stored-message.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, isDamage, toFault } from '../core/errors.ts';
import { clip } from '../core/text.ts';
import type { Errand, Inbox } from '../inbox/inbox.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { Marks } from '../leaks/marks.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import { doubtAbout, type EvidenceDeps, refusalIn, versionsOf } from './evidence.ts';
import { briefingFor, CARRY_ON } from './handover.ts';
import type { PlanRow, TaskRow } from './plan-store.ts';
import { runIdsOf } from './task-work.ts';

export interface TaskRunDeps extends EvidenceDeps {
  profiles: ProfileStore;
  inbox: Inbox;
  marks: Marks;
  bus: Bus;
  time: OwnerTime;
  clock: Clock;
}

const senderOf = ({ rootRunId, leadId }: PlanRow) => ({ rootRunId, agentId: leadId });

/** Gives the runs that are stopping. It joins the caller's transaction. */
export function stopRunsOf({ runs, inbox }: TaskRunDeps, tasks: TaskRow[]): string[] {
  const ids = runs.active({ from: tasks.flatMap(runIdsOf) }).map(({ id }) => id);
  inbox.stop(ids);
  return ids;
}

/** The two ends of a task: giving it a run, and judging what came of that. Both join the caller's transaction. */
export class TaskRuns {
  readonly #deps: TaskRunDeps;

  constructor(deps: TaskRunDeps) {
    this.#deps = deps;
  }

  /** Gives the id of its run, or undefined if it has failed for want of its bot. */
  start(plan: PlanRow, taskId: string): string | undefined {
    const { store, runs, inbox, marks, bus, time, clock } = this.#deps;
    const task = store.task(plan.id, taskId);
    const now = clock.now();
    const earlier = runs.find(task.runId ?? '');
    const carriesOn = earlier !== undefined && runs.latest(earlier)?.finishedAt !== undefined;
    const begun = this.#begin(plan, task, {
      conversationId: carriesOn ? earlier.conversationId : undefined,
      kind: 'task',
      title: task.prompt,
      content: {
        role: 'user',
        origin: 'briefing',
        text: carriesOn ? CARRY_ON : briefingFor(store, plan, task),
      },
    });
    if (!begun) return undefined;
    const { runId, conversationId } = begun;
    marks.carry(plan, { agentId: task.assignee, conversationId });
    const sender = plan.leadId
      ? ({ origin: 'agent', from: plan.leadId } as const)
      : ({ origin: 'owner' } as const);
    const request = { role: 'user', ...sender, text: task.prompt, stamp: time.stamp(now) } as const;
    // A plan's state and its runs change in one transaction, so the bus only shows this.
    bus.send(senderOf(plan), { kind: 'spawn', to: task.assignee, text: `${task.id}: ${task.prompt}` });
    inbox.accept({ agentId: task.assignee, conversationId }, request);
    const stale = carriesOn ? task.stale : versionsOf(this.#deps, plan.folder, task);
    store.updateTask(plan.id, task.id, { state: 'started', runId, stale, startedAt: now.toISOString() });
    store.addRun(task, runId);
    return runId;
  }

  /** For a task whose run has ended or been deleted. Gives the id of a run that is to check it, if it needs one. */
  judge(plan: PlanRow, taskId: string, run: RunRow | undefined): string | undefined {
    const { store, marks } = this.#deps;
    if (run) marks.carry(run, plan, 'read');
    const task = store.task(plan.id, taskId);
    const end = (outcome: Partial<TaskRow>) => void this.#end(plan, task, run, outcome);
    // Before the stop, or resuming the plan would forget the owner's no.
    const refusal = run && refusalIn(this.#deps, run);
    if (refusal) return end({ state: 'failed', reason: refusal, result: task.result ?? run.output ?? null });
    if (!run || run.status === 'stopped') return end({ state: 'stopped', reason: 'It was stopped.' });
    if (task.checkRunId) {
      const reason = `Its check did not pass: ${task.expect.command}\n${clip(run.error ?? '', 2000)}`;
      return end(run.status === 'succeeded' ? { state: 'succeeded' } : { state: 'failed', reason });
    }
    const result = run.output ?? null;
    const reason =
      run.status === 'failed' ? run.error || 'It failed.' : doubtAbout(this.#deps, plan.folder, task, run);
    if (reason) return end({ state: 'failed', reason, result });
    const { command } = task.expect;
    if (!command) return end({ state: 'succeeded', result });
    if (plan.stopping) return end({ state: 'stopped', reason: 'It was stopped before its check.', result });

    const check = {
      kind: 'tool',
      title: `Check: ${command}`,
      content: directCall('shell', { command }),
    } as const;
    const checkRunId = this.#begin(plan, task, check)?.runId;
    if (!checkRunId) return undefined;
    store.updateTask(plan.id, task.id, { checkRunId, result });
    store.addRun(task, checkRunId);
    return checkRunId;
  }

  /** A bot whose profile or database is broken fails its own task, and no other. */
  #begin(plan: PlanRow, task: TaskRow, work: Omit<Errand, 'agentId'>): Accepted | undefined {
    const { profiles, inbox } = this.#deps;
    try {
      profiles.get(task.assignee);
      return inbox.begin({ ...this.#errand(plan, task), ...work });
    } catch (error) {
      if (!(error instanceof Fault || isDamage(error))) throw error;
      this.#end(plan, task, undefined, { state: 'failed', reason: toFault(error).message });
      return undefined;
    }
  }

  #errand(plan: PlanRow, { assignee }: TaskRow) {
    const { leadId, parentRunId, folder } = plan;
    const parent = this.#deps.runs.find(parentRunId ?? '');
    const leads = parent && this.#deps.conversations.overrides(parent);
    const askedBy = leadId ? [...(leads?.askedBy ?? []), leadId] : undefined;
    // Only the lead's own bot keeps the model that it was asked on.
    const overrides = { ...(assignee === leadId && leads), folder, askedBy };
    return { agentId: assignee, overrides, tree: plan, parentRunId, quiet: true };
  }

  #end(plan: PlanRow, task: TaskRow, run: RunRow | undefined, outcome: Partial<TaskRow>): void {
    const { store, bus, clock } = this.#deps;
    store.updateTask(plan.id, task.id, {
      ...outcome,
      finishedAt: run?.finishedAt ?? clock.now().toISOString(),
    });
    const text = `${task.id}: ${outcome.reason ?? outcome.result ?? task.result}`;
    bus.send(run ?? senderOf(plan), {
      kind: outcome.state === 'succeeded' ? 'report' : 'error',
      to: plan.leadId,
      text,
    });
  }
}
