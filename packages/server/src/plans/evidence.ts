import { statSync } from 'node:fs';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import { toFault } from '../core/errors.ts';
import type { WorkingFolder } from '../files/working-folder.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { PlanStore, TaskRow } from './plan-store.ts';

export interface EvidenceDeps {
  store: PlanStore;
  runs: RunStore;
  approvals: ApprovalStore;
  conversations: ConversationStore;
  openFolder(path: string): WorkingFolder;
}

/** Undefined if there is no such file. Throws if the path leads outside the folder. */
function versionOf(folder: WorkingFolder, path: string): string | undefined {
  const stats = statSync(folder.locate(path).real, { throwIfNoEntry: false, bigint: true });
  return stats?.isFile() ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : undefined;
}

/** A task's expected files as they stand. One that cannot be looked at is left for `doubtAbout` to explain. */
export function versionsOf(deps: EvidenceDeps, folderPath: string, { expect }: TaskRow): string[] {
  return (expect.files ?? []).flatMap((path) => {
    try {
      return versionOf(deps.openFolder(folderPath), path) ?? [];
    } catch {
      return [];
    }
  });
}

/** The card of a run, or of the work that it handed on, that the owner cancelled, in words. */
export function refusalIn(deps: EvidenceDeps, run: RunRow): string | undefined {
  const cancelled = deps.approvals
    .ofRuns(deps.runs.progressOf([run.id]).map(({ id }) => id))
    .find(({ kind, status }) => kind === 'action' && status === 'cancelled');
  return (
    cancelled &&
    `The owner cancelled "${cancelled.title}".${cancelled.reason ? ` They say: ${cancelled.reason}` : ''}`
  );
}

/** Why a task's files do not bear out that it is done, if they do not. */
export function doubtAbout(
  deps: EvidenceDeps,
  folderPath: string,
  task: TaskRow,
  run: RunRow,
): string | undefined {
  try {
    for (const path of task.expect.files ?? []) {
      const folder = deps.openFolder(folderPath);
      const version = versionOf(folder, path);
      if (!version) return `It was to write ${path}, which is not there.`;
      const isBy = (writer: RunRow | undefined) =>
        writer !== undefined && filesWritten(deps, writer).has(folder.locate(path).path);
      // Writing a file with the content that it has leaves no mark on the file.
      if (isBy(run)) continue;
      if (task.stale.includes(version))
        return `It was to write ${path}, which is still as it was before the task.`;
      // A host command does not say what it wrote, so a change counts unless it is known to be another's.
      const other = tasksBeside(deps, task, run).find(({ runId }) => isBy(deps.runs.find(runId ?? '')));
      if (other) return `It was to write ${path}, which "${other.id}" wrote instead.`;
    }
  } catch (error) {
    return toFault(error).message;
  }
  return undefined;
}

/** The other tasks that have been at work since this attempt began, which for a resumed one was before the stop. */
function tasksBeside(
  { store, conversations }: EvidenceDeps,
  { planId, id }: TaskRow,
  run: RunRow,
): TaskRow[] {
  const { createdAt: began } = conversations.get(run);
  const overlaps = ({ finishedAt }: TaskRow) => !finishedAt || finishedAt > began;
  return store.tasks(planId).filter((other) => other.id !== id && other.runId && overlaps(other));
}

/** By a run and its subagents, which share its folder. */
export function filesWritten(deps: EvidenceDeps, run: RunRow): Set<string> {
  const own = deps.conversations
    .after(run, 0)
    .flatMap((message) => (message.role === 'tool' && message.details?.files) || []);
  const subagents = deps.runs.childrenOf(run.id).filter(({ kind }) => kind === 'subagent');
  return new Set([...own, ...subagents.flatMap((subagent) => [...filesWritten(deps, subagent)])]);
}
