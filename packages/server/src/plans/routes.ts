import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import { briefViewOf, contentOf, summaryOf } from './plan-view.ts';
import type { Plans, PlansDeps } from './plans.ts';
import type { PlanTemplates } from './templates.ts';

export interface RouteDeps {
  /** Resolves once the run waits or has ended. */
  rested(runId: string): Promise<void>;
}

export const planRoutes =
  (plans: Plans, templates: PlanTemplates, deps: PlansDeps & RouteDeps): Routes =>
  (app) => {
    /** The plan once a change has taken effect. */
    async function after(id: string, change?: () => unknown) {
      const stopping = change?.();
      if (Array.isArray(stopping)) await Promise.all(stopping.map(deps.rested));
      deps.conductor.look(id);
      return plans.view(id);
    }

    serve(app, api.createPlan, ({ body: { paused, ...definition } }) =>
      after(plans.create(definition, { paused })),
    );
    serve(app, api.listPlans, ({ query }) => {
      const { items, next } = deps.store.list(query);
      return { items: items.map((plan) => summaryOf(deps, plan)), next };
    });
    serve(app, api.getPlan, ({ id, query }) => (query.brief ? briefViewOf(deps, id) : plans.view(id)));
    serve(app, api.getTaskContent, ({ id, taskId }) => contentOf(deps, deps.store.task(id, taskId)));
    serve(app, api.revisePlan, ({ id, body }) => after(id, () => plans.revise(id, body.groups)));
    serve(app, api.deletePlan, ({ id }) => plans.remove(id));
    serve(app, api.pausePlan, ({ id }) => after(id, () => plans.pause(id)));
    serve(app, api.resumePlan, ({ id }) => after(id, () => plans.resume(id)));
    serve(app, api.stopPlan, ({ id }) => after(id, () => plans.stop(id)));
    serve(app, api.retryTask, ({ id, taskId, body }) =>
      after(id, () => plans.redo(id, taskId, 'retry', body.agentId)),
    );
    serve(app, api.skipTask, ({ id, taskId }) => after(id, () => plans.redo(id, taskId, 'skip')));

    serve(app, api.listPlanTemplates, () => ({ items: templates.list() }));
    serve(app, api.putPlanTemplate, ({ name, body }) => templates.put(name, body));
    serve(app, api.deletePlanTemplate, ({ name }) => templates.remove(name));
    serve(app, api.startPlanTemplate, ({ name }) => after(plans.create(templates.get(name))));
  };
