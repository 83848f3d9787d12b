import { type Agent, DailyBudget } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';

import type { RunRow } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Setting, SettingsStore } from '../settings/settings-store.ts';
import type { Database } from '../storage/database.ts';
import { type Account, accountsOf, keyOf, type Spender } from './accounts.ts';
import { type Amount, type CallSize, fitCall, inWords } from './budget.ts';
import type { UsageLedger } from './usage-ledger.ts';

interface Deps {
  control: Database;
  usage: UsageLedger;
  approvals: ApprovalStore;
  profiles: ProfileStore;
  settings: SettingsStore;

  time: OwnerTime;
  clock: Clock;
}

/** `busy`: calls in flight hold the room, and will give most of it back. */
export type Allowance = { outputTokens: number } | 'busy' | 'over';

const DEFAULT_DAILY = DailyBudget.parse({});
const DAY_CHECK_MS = 60_000;

/** Holds every model call to its caps. A cap that is reached has one card, and all its work waits behind that. */
export class Budgets {
  readonly #deps: Deps;
  readonly #daily: Setting<DailyBudget>;
  readonly #closing = new AbortController();
  #isWatchingDay = false;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#daily = deps.settings.setting('daily-budget');
  }

  /** What all bots together may use in a day. */
  get daily(): DailyBudget {
    return this.#daily.get() ?? DEFAULT_DAILY;
  }

  set daily(budget: DailyBudget) {
    this.#daily.set(budget);
    this.reconsider();
  }

  isHeld(run: RunRow): boolean {
    const pending = this.#deps.approvals.pendingBudgets();
    if (pending.length === 0) return false;
    const keys = accountsOf(run, this.#today()).map(keyOf);
    return pending.some(({ fingerprint }) => keys.includes(fingerprint ?? ''));
  }

  /** How many tokens a call may write. If a run's call is over a cap and not optional, a card offers a higher one. */
  allow(spender: Spender, agent: Agent, call: CallSize, isOptional = false): Allowance {
    let outputTokens = call.maxOutputTokens;
    for (const account of accountsOf(spender, this.#today())) {
      const spent = this.#deps.usage.balance(account);
      const fitUnder = (cap: Amount) =>
        fitCall({ tokens: cap.tokens - spent.tokens, dollars: cap.dollars - spent.dollars }, call);
      const fitsWhole = (fit: ReturnType<typeof fitCall>) =>
        'outputTokens' in fit && fit.outputTokens === call.maxOutputTokens;
      const limit = this.#limitOf(account, spender, agent);
      if (fitsWhole(fitUnder(limit))) continue;

      const cap = this.#raised(account, limit);
      const fit = fitUnder(cap);
      if (!fitsWhole(fit) && spent.inFlight > 0) return 'busy';
      if ('over' in fit) {
        if (!isOptional && 'id' in spender)
          this.#ask(spender, agent, account, { unit: fit.over, limit, cap, spent, call });
        return 'over';
      }
      outputTokens = Math.min(outputTokens, fit.outputTokens);
    }
    return { outputTokens };
  }

  /** After a limit has changed: the waiting runs look again, and raise new cards if they still do not fit. */
  reconsider(): void {
    const { control, approvals } = this.#deps;
    control.transaction(() => approvals.withdraw(approvals.pendingBudgets()));
  }

  /** Lets work that waits at a daily cap go on once the day is over. */
  watchDay(): void {
    if (this.#isWatchingDay) return;
    this.#isWatchingDay = true;
    // A failure leaves the cards as they are, for the owner to decide.
    this.#withdrawPastDays().catch(() => {
      this.#isWatchingDay = false;
    });
  }

  close(): void {
    this.#closing.abort();
  }

  async #withdrawPastDays(): Promise<void> {
    const { control, approvals, clock } = this.#deps;
    for (;;) {
      const daily = approvals
        .pendingBudgets()
        .filter(({ fingerprint }) => /^\S*day /.test(fingerprint ?? ''));
      if (daily.length === 0) break;
      const past = daily.filter(({ fingerprint }) => fingerprint?.split(' ')[1] !== this.#today());
      if (past.length > 0) control.transaction(() => approvals.withdraw(past));
      await clock.sleep(DAY_CHECK_MS, this.#closing.signal);
    }
    this.#isWatchingDay = false;
  }

  #limitOf({ kind }: Account, spender: Spender, agent: Agent): Amount {
    if (kind === 'day' || kind === 'agent-day') {
      const { tokensPerDay, dollarsPerDay } = kind === 'day' ? this.daily : agent.limits;
      return { tokens: tokensPerDay, dollars: dollarsPerDay };
    }
    const isAnothers = kind === 'request' && 'id' in spender && spender.payerId !== agent.id;
    const { limits } = (isAnothers && this.#deps.profiles.find(spender.payerId)) || agent;
    return { tokens: limits.tokensPerRun, dollars: limits.dollarsPerRun };
  }

  #raised(account: Account, limit: Amount): Amount {
    const raises = this.#deps.approvals
      .budgetCards(keyOf(account))
      .filter(({ status }) => status === 'committed')
      .map(({ args }) => args as Partial<Amount>);
    return {
      tokens: Math.max(limit.tokens, ...raises.map(({ tokens }) => tokens ?? 0)),
      dollars: Math.max(limit.dollars, ...raises.map(({ dollars }) => dollars ?? 0)),
    };
  }

  #ask(
    run: RunRow,
    agent: Agent,
    account: Account,
    {
      unit,
      limit,
      cap,
      spent,
      call,
    }: { unit: keyof Amount; limit: Amount; cap: Amount; spent: Amount; call: CallSize },
  ): void {
    const { approvals } = this.#deps;
    const cards = approvals.budgetCards(keyOf(account));
    if (cards.some(({ status }) => status === 'pending')) return;
    const isDaily = 'day' in account;
    const name = {
      request: "this request's budget",
      run: `${agent.name}'s budget for this task`,
      'agent-day': `${agent.name}'s budget for today`,
      day: "all bots' budget for today",
    }[account.kind];
    // A no to a daily cap ends the work that was waiting. What is asked for afterwards may ask again.
    if (
      cards.some(
        (card) => card.status === 'cancelled' && (!isDaily || (card.decidedAt ?? '') > run.createdAt),
      )
    ) {
      throw new Fault(
        'forbidden',
        `The run reached ${name} of ${inWords(cap, unit)}, which the owner did not raise.`,
      );
    }
    // As much again, and at least enough for this call.
    const next = {
      tokens: Math.max(
        cap.tokens + limit.tokens,
        spent.tokens + call.inputTokens + Math.min(call.maxOutputTokens, 2000),
      ),
      dollars: Math.max(cap.dollars + limit.dollars, spent.dollars + (call.cost(2000) ?? 0)),
    };
    approvals.raise(run, {
      kind: 'budget',
      tool: 'budget',
      fingerprint: keyOf(account),
      args: { [unit]: next[unit] },
      title: `Raise ${name} to ${inWords(next, unit)}`,
      fields: [
        { label: 'Task', text: run.request },
        {
          label: 'Used',
          text: `${inWords(spent, unit)} of ${inWords(cap, unit)}, and the next step does not fit`,
        },
      ],
    });
    if (isDaily) this.watchDay();
  }

  #today(): string {
    return this.#deps.time.day(this.#deps.clock.now());
  }
}
