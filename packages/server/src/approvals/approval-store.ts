import { Approval, type Decision, type PageQuery } from '@otterbot/shared';
import { and, desc, eq, gt, isNull, like, or, type SQL, sql } from 'drizzle-orm';
import type { AuditLog } from '../audit/audit-log.ts';
import { DIRECT, isDirect } from '../conversations/kinds.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { Marks } from '../leaks/marks.ts';
import type { Database, Orm } from '../storage/database.ts';
import { beforeCursor, ifGiven, listed, toPage, withoutNulls } from '../storage/rows.ts';
import { approvals, type Card } from './schema.ts';
import type { StandingRules } from './standing-rules.ts';

export type StoredApproval = Approval & { seq: number; fingerprint?: string };
export type NewApproval = Card & Pick<StoredApproval, 'kind' | 'tool' | 'callId' | 'fingerprint'>;
type Filter = Partial<Pick<Approval, 'status' | 'agentId' | 'conversationId'> & { rootRunId: string }>;

interface Deps {
  control: Database;
  inbox: Inbox;
  runs: RunStore;
  rules: StandingRules;
  marks: Marks;
  audit: AuditLog;
  clock: Clock;
  events: Events;
}

/** Each direct call is a run of its own, so a Commit passes between them, for this long. */
const DIRECT_COMMIT_MS = 3_600_000;

const pending = eq(approvals.status, 'pending');
const isBudget = sql`${approvals.kind} = 'budget'`;
const ofRun = eq(approvals.runId, sql.placeholder('runId'));

const statements = (orm: Orm) => ({
  forCall: orm
    .select()
    .from(approvals)
    .where(eq(approvals.callId, sql.placeholder('callId')))
    .prepare(),
  pending: orm
    .select({ id: approvals.id, kind: approvals.kind, callId: approvals.callId })
    .from(approvals)
    .where(and(ofRun, pending))
    .prepare(),
  budget: orm
    .select()
    .from(approvals)
    .where(and(isBudget, eq(approvals.fingerprint, sql.placeholder('account'))))
    .prepare(),
  pendingBudgets: orm
    .select({ id: approvals.id, fingerprint: approvals.fingerprint })
    .from(approvals)
    .where(and(pending, isBudget))
    .prepare(),
});

/** Cards. One waits for as long as it takes, and is decided once. */
export class ApprovalStore {
  readonly #deps: Deps;
  readonly #raiseListeners: ((id: string) => void)[] = [];

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The listener is called inside the transaction that raises a card. */
  onRaise(listener: (id: string) => void): void {
    this.#raiseListeners.push(listener);
  }

  raise(run: RunRow, { kind, tool, callId, fingerprint, ...card }: NewApproval): void {
    const { control, audit, clock } = this.#deps;
    const about = { agentId: run.agentId, runId: run.id, callId, tool };
    const row = { ...about, id: newId('card'), kind, conversationId: run.conversationId, fingerprint, card };
    control.transaction(() => {
      const values = { ...row, status: 'pending' as const, createdAt: clock.now().toISOString() };
      this.#announce(control.orm.insert(approvals).values(values).returning().get());
      audit.append({ ...about, kind: 'card', summary: card.title, payload: card.args });
      for (const listener of this.#raiseListeners) listener(row.id);
    });
  }

  decide(id: string, { decision, reason, always, forRun }: Decision): StoredApproval {
    const { control, audit, rules, marks, runs, inbox } = this.#deps;
    return control.transaction(() => {
      const { status, standing, siteForRun, agentId, runId, callId, tool, title, fingerprint } = this.get(id);
      if (status !== 'pending') throw new Fault('conflict', `This card is already ${status}.`);
      if (always && !(standing && decision === 'commit')) {
        throw new Fault('invalid', '"Always allow" goes only with Commit, on a card that offers it.');
      }
      if (forRun && !(siteForRun && decision === 'commit')) {
        throw new Fault('invalid', '"Allow for this run" goes only with Commit, on a card that offers it.');
      }
      this.#close(
        eq(approvals.id, id),
        decision === 'commit' ? 'committed' : 'cancelled',
        reason?.trim() || undefined,
      );
      const allowed = forRun ? `, and allowed ${siteForRun} for the run` : '';
      const summary = `${decision === 'commit' ? 'Committed' : 'Cancelled'}${allowed}: ${title}`;
      audit.append({
        kind: 'decision',
        agentId,
        runId,
        callId,
        tool,
        summary,
        payload: { decision, reason, fingerprint },
      });
      if (always && standing) rules.add({ agentId, ...standing });
      if (forRun && siteForRun) marks.allowSites({ id: runs.get(runId).rootRunId, agentId }, [siteForRun]);
      inbox.wake(runId);
      return this.get(id);
    });
  }

