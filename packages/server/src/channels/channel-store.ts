import { randomInt } from 'node:crypto';
import {
  BUS_CHANNEL,
  CHANNEL_SERVICES,
  type ChannelChange,
  type ChannelInput,
  type ChannelService,
  PAIRING_MINUTES,
} from '@otterbot/shared';
import { eq } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { hashOf } from '../core/ids.ts';
import { type SecretsStore, SHARED } from '../secrets/secrets-store.ts';
import type { Database } from '../storage/database.ts';
import { type WithoutNulls, withoutNulls } from '../storage/rows.ts';
import {
  channelHeard,
  channelOutbox,
  channelRequests,
  channels,
  channelThreads,
  type Owner,
} from './schema.ts';

export type ChannelRow = WithoutNulls<typeof channels.$inferSelect>;
export type PairedChannel = ChannelRow & { owner: Owner };

export interface Address {
  service: ChannelService;
  place: string;
}

export interface StoreDeps {
  control: Database;
  secrets: SecretsStore;
  clock: Clock;
  events: Events;
}

const TOKENS = ['token', 'appToken'] as const;
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';
const CODE_LENGTH = 12;

/** Letter case, dashes and what comes before the code, such as Telegram's "/start", do not matter. */
const hashOfCode = (text: string) => hashOf(text.replace(/\W/g, '').toUpperCase().slice(-CODE_LENGTH));

/** The chat apps that are set up, and whom each belongs to. */
export class ChannelStore {
  readonly #deps: StoreDeps;
  #rows?: ChannelRow[];
  #onChatsForgotten?: () => void;

  constructor(deps: StoreDeps) {
    this.#deps = deps;
  }

  /** The listener joins the transaction that drops a service's threads and unsent messages. */
  onChatsForgotten(listener: () => void): void {
    this.#onChatsForgotten = listener;
  }

  all(): ChannelRow[] {
    const { orm, sqlite } = this.#deps.control;
    const rows = this.#rows ?? orm.select().from(channels).orderBy(channels.service).all().map(withoutNulls);
    // What is read inside a transaction may yet be undone.
    if (!sqlite.inTransaction) this.#rows = rows;
    return rows;
  }

  paired(): PairedChannel[] {
    return this.all().filter((row): row is PairedChannel => row.owner !== undefined);
  }

  find(service: string): ChannelRow | undefined {
    return this.all().find((row) => row.service === service);
  }

  get(service: string): ChannelRow {
    const row = this.find(service);
    if (!row) throw new Fault('not_found', `No chat app named "${service}" is set up.`);
    return row;
  }

  /** Where bots may post, by name. */
  named(): Map<string, Address> {
    const entries = this.all().flatMap(({ service, named }) =>
      Object.entries(named).map(([name, place]) => [name, { service, place }] as const),
    );
    return new Map(entries.filter(([name]) => name !== BUS_CHANNEL));
  }

  inputOf(service: ChannelService): ChannelInput {
    const [token = '', appToken] = TOKENS.map((name) =>
      this.#deps.secrets.credential(SHARED, `channel:${service}:${name}`),
    );
    return { token, appToken, apiUrl: this.get(service).apiUrl };
  }

  put(service: ChannelService, input: ChannelInput): void {
    const { label, appTokenPrefix } = CHANNEL_SERVICES[service];
    if (appTokenPrefix && !input.appToken?.startsWith(appTokenPrefix))
      throw new Fault('invalid', `${label} also needs the app token, which starts with ${appTokenPrefix}.`);
    const { control, secrets } = this.#deps;
    const set = { apiUrl: input.apiUrl?.replace(/\/+$/, '') ?? null };
    this.#change(() => {
      for (const name of TOKENS)
        if (input[name]) secrets.putCredential(SHARED, `channel:${service}:${name}`, input[name]);
      const insert = control.orm.insert(channels).values({ service, named: {}, ...set });
      insert.onConflictDoUpdate({ target: channels.service, set }).run();
    });
  }

  update(service: ChannelService, change: ChannelChange): void {
    for (const name of Object.keys(change.named ?? {})) {
      const holder = name === BUS_CHANNEL ? 'discord' : (this.named().get(name)?.service ?? service);
      if (holder !== service)
        throw new Fault(
          'conflict',
          `The name "${name}" is for a channel in ${CHANNEL_SERVICES[holder].label}.`,
        );
    }
    this.#set(service, { service, ...change });
  }

  remove(service: ChannelService): void {
    const { control, secrets } = this.#deps;
    this.#change(() => {
      for (const name of TOKENS) secrets.remove(SHARED, 'credential', `channel:${service}:${name}`);
      control.orm.delete(channels).where(eq(channels.service, service)).run();
      this.#forgetChats(service);
    });
  }

  startPairing(service: ChannelService) {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(
      '',
    );
    const expiresAt = new Date(this.#deps.clock.now().getTime() + PAIRING_MINUTES * 60_000).toISOString();
    this.#set(service, { pairing: { hash: hashOfCode(code), expiresAt } });
    return { code: code.replace(/.{4}(?!$)/g, '$&-'), expiresAt };
  }

  /** If the text is the code, uses it up and makes its sender the owner. */
  pair(service: ChannelService, text: string, sender: Omit<Owner, 'pairedAt'>): boolean {
    const { pairing, owner } = this.get(service);
    const pairedAt = this.#deps.clock.now().toISOString();
    if (!pairing || pairing.expiresAt < pairedAt || pairing.hash !== hashOfCode(text)) return false;
    this.#change(() => {
      // Nothing more may go to the account that was paired before.
      if (owner?.id !== sender.id || owner.place !== sender.place) this.#forgetChats(service);
      this.#set(service, { pairing: null, owner: { ...sender, pairedAt } });
    });
    return true;
  }

  #forgetChats(service: ChannelService): void {
    for (const table of [channelThreads, channelRequests, channelHeard, channelOutbox])
      this.#deps.control.orm.delete(table).where(eq(table.service, service)).run();
    this.#onChatsForgotten?.();
  }

  #set(service: ChannelService, change: Partial<typeof channels.$inferInsert>): void {
    this.#change(() =>
      this.#deps.control.orm.update(channels).set(change).where(eq(channels.service, service)).run(),
    );
  }

  #change(work: () => void): void {
    this.#deps.control.transaction(() => {
      work();
      this.#rows = undefined;
      this.#deps.events.emit({ type: 'changed', what: 'channels' });
    });
  }
}
