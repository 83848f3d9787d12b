import type { StandingRule } from '@otterbot/shared';
import { and, eq } from 'drizzle-orm';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Clock } from '../core/clock.ts';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Database } from '../storage/database.ts';
import { standingRules } from './schema.ts';

type Scope = Pick<StandingRule, 'agentId' | 'effect' | 'target'>;

interface Deps {
  control: Database;
  audit: AuditLog;
  clock: Clock;
  events: Events;
}

/** What "Always allow" stored: one agent, one kind of effect, one target. */
export class StandingRules {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  allows({ agentId, effect, target }: Scope): boolean {
    const matches = and(
      eq(standingRules.agentId, agentId),
      eq(standingRules.effect, effect),
      eq(standingRules.target, target),
    );
    return this.#deps.control.orm.select().from(standingRules).where(matches).get() !== undefined;
  }

  list(): StandingRule[] {
    return this.#deps.control.orm.select().from(standingRules).orderBy(standingRules.createdAt).all();
  }

  add(scope: Scope): void {
    const { control, clock } = this.#deps;
    const rule = { ...scope, id: newId('rule'), createdAt: clock.now().toISOString() };
    control.transaction(() => {
      control.orm.insert(standingRules).values(rule).onConflictDoNothing().run();
      this.#record('Always allow', rule);
    });
  }

  revoke(id: string): void {
    const { control } = this.#deps;
    control.transaction(() => {
      const rule = control.orm.delete(standingRules).where(eq(standingRules.id, id)).returning().get();
      this.#record('No longer allow', found(rule, `rule "${id}"`));
    });
  }

  #record(change: string, rule: StandingRule): void {
    const summary = `${change} ${rule.effect} at ${rule.target}`;
    this.#deps.audit.append({ kind: 'change', agentId: rule.agentId, summary, payload: rule });
    this.#deps.events.emit({ type: 'changed', what: 'rules' });
  }
}
