import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import type { Setting, SettingsStore } from '../settings/settings-store.ts';

function originOf(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `https://${text.trim()}`);
  if (url?.protocol !== 'https:')
    throw new Fault('invalid', 'The public address must be HTTPS, such as https://otter.example.com.');
  if (url.href !== `${url.origin}/`)
    throw new Fault('invalid', `OtterBot needs a host of its own, with nothing after it: ${url.origin}`);
  return url.origin;
}

/** The origin at which the owner's HTTPS proxy or tunnel shows the server. */
export class PublicUrl {
  readonly #setting: Setting<string>;
  readonly #events: Events;

  constructor({ settings, events }: { settings: SettingsStore; events: Events }) {
    this.#setting = settings.setting('publicUrl');
    this.#events = events;
  }

  get(): string | undefined {
    return this.#setting.get();
  }

  set(url: string | null): void {
    this.#setting.set(url === null ? undefined : originOf(url));
    this.#events.emit({ type: 'changed', what: 'devices' });
  }
}
