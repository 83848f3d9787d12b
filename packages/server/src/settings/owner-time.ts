import type { Setting, SettingsStore } from './settings-store.ts';

/** Dates and times as the owner reads them. Until they choose a time zone, it is the machine's. */
export class OwnerTime {
  readonly #setting: Setting<string>;
  #cached?: {
    chosen: string | undefined;
    zone: string;
    format: Intl.DateTimeFormat;
    last?: { minute: number; text: string };
  };

  constructor(settings: SettingsStore) {
    this.#setting = settings.setting('timezone');
  }

  get zone(): string {
    return this.#current().zone;
  }

  set zone(zone: string) {
    this.#setting.set(zone);
  }

  /** "2027-01-02" */
  day(date: Date): string {
    return this.#format(date).slice(0, 10);
  }

  /** "Sat 2027-01-02 18:00 Europe/Berlin" */
  stamp(date: Date): string {
    const local = this.#format(date);
    const weekday = new Date(local.slice(0, 10)).toUTCString().slice(0, 3);
    return `${weekday} ${local} ${this.zone}`;
  }

  #format(date: Date): string {
    // Each step asks several times, and formatting is slow.
    const current = this.#current();
    const minute = Math.floor(date.getTime() / 60_000);
    if (current.last?.minute !== minute) current.last = { minute, text: current.format.format(date) };
    return current.last.text;
  }

  #current() {
    const chosen = this.#setting.get();
    if (this.#cached && this.#cached.chosen === chosen) return this.#cached;
    // Swedish writes dates in ISO order.
    const format = new Intl.DateTimeFormat('sv-SE', {
      dateStyle: 'short',
      timeStyle: 'short',
      timeZone: chosen,
    });
    this.#cached = { chosen, format, zone: chosen ?? format.resolvedOptions().timeZone };
    return this.#cached;
  }
}
