import type { Planning } from '../plans/index.ts';
import type { Briefing } from '../runtime/briefing.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { type BriefDeps, briefFor, howToEnd, isQuiet, RESULT_CHARS } from './brief.ts';

/** What the tasks of a plan's last group had to say. */
export function reportOf({ plans }: Pick<Planning, 'plans'>, planId: string): string {
  const { tasks } = plans.view(planId, RESULT_CHARS);
  const last = tasks.filter(({ group }) => group === tasks.at(-1)?.group);
  return last.flatMap(({ result }) => (isQuiet(result) ? [] : result)).join('\n\n');
}

/** Each task of a routine's plan is told what a routine's own run would be. */
export const briefTasks =
  (deps: BriefDeps & { secrets: SecretsStore }): Briefing =>
  async ({ run }) => {
    const firing = run.kind === 'task' && deps.history.ofRequest(run.rootRunId);
    const routine = firing && deps.store.get(firing.routineId);
    if (!firing || !routine || routine.template === null) return undefined;
    const text = [
      howToEnd(`This plan is the owner's routine "${routine.name}".`),
      briefFor(deps, routine, firing),
    ];
    return deps.secrets.redact(text.join('\n\n').trim(), run.agentId).toWellFormed();
  };
