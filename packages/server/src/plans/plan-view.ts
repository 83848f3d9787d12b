import { type Plan, type PlanSummary, type Task, type TaskContent, waitsForOwner } from '@otterbot/shared';
import { clip, oneLine } from '../core/text.ts';
import type { RunRow } from '../inbox/run-store.ts';
import { type EvidenceDeps, filesWritten } from './evidence.ts';
import { blockersIn, isDone } from './graph.ts';
import type { PlanRow, PlanStore, TaskRow } from './plan-store.ts';
import { type WorkDeps, workOn } from './task-work.ts';

export interface ViewDeps extends WorkDeps {
  store: PlanStore;
}

const BRIEF_CHARS = 100;
const SHOWN_RESULT_CHARS = 2000;

export function summaryOf({ store }: ViewDeps, plan: PlanRow): PlanSummary {
  return { ...plan, progress: store.progress(plan.id) };
}

/** A plan as it is shown. What is waiting or blocked is worked out here, and never stored. */
export function viewOf(deps: ViewDeps, planId: string, resultChars = SHOWN_RESULT_CHARS): Plan {
  const plan = deps.store.get(planId);
  const rows = deps.store.tasks(planId);
  const workOf = workOn(deps, deps.store.runs(planId));
  const blockers = blockersIn(rows);

  const tasks = rows.map((row): Task => {
    const { runs, cards, usage } = workOf(row);
    return {
      ...{ id: row.id, group: row.group, agentId: row.assignee },
      ...{ prompt: row.prompt, after: row.after, expect: row.expect },
      ...standingOf(plan, row, runs, blockers.get(row.id)),
      ...{
        runId: row.runId ?? undefined,
        conversationId: runs.find(({ id }) => id === row.runId)?.conversationId,
      },
      ...{ startedAt: row.startedAt ?? undefined, finishedAt: row.finishedAt ?? undefined },
      result: row.result === null ? undefined : clip(row.result, resultChars),
      usage,
      cards,
    };
  });
  return { ...plan, progress: { done: rows.filter(isDone).length, total: rows.length }, tasks };
}

/** Small enough to read again at every change. */
export function briefViewOf(deps: ViewDeps, planId: string): Plan {
  const plan = viewOf(deps, planId);
  const tasks = plan.tasks.map((task) => ({
    ...task,
    prompt: oneLine(task.prompt, BRIEF_CHARS),
    result: undefined,
  }));
  return { ...plan, tasks };
}

export function contentOf(
  deps: EvidenceDeps,
  { prompt, result, runId, state, expect }: TaskRow,
): TaskContent {
  const run = deps.runs.find(runId ?? '');
  const proven = (state === 'succeeded' && expect.files) || [];
  const files = new Set([...proven, ...(run ? filesWritten(deps, run) : [])]);
  return { prompt, result: result ?? undefined, files: [...files] };
}

function standingOf(
  plan: PlanRow,
  { state, reason, runId }: TaskRow,
  runs: Pick<RunRow, 'id' | 'waitingFor' | 'note'>[],
  blocker: TaskRow | undefined,
): Pick<Task, 'status' | 'reason'> {
  if (state === 'started') {
    const held = runs.find(waitsForOwner);
    if (held) return { status: 'waiting', reason: held.note };
    return { status: 'running', reason: runs.find(({ id }) => id === runId)?.note };
  }
  if (state !== 'queued') return { status: state, reason: reason ?? undefined };
  if (plan.status === 'stopped')
    return { status: 'stopped', reason: 'The plan was stopped before it began.' };
  return blocker ? { status: 'blocked', reason: troubleWith(blocker) } : { status: 'queued' };
}

export function troubleWith({ id, state, reason }: TaskRow): string {
  return clip(state === 'stopped' ? `"${id}" was stopped.` : `"${id}" failed: ${reason}`, 500);
}