  /** Takes back pending cards that no longer apply. */
  withdraw(cards: { id: string }[]): void {
    for (const { id } of cards) this.#close(eq(approvals.id, id), 'void');
  }

  /** Voids every pending card. A Commit that has not been used stays on record, and covers nothing any more. */
  voidUnused(reason: string): void {
    this.#close(pending, 'void', reason);
    const unused = and(
      eq(approvals.kind, 'action'),
      eq(approvals.status, 'committed'),
      isNull(approvals.spentAt),
    );
    this.#deps.control.orm.update(approvals).set({ fingerprint: null }).where(unused).run();
  }

  find(id: string): StoredApproval | undefined {
    const row = this.#deps.control.orm.select().from(approvals).where(eq(approvals.id, id)).get();
    return row && toApproval(row);
  }

  get(id: string): StoredApproval {
    return found(this.find(id), `card "${id}"`);
  }

  forCall(callId: string): StoredApproval | undefined {
    const row = this.#statements.forCall.get({ callId });
    return row && toApproval(row);
  }

  /** A Commit for this very effect that no call has used. */
  unspent(run: RunRow, fingerprint: string): { id: string } | undefined {
    const { control, clock } = this.#deps;
    const since = new Date(clock.now().getTime() - DIRECT_COMMIT_MS).toISOString();
    const direct = and(like(approvals.conversationId, `${DIRECT}%`), gt(approvals.decidedAt, since));
    const matches = and(
      eq(approvals.status, 'committed'),
      eq(approvals.agentId, run.agentId),
      eq(approvals.fingerprint, fingerprint),
      isNull(approvals.spentAt),
      or(eq(approvals.runId, run.id), isDirect(run.conversationId) ? direct : undefined),
    );
    return control.orm.select({ id: approvals.id }).from(approvals).where(matches).get();
  }

  /** False if it had been used. */
  spend(id: string): boolean {
    const { control, clock } = this.#deps;
    const unused = and(eq(approvals.id, id), isNull(approvals.spentAt));
    return (
      control.orm.update(approvals).set({ spentAt: clock.now().toISOString() }).where(unused).run().changes >
      0
    );
  }

  pendingFor(runId: string) {
    return this.#statements.pending.all({ runId });
  }

  /** A budget card's fingerprint is the key of the account whose cap it raises. */
  budgetCards(account: string): StoredApproval[] {
    return this.#statements.budget.all({ account }).map(toApproval);
  }

  pendingBudgets() {
    return this.#statements.pendingBudgets.all();
  }

  /** Oldest first. */
  ofRuns(runIds: string[]): StoredApproval[] {
    const ofAny = sql`${approvals.runId} in (${listed(runIds)})`;
    return this.#deps.control.orm
      .select()
      .from(approvals)
      .where(ofAny)
      .orderBy(approvals.seq)
      .all()
      .map(toApproval);
  }

  list({ cursor, limit, status, agentId, conversationId, rootRunId }: PageQuery & Filter) {
    const filters = [
      ifGiven(approvals.status, status),
      ifGiven(approvals.agentId, agentId),
      ifGiven(approvals.conversationId, conversationId),
      rootRunId === undefined
        ? undefined
        : sql`(select root_run_id from runs where runs.id = ${approvals.runId}) = ${rootRunId}`,
    ];
    const rows = this.#deps.control.orm
      .select()
      .from(approvals)
      .where(and(beforeCursor(approvals.seq, cursor), ...filters))
      .orderBy(desc(approvals.seq))
      .limit(limit + 1)
      .all();
    return toPage(rows.map(toApproval), limit);
  }

  #close(which: SQL, status: Approval['status'], reason?: string): void {
    const { control, clock, inbox } = this.#deps;
    const change = { status, reason, decidedAt: clock.now().toISOString() };
    for (const row of control.orm
      .update(approvals)
      .set(change)
      .where(and(which, pending))
      .returning()
      .all()) {
      this.#announce(row);
      if (row.kind === 'budget') inbox.wakeAll('budget');
    }
  }

  #announce(row: typeof approvals.$inferSelect): void {
    this.#deps.events.emit({ type: 'approval', approval: Approval.parse(toApproval(row)) });
  }

  get #statements() {
    return this.#deps.control.prepared(statements);
  }
}

function toApproval({ card, ...row }: typeof approvals.$inferSelect): StoredApproval {
  return { ...withoutNulls(row), ...card };
}
