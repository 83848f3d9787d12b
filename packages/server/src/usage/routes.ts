import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import type { UsageLedger } from './usage-ledger.ts';

export const usageRoutes =
  (usage: UsageLedger): Routes =>
  (app) =>
    serve(app, api.getUsage, ({ query }) => usage.report(query));
