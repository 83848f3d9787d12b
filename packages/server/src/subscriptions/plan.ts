import type { ModelList, Subscription, SubscriptionName } from '@otterbot/shared';
import type { AuditLog } from '../audit/audit-log.ts';
import { Fault } from '../core/errors.ts';
import { Slots } from '../core/slots.ts';
import type { Model } from '../providers/model.ts';
import type { ModelSource } from '../providers/registry.ts';
import type { Setting } from '../settings/settings-store.ts';
import { PLANS } from './catalogue.ts';
import { planModel } from './plan-model.ts';
import { type LimitDeps, UsageLimit } from './usage-limit.ts';
import { LimitReached, refusal, type Vendor } from './vendor.ts';

export type PlanDeps = LimitDeps & { audit: AuditLog };

const INSPECT_MS = 60_000;

/** One of the owner's subscriptions. Nothing reaches its vendor until the owner has connected it. */
export class Plan implements ModelSource {
  readonly limit: UsageLimit;
  readonly #deps: PlanDeps;
  readonly #name: SubscriptionName;
  readonly #connection: Setting<{ account?: string }>;
  readonly #models = new Map<string, Promise<Model>>();
  readonly #load: () => Promise<Vendor>;
  #loaded?: Promise<{ vendor: Vendor; slots: Slots }>;

  constructor(deps: PlanDeps, name: SubscriptionName, load: () => Promise<Vendor>) {
    this.#deps = deps;
    this.#name = name;
    this.#load = load;
    this.#connection = deps.settings.setting(`subscription:${name}`);
    this.limit = new UsageLimit(deps, name);
  }

  describe(): Subscription {
    const connection = this.#connection.get();
    return {
      ...PLANS[this.#name],
      ...connection,
      name: this.#name,
      connected: connection !== undefined,
      limitedUntil: this.limit.until?.toISOString(),
    };
  }

  connect(account: string | undefined): void {
    this.#change({ account }, `Connected the ${PLANS[this.#name].label}, with consent to background use`);
  }

  disconnect(): void {
    if (this.#connection.get()) this.#change(undefined, `Disconnected the ${PLANS[this.#name].label}`);
  }

  async inspect(): ReturnType<Vendor['inspect']> {
    const { vendor } = await this.#vendor();
    return vendor.inspect(AbortSignal.timeout(INSPECT_MS)).catch((error) => {
      if (error instanceof Fault) throw error;
      throw new Fault('provider', `Your ${PLANS[this.#name].label} cannot be reached: ${error.message}`);
    });
  }

  async list(): Promise<ModelList> {
    this.#requireConnection();
    return this.inspect();
  }

  model(modelId: string): Promise<Model> {
    const model =
      this.#models.get(modelId) ??
      this.#vendor().then(({ vendor, slots }) =>
        planModel(modelId, {
          wire: vendor.wire,
          slots,
          clock: this.#deps.clock,
          relay: (body, signal) => this.#withinLimit(modelId, () => vendor.relay(body, signal)),
        }),
      );
    this.#models.set(modelId, model);
    return model;
  }

  async *#withinLimit(
    modelId: string,
    relay: () => ReturnType<Vendor['relay']>,
  ): ReturnType<Vendor['relay']> {
    this.#requireConnection();
    this.limit.throwIfHeld(modelId);
    try {
      yield* relay();
    } catch (error) {
      throw error instanceof LimitReached ? this.limit.reached(modelId, error.resetsAt) : error;
    }
    this.limit.answered();
  }

  #vendor() {
    this.#loaded ??= this.#load().then((vendor) => ({ vendor, slots: new Slots(vendor.concurrency) }));
    return this.#loaded;
  }

  #requireConnection(): void {
    if (this.#connection.get()) return;
    throw refusal(
      `Your ${PLANS[this.#name].label} is not connected. Connect it in Settings, or run \`otterbot subscriptions connect ${this.#name}\`.`,
    );
  }

  #change(connection: { account?: string } | undefined, summary: string): void {
    const { control, audit } = this.#deps;
    control.transaction(() => {
      this.#connection.set(connection);
      audit.append({ kind: 'change', summary });
      this.limit.end();
    });
  }
}
