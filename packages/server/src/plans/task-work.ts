import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import type { PlanRun, TaskRow } from './plan-store.ts';

export interface WorkDeps {
  runs: RunStore;
  usage: UsageLedger;
  approvals: ApprovalStore;
}

export const runIdsOf = ({ runId, checkRunId }: Pick<TaskRow, 'runId' | 'checkRunId'>): string[] =>
  [runId ?? [], checkRunId ?? []].flat();

/** A task's latest runs and cards, and the usage of all its attempts. Each counts the work that was handed on. */
export function workOn(deps: WorkDeps, begun: PlanRun[]) {
  const sourceOf = new Map(begun.map((source) => [source.runId, source]));
  const all = deps.runs.progressOf([...sourceOf.keys()]);
  for (const { id, parentRunId = '' } of all) {
    const source = sourceOf.get(parentRunId);
    if (source) sourceOf.set(id, source);
  }
  const runsOfTask = Map.groupBy(all, ({ id }) => sourceOf.get(id)?.taskId);
  const runsFrom = Map.groupBy(all, ({ id }) => sourceOf.get(id)?.runId);
  const cardsFrom = Map.groupBy(
    deps.approvals.ofRuns([...sourceOf.keys()]),
    ({ runId }) => sourceOf.get(runId)?.runId,
  );
  const roots = new Set(all.map(({ rootRunId }) => rootRunId));
  const usageOfRun = new Map([...roots].flatMap((root) => [...deps.usage.byRun(root)]));

  return (task: TaskRow) => {
    const runs = runIdsOf(task).flatMap((id) => runsFrom.get(id) ?? []);
    const cards = runIdsOf(task).flatMap((id) => cardsFrom.get(id) ?? []);
    const used = runsOfTask.get(task.id)?.flatMap(({ id }) => usageOfRun.get(id) ?? []) ?? [];
    const sum = (field: 'calls' | 'priced' | 'inputTokens' | 'outputTokens' | 'dollars') =>
      used.reduce((total, each) => total + each[field], 0);
    const usage = {
      steps: sum('calls'),
      tokens: sum('inputTokens') + sum('outputTokens'),
      dollars: sum('priced') === sum('calls') ? sum('dollars') : null,
    };
    return { runs, cards: cards.length > 0 ? cards : undefined, usage: used.length > 0 ? usage : undefined };
  };
}
