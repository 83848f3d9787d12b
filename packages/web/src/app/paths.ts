import { type Run, waitsForOwner } from '@otterbot/shared';

export function botPath(agentId: string, ...rest: string[]): string {
  return ['/bots', ...[agentId, ...rest].map(encodeURIComponent)].join('/');
}

export function chatPath(agentId: string, conversationId?: string): string {
  return conversationId ? botPath(agentId, 'chat', conversationId) : botPath(agentId, 'chat');
}

export function runActivityPath(runId: string): string {
  return `/activity?${new URLSearchParams({ runId })}`;
}

export function planPath(planId: string): string {
  return `/plans/${encodeURIComponent(planId)}`;
}

export function busPath(rootRunId: string): string {
  return `/activity/bus?${new URLSearchParams({ rootRunId })}`;
}

/** Where a run can be seen. One of kind `tool` has no conversation, only its entries in the log. */
export function runPath(run: Run): string {
  return run.kind === 'tool' ? runActivityPath(run.id) : chatPath(run.agentId, run.conversationId);
}

/** Where a bot is at work, among the `active` runs: first where it waits. For an idle bot, a new conversation. */
export function currentPath(agentId: string, active: Run[] = []): string {
  const own = active.filter((run) => run.agentId === agentId && run.kind !== 'tool');
  return chatPath(
    agentId,
    (own.find(waitsForOwner) ?? own.find(({ id, rootRunId }) => id === rootRunId) ?? own[0])?.conversationId,
  );
}
