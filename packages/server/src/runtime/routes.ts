import { api } from '@otterbot/shared';
import { DIRECT } from '../conversations/kinds.ts';
import { directCall } from '../conversations/stored-message.ts';
import { Fault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { type Routes, serve } from '../core/route.ts';
import type { RuntimeDeps } from './agent-runtime.ts';
import type { Runner } from './runner.ts';

export const runRoutes =
  (runner: Runner, { control, runs, inbox, approvals, profiles, toolbox }: RuntimeDeps): Routes =>
  (app) => {
    serve(app, api.listRuns, ({ query }) => runs.list(query));
    serve(app, api.getRun, ({ id }) => runs.get(id));
    serve(app, api.markRunsSeen, ({ body }) => runs.markSeen(body.ids));
    serve(app, api.stopRun, async ({ id }) => {
      await runner.stopAll({ from: [runs.get(id).id] });
      return runs.get(id);
    });
    serve(app, api.resumeRun, ({ id }) => {
      const { rootRunId, waitingFor } = runs.get(id);
      if (waitingFor !== 'restore') throw new Fault('conflict', 'This run is not paused.');
      inbox.resumeRestored(rootRunId);
      return runs.get(id);
    });

    serve(app, api.listTools, ({ query: { agentId } }) => ({
      items: toolbox.describe(agentId ? profiles.get(agentId) : undefined),
    }));
    // The call is a run of its own, so that it meets the same gate and outlives a crash as any other does.
    serve(app, api.callTool, async ({ id, name, body: args, reply }) => {
      const agent = profiles.get(id);
      if (!toolbox.has(agent, name))
        throw new Fault('not_found', `There is no tool "${name}". GET /api/tools lists them.`);
      const callId = newId('call');
      const ref = { agentId: agent.id, conversationId: newId(DIRECT) };
      // Nothing is acknowledged or done before a later commit, which takes this one to the disk.
      const { runId } = control.lazily(() => inbox.accept(ref, directCall(name, args, callId)));
      await runner.rested(runId);

      const card = approvals.forCall(callId);
      if (card) {
        reply.code(202);
        return { approvalId: card.id, runId };
      }
      const { status, output, error, note } = runs.get(runId);
      if (status === 'waiting')
        return { ok: true, text: `${note}. The result will be the run's output.`, runId };
      return { ok: status === 'succeeded', text: output ?? error ?? 'Stopped before it ended.', runId };
    });
  };
