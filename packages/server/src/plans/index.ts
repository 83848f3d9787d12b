import type { Delegation } from '../team/delegation.ts';
import { Conductor } from './conductor.ts';
import { PlanStore } from './plan-store.ts';
import { Plans, type PlansDeps } from './plans.ts';
import { planRoutes, type RouteDeps } from './routes.ts';
import { PlanTemplates } from './templates.ts';
import { planTool } from './tools.ts';

export type Planning = ReturnType<typeof createPlanning>;

export function createPlanning(
  given: Omit<PlansDeps, 'store' | 'conductor'> & RouteDeps & { delegation: Delegation },
) {
  const stored = { ...given, store: new PlanStore(given.control) };
  const conductor = new Conductor(stored);
  const deps = { ...stored, conductor };
  const plans = new Plans(deps);
  const templates = new PlanTemplates(deps);
  return {
    plans,
    templates,
    withRuns: (id: string) => ({
      ...stored.store.get(id),
      runIds: stored.store.runs(id).map(({ runId }) => runId),
    }),
    onEnd: conductor.onEnd.bind(conductor),
    tools: [planTool(plans, deps.runs, deps.delegation)],
    routes: planRoutes(plans, templates, deps),
    resume: () => conductor.resume(),
    holdRestored: () => plans.pauseRestored(),
    close: () => conductor.close(),
  };
}
