import { api } from '@otterbot/shared';
import type { Events } from '../core/events.ts';
import { type Routes, serve } from '../core/route.ts';
import type { OwnerTime } from './owner-time.ts';

export const settingsRoutes =
  ({ time, events }: { time: OwnerTime; events: Events }): Routes =>
  (app) => {
    serve(app, api.getSettings, () => ({ timezone: time.zone }));
    serve(app, api.updateSettings, ({ body }) => {
      if (body.timezone) time.zone = body.timezone;
      events.emit({ type: 'changed', what: 'settings' });
      return { timezone: time.zone };
    });
  };
