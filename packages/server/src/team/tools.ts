import { LIMITS } from '@otterbot/shared';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import { DEFERRED, defineTool, type Tool } from '../tools/tool.ts';
import type { Delegation } from './delegation.ts';
import type { Teammates } from './teammates.ts';

const Text = z.string().trim().min(1).max(LIMITS.promptChars);
const EVERYONE = '*';

export function createTeamTools(
  delegation: Delegation,
  teammates: Teammates,
  profiles: ProfileStore,
): Tool[] {
  const askTeammate = defineTool({
    name: 'ask_teammate',
    description: `Send a teammate a request and get its reply. It sees neither this conversation nor your folder. With wait false, or to "${EVERYONE}" for all, only tell.`,
    input: z.object({ to: z.string(), text: Text, wait: z.boolean().optional() }),
    available: () => teammates.exist(),
    prepare({ to, text, wait = true }, context) {
      if (to === context.agent.id) throw new Fault('invalid', `You are ${to}.`);
      const teammate = to === EVERYONE ? undefined : profiles.get(to);
      const summary = `${teammate && wait ? 'Ask' : 'Tell'} ${teammate?.name ?? 'every bot'}: ${oneLine(text, 100)}`;
      return {
        effect: {
          kind: 'team',
          target: to,
          summary,
          fields: () => [{ label: 'Message', text }],
          repeatable: true,
        },
        async execute() {
          if (teammate && wait) delegation.ask(context, teammate, text);
          else delegation.tell(context, teammate ? [teammate] : teammates.of(context.agent), text, !teammate);
          return DEFERRED;
        },
      };
    },
  });

  const subagent = defineTool({
    name: 'subagent',
    description:
      'Have a copy of you, with your tools and folder but not this conversation, do a self-contained job and report. Call it several times at once for parallel work.',
    input: z.object({ goal: Text }),
    available: (agent) => agent?.team.subagents !== 0,
    prepare: ({ goal }, context) => ({
      effect: {
        kind: 'internal',
        target: '',
        summary: `Start a subagent: ${oneLine(goal, 100)}`,
        repeatable: true,
      },
      async execute() {
        delegation.spawn(context, context.agent, goal);
        return DEFERRED;
      },
    }),
  });

  const reportFailure = defineTool({
    name: 'report_failure',
    description: 'End a job that you could not do, so that nothing goes on as if it were done.',
    input: z.object({ reason: Text }),
    prepare: ({ reason }) => ({
      effect: { kind: 'internal', target: '', summary: 'Report a failure', repeatable: true },
      execute: async () => ({ text: reason, givesUp: true }),
    }),
  });

  return [askTeammate, subagent, reportFailure];
}
