import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';
import type { TaskRow } from './plan-store.ts';

export interface WorkDeps {
  runs: RunStore;
  usage: UsageLedger;
  approvals: ApprovalStore;
}

export const runIdsOf = ({ runId, checkRunId }: Pick<TaskRow, 'runId' | 'checkRunId'>): string[] =>
  [runId ?? [], checkRunId ?? []].flat();

/** The runs, cards and usage of each of these tasks, counting its check and the work that it handed on. */
export function workOn(deps: WorkDeps, tasks: TaskRow[]) {
  const taskOfRun = new Map(tasks.flatMap((task) => runIdsOf(task).map((id) => [id, task])));
  const all = deps.runs.progressOf([...taskOfRun.keys()]);
  for (const { id, parentRunId = '' } of all) {
    const task = taskOfRun.get(parentRunId);
    if (task) taskOfRun.set(id, task);
  }
  const runsOf = Map.groupBy(all, ({ id }) => taskOfRun.get(id));
  const cardsOf = Map.groupBy(deps.approvals.ofRuns([...taskOfRun.keys()]), ({ runId }) =>
    taskOfRun.get(runId),
  );
  const roots = new Set(all.map(({ rootRunId }) => rootRunId));
  const usageOfRun = new Map([...roots].flatMap((root) => [...deps.usage.byRun(root)]));

  return (task: TaskRow) => {
    const runs = runsOf.get(task) ?? [];
    const used = runs.flatMap(({ id }) => usageOfRun.get(id) ?? []);
    const sum = (field: 'calls' | 'priced' | 'inputTokens' | 'outputTokens' | 'dollars') =>
      used.reduce((total, each) => total + each[field], 0);
    const usage = {
      steps: sum('calls'),
      tokens: sum('inputTokens') + sum('outputTokens'),
      dollars: sum('priced') === sum('calls') ? sum('dollars') : null,
    };
    return { runs, cards: cardsOf.get(task), usage: used.length > 0 ? usage : undefined };
  };
}
