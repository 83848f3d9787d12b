import type { SubscriptionName } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import { ModelFailure } from '../providers/failure.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Setting, SettingsStore } from '../settings/settings-store.ts';
import type { Database } from '../storage/database.ts';
import { PLANS, SETTINGS_PATH } from './catalogue.ts';

export interface LimitDeps {
  control: Database;
  settings: SettingsStore;
  notices: NoticeBoard;
  inbox: Inbox;
  events: Events;
  time: OwnerTime;
  clock: Clock;
}

/** From the first refusal to the next reply. It has one notice, however often work tries meanwhile. */
interface Spell {
  noticeKey: string;
  /** By model, since a plan may have a limit for each. */
  until: Record<string, number>;
}

const UNKNOWN_RESET_MS = 15 * 60_000;

/** What is known of one plan's usage limit. */
export class UsageLimit {
  readonly #deps: LimitDeps;
  readonly #name: SubscriptionName;
  readonly #spell: Setting<Spell>;

  constructor(deps: LimitDeps, name: SubscriptionName) {
    this.#deps = deps;
    this.#name = name;
    this.#spell = deps.settings.setting(`usage-limit:${name}`);
  }

  get until(): Date | undefined {
    const times = this.#holds().map(([, time]) => time);
    return times.length > 0 ? new Date(Math.max(...times)) : undefined;
  }

  /** Spares the vendor a request that it would refuse. */
  throwIfHeld(model: string): void {
    const hold = this.#holds().find(([held]) => held === model);
    if (hold) throw this.#failure(new Date(hold[1]));
  }

  /** Gives the failure that makes a run wait. */
  reached(model: string, resetsAt: Date | undefined): ModelFailure {
    const { control, clock, notices, events, time } = this.#deps;
    const { label, usageUrl } = PLANS[this.#name];
    // A reset in the past means that the clocks differ, and would have the run try again without pause.
    const isKnown = resetsAt !== undefined && resetsAt > clock.now();
    const until = isKnown ? resetsAt : new Date(clock.now().getTime() + UNKNOWN_RESET_MS);
    const { noticeKey = newId('limit'), until: others } = this.#spell.get() ?? {};
    const when = isKnown ? `goes on at ${time.stamp(until)}` : 'tries again every 15 minutes';
    control.transaction(() => {
      this.#spell.set({ noticeKey, until: { ...others, [model]: until.getTime() } });
      notices.post(noticeKey, {
        tone: 'news',
        link: SETTINGS_PATH,
        title: `Your ${label} is at its usage limit`,
        text: `Work on it waits, and ${when}. See your usage at ${usageUrl}`,
      });
      events.emit({ type: 'changed', what: 'providers' });
    });
    return this.#failure(until);
  }

  answered(): void {
    if (this.#spell.get() && this.#holds().length === 0) this.end();
  }

  /** Has waiting work try now. If it is refused again, that is the same spell. */
  lift(): void {
    const spell = this.#spell.get();
    this.#change(spell && { ...spell, until: {} });
  }

  end(): void {
    const spell = this.#spell.get();
    if (spell) this.#deps.notices.withdraw(spell.noticeKey);
    this.#change(undefined);
  }

  #change(spell: Spell | undefined): void {
    const { control, inbox, events } = this.#deps;
    control.transaction(() => {
      this.#spell.set(spell);
      inbox.wakeAll('limit');
      events.emit({ type: 'changed', what: 'providers' });
    });
  }

  #holds(): [model: string, until: number][] {
    const now = this.#deps.clock.now().getTime();
    return Object.entries(this.#spell.get()?.until ?? {}).filter(([, time]) => time > now);
  }

  #failure(until: Date): ModelFailure {
    const message = `Your ${PLANS[this.#name].label} is at its usage limit. Waiting until ${this.#deps.time.stamp(until)}`;
    return new ModelFailure(message, { type: 'wait', until });
  }
}
