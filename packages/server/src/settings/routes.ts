import { api, type DailyBudget } from '@otterbot/shared';
import type { Events } from '../core/events.ts';
import { type Routes, serve } from '../core/route.ts';
import type { OwnerTime } from './owner-time.ts';

export const settingsRoutes =
  ({ time, budgets, events }: { time: OwnerTime; budgets: { daily: DailyBudget }; events: Events }): Routes =>
  (app) => {
    const settings = () => ({ timezone: time.zone, budget: budgets.daily });
    serve(app, api.getSettings, settings);
    serve(app, api.updateSettings, ({ body }) => {
      if (body.timezone) time.zone = body.timezone;
      if (body.budget) budgets.daily = { ...budgets.daily, ...body.budget };
      events.emit({ type: 'changed', what: 'settings' });
      return settings();
    });
  };
