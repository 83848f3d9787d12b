import { statSync } from 'node:fs';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import { toFault } from '../core/errors.ts';
import type { WorkingFolder } from '../files/working-folder.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { TaskRow } from './plan-store.ts';

export interface EvidenceDeps {
  approvals: ApprovalStore;
  conversations: ConversationStore;
  openFolder(path: string): WorkingFolder;
}

/** Undefined if there is no such file. Throws if the path leads outside the folder. */
export function versionOf(folder: WorkingFolder, path: string): string | undefined {
  const stats = statSync(folder.locate(path).real, { throwIfNoEntry: false, bigint: true });
  return stats?.isFile() ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : undefined;
}

/** Why a task is not done although its bot says so, if it is not. Its command is checked apart. */
export function doubtAbout(
  deps: EvidenceDeps,
  folderPath: string,
  task: TaskRow,
  run: RunRow,
): string | undefined {
  const cancelled = deps.approvals
    .ofRuns([run.id])
    .find(({ kind, status }) => kind === 'action' && status === 'cancelled');
  if (cancelled)
    return `The owner cancelled "${cancelled.title}".${cancelled.reason ? ` They say: ${cancelled.reason}` : ''}`;
  try {
    for (const path of task.expect.files ?? []) {
      const folder = deps.openFolder(folderPath);
      const version = versionOf(folder, path);
      if (!version) return `It was to write ${path}, which is not there.`;
      if (task.stale.includes(version) && !hasWritten(deps, run, folder.locate(path).path)) {
        return `It was to write ${path}, which is still as it was before the plan.`;
      }
    }
  } catch (error) {
    return toFault(error).message;
  }
  return undefined;
}

/** Writing a file with the content that it has leaves no mark on the file. */
function hasWritten({ conversations }: EvidenceDeps, run: RunRow, path: string): boolean {
  return conversations
    .after(run, 0)
    .some((message) => message.role === 'tool' && message.details?.files?.includes(path));
}
