import { api } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import type { Database } from '../storage/database.ts';
import type { Editor } from './editor.ts';
import type { Launcher } from './launcher.ts';
import type { Numbers } from './numbers.ts';
import { iso, showFiring, showRoutine, showWeek, type ViewDeps } from './views.ts';

interface Deps extends ViewDeps {
  control: Database;
  editor: Editor;
  launcher: Launcher;
  numbers: Numbers;
}

const CHART_POINTS = 1000;

export const routineRoutes =
  (deps: Deps): Routes =>
  (app) => {
    const { control, store, history, editor, launcher, numbers, rules, time, clock } = deps;

    serve(app, api.listRoutines, ({ query }) => {
      const { items, next } = store.list(query);
      return { items: items.map((row) => showRoutine(deps, row)), next };
    });
    serve(app, api.createRoutine, async ({ body }) =>
      showRoutine(deps, await editor.save(await editor.draftNew(body))),
    );
    serve(app, api.getRoutine, ({ id }) => showRoutine(deps, store.get(id)));
    serve(app, api.updateRoutine, async ({ id, body }) =>
      showRoutine(deps, await editor.save(await editor.draftChange(id, body))),
    );
    serve(app, api.deleteRoutine, ({ id }) => editor.remove(id));

    serve(app, api.getWeek, () => showWeek(deps));
    serve(app, api.previewSchedule, async ({ body: { schedule, timezone = time.zone, from, count } }) => {
      const { readSchedule, timesAfter } = await import('./calendar/index.ts');
      const after = from ? Date.parse(from) : clock.now().getTime();
      const times = timesAfter(readSchedule(schedule, timezone, after), timezone, after);
      return { timezone, times: times.take(count).map(iso).toArray() };
    });

    serve(app, api.runRoutine, ({ id, body }) =>
      showFiring(deps, launcher.runNow(store.get(id), body.rehearse ?? false)),
    );
    serve(app, api.listFirings, ({ id, query }) => {
      const { items, next } = history.list(store.get(id).id, query);
      return { items: items.map((row) => showFiring(deps, row)), next };
    });
    serve(app, api.getFiring, ({ id, firingId }) => showFiring(deps, history.get(id, firingId)));
    serve(app, api.listSeries, ({ id }) => ({ items: numbers.series(store.get(id).id, CHART_POINTS) }));

    serve(app, api.allowCaptured, ({ id, firingId, body }) => {
      const firing = history.get(id, firingId);
      const { captured = [] } = showFiring(deps, firing);
      control.transaction(() => {
        for (const callId of body.callIds) {
          const call = captured.find((each) => each.callId === callId);
          if (!call?.standing)
            throw new Fault('invalid', `This rehearsal has no call "${callId}" that offers a rule.`);
          const rule = { agentId: call.agentId, ...call.standing };
          if (!rules.allows(rule)) rules.add(rule);
        }
        store.announce();
      });
      return showFiring(deps, firing);
    });
  };
