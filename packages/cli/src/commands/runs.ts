import type { Accepted, Run, RunStatus } from '@otterbot/shared';
import { type Session, withServer } from '../connect.ts';
import { EXIT_CODES, followRun } from '../follow-work.ts';
import { table } from '../table.ts';
import { brief, localTime, report } from '../terminal.ts';
import type { AgentOptions as Options } from '../with-agent.ts';

function describe({ id, agentId, status, note, request, error, output }: Run): string {
  const head = `${id}, by ${agentId}: ${status}${note ? ` (${note})` : ''}`;
  return [head, `> ${brief(request, 300)}`, error ?? output].filter(Boolean).join('\n');
}

export const list = ({
  agent,
  status,
  limit,
  ...options
}: Options & { status?: RunStatus | 'active'; limit: number }) =>
  withServer(async ({ client }) => {
    const page = await client.listRuns({ query: { agentId: agent, status, limit } });
    const rows = page.items.map((run) => [
      run.id,
      localTime(run.createdAt),
      run.agentId,
      run.status,
      brief(run.request, 60),
    ]);
    report(options, page, table(['id', 'began', 'bot', 'status', 'request'], rows, 'No runs.'));
  });

export const show = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    const run = await client.getRun({ id });
    report(options, run, describe(run));
  });

export const stop = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    const run = await client.stopRun({ id });
    report(options, run, describe(run));
  });

async function follow(
  session: Session,
  agentId: string,
  begun: Omit<Accepted, 'messageId'>,
  options: Options,
) {
  const run = await followRun(session, agentId, begun);
  report(options, run, describe(run));
  process.exitCode = EXIT_CODES[run.status] ?? 1;
}

export const retry = (id: string, options: Options) =>
  withServer(async (session) => {
    const { agentId } = await session.client.getRun({ id });
    await follow(session, agentId, await session.client.retryRun({ id }), options);
  });

export const resume = (id: string, options: Options) =>
  withServer(async (session) => {
    const { agentId, conversationId } = await session.client.resumeRun({ id });
    await follow(session, agentId, { runId: id, conversationId }, options);
  });
