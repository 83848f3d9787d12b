import type { Plan, PlanSummary, Task } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import { clip } from '../core/text.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import { blockersIn, isDone } from './graph.ts';
import type { PlanRow, PlanStore, TaskRow } from './plan-store.ts';

export interface ViewDeps {
  store: PlanStore;
  runs: RunStore;
  usage: UsageLedger;
  approvals: ApprovalStore;
}

const SHOWN_RESULT_CHARS = 2000;

export function summaryOf({ store }: ViewDeps, plan: PlanRow): PlanSummary {
  return { ...plan, progress: store.progress(plan.id) };
}

/** A plan as it is shown. What is waiting or blocked is worked out here, and never stored. */
export function viewOf(deps: ViewDeps, planId: string, resultChars = SHOWN_RESULT_CHARS): Plan {
  const plan = deps.store.get(planId);
  const rows = deps.store.tasks(planId);
  const runIds = rows.flatMap(({ runId, checkRunId }) => [runId ?? [], checkRunId ?? []].flat());
  const runs = new Map(deps.runs.progressOf(runIds).map((run) => [run.id, run]));
  const roots = new Set([...runs.values()].map(({ rootRunId }) => rootRunId));
  const usage = new Map([...roots].flatMap((root) => [...deps.usage.byRun(root)]));
  const cards = Map.groupBy(deps.approvals.ofRuns(runIds), ({ runId }) => runId);
  const blockers = blockersIn(rows);

  const tasks = rows.map((row): Task => {
    const runId = row.runId ?? '';
    const used = usage.get(runId);
    return {
      ...{
        id: row.id,
        group: row.group,
        agentId: row.assignee,
        prompt: row.prompt,
        after: row.after,
        expect: row.expect,
      },
      ...standingOf(plan, row, runs.get(row.checkRunId ?? runId), blockers.get(row.id)),
      ...{ runId: row.runId ?? undefined, conversationId: runs.get(runId)?.conversationId },
      ...{ startedAt: row.startedAt ?? undefined, finishedAt: row.finishedAt ?? undefined },
      result: row.result === null ? undefined : clip(row.result, resultChars),
      usage: used && {
        steps: used.calls,
        tokens: used.inputTokens + used.outputTokens,
        dollars: used.priced === used.calls ? used.dollars : null,
      },
      cards: row.checkRunId
        ? [...(cards.get(runId) ?? []), ...(cards.get(row.checkRunId) ?? [])]
        : cards.get(runId),
    };
  });
  return { ...plan, progress: { done: rows.filter(isDone).length, total: rows.length }, tasks };
}

function standingOf(
  plan: PlanRow,
  { state, reason }: TaskRow,
  run: Pick<RunRow, 'status' | 'note'> | undefined,
  blocker: TaskRow | undefined,
): Pick<Task, 'status' | 'reason'> {
  if (state === 'started')
    return { status: run?.status === 'waiting' ? 'waiting' : 'running', reason: run?.note };
  if (state !== 'queued') return { status: state, reason: reason ?? undefined };
  if (plan.status === 'stopped')
    return { status: 'stopped', reason: 'The plan was stopped before it began.' };
  return blocker ? { status: 'blocked', reason: troubleWith(blocker) } : { status: 'queued' };
}

export function troubleWith({ id, state, reason }: TaskRow): string {
  return clip(state === 'stopped' ? `"${id}" was stopped.` : `"${id}" failed: ${reason}`, 500);
}
