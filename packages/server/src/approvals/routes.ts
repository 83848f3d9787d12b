import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import type { ApprovalStore } from './approval-store.ts';
import type { StandingRules } from './standing-rules.ts';

export const approvalRoutes =
  ({ approvals, rules }: { approvals: ApprovalStore; rules: StandingRules }): Routes =>
  (app) => {
    serve(app, api.listApprovals, ({ query }) => approvals.list(query));
    serve(app, api.getApproval, ({ id }) => approvals.get(id));
    serve(app, api.decideApproval, ({ id, body }) => approvals.decide(id, body));
    serve(app, api.listRules, () => ({ items: rules.list() }));
    serve(app, api.revokeRule, ({ id }) => rules.revoke(id));
  };
