import type { Device, PushSubscription } from '@otterbot/shared';
import { and, eq, gt, isNotNull, type SQL } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import { found } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import type { Database } from '../storage/database.ts';
import { devices } from './schema.ts';

const DAY_MS = 86_400_000;
/** Counted from a device's last use. */
export const SESSION_MS = 90 * DAY_MS;

type Row = typeof devices.$inferSelect;

interface Deps {
  control: Database;
  clock: Clock;
  events: Events;
}

const toDevice = ({ credential: _, subscription, ...row }: Row): Device => ({
  ...row,
  notified: subscription !== null,
});

/** The browsers that are signed in. A push subscription is part of its device, and so ends with it. */
export class Devices {
  readonly #deps: Deps;
  readonly #revokeListeners: ((id: string) => void)[] = [];
  readonly #sessionEndListeners: ((device: Device) => void)[] = [];

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  add(device: Pick<Row, 'credential' | 'name' | 'limited'>): void {
    const { control, clock, events } = this.#deps;
    const times = { createdAt: clock.now().toISOString(), expiresAt: this.#expiry() };
    control.orm
      .insert(devices)
      .values({ ...device, ...times, id: newId('device') })
      .run();
    events.emit({ type: 'changed', what: 'devices' });
  }

  /** Starts its session afresh. With no `credential` it keeps the one that it has. */
  renew(id: string, credential?: string): void {
    this.#endSession(id);
    this.#update(id, { credential, expiresAt: this.#expiry() });
  }

  /** Renews it once a day at most, and says whether it did. */
  noteUse({ id, expiresAt }: Device): boolean {
    if (Date.parse(this.#expiry()) - Date.parse(expiresAt) < DAY_MS) return false;
    try {
      this.renew(id);
      return true;
    } catch {
      // A full disk must not keep the owner out. The next request tries again.
      return false;
    }
  }

  rename(id: string, name: string): void {
    found(this.#update(id, { name }), `device "${id}"`);
  }

  subscribe(id: string, subscription: PushSubscription | null): void {
    this.#update(id, { subscription });
  }

  revoke(id: string): void {
    const { control, events } = this.#deps;
    this.#endSession(id);
    found(control.orm.delete(devices).where(eq(devices.id, id)).returning().get(), `device "${id}"`);
    for (const listener of this.#revokeListeners) listener(id);
    events.emit({ type: 'changed', what: 'devices' });
  }

  onRevoke(listener: (id: string) => void): void {
    this.#revokeListeners.push(listener);
  }

  /** By a renewal or by revoking. The listener is given the device as it was. */
  onSessionEnd(listener: (device: Device) => void): void {
    this.#sessionEndListeners.push(listener);
  }

  list(): Device[] {
    return this.#live().map(toDevice);
  }

  withCredential(credential: string): Device | undefined {
    return this.#live(eq(devices.credential, credential)).map(toDevice)[0];
  }

  subscribed(): Row[] {
    return this.#live(isNotNull(devices.subscription));
  }

  #endSession(id: string): void {
    for (const row of this.#deps.control.orm.select().from(devices).where(eq(devices.id, id)).all())
      for (const listener of this.#sessionEndListeners) listener(toDevice(row));
  }

  #live(which?: SQL): Row[] {
    const { control, clock } = this.#deps;
    const isLive = gt(devices.expiresAt, clock.now().toISOString());
    return control.orm.select().from(devices).where(and(isLive, which)).all();
  }

  #update(id: string, change: Partial<Row>): Row | undefined {
    const { control, events } = this.#deps;
    const row = control.orm.update(devices).set(change).where(eq(devices.id, id)).returning().get();
    events.emit({ type: 'changed', what: 'devices' });
    return row;
  }

  #expiry(): string {
    return new Date(this.#deps.clock.now().getTime() + SESSION_MS).toISOString();
  }
}
