import { BUS_CHANNEL, type BusMessage, CHANNEL_SERVICES } from '@otterbot/shared';
import type { Logger } from 'pino';
import type { Bus } from '../bus/bus.ts';
import type { Clock } from '../core/clock.ts';
import { clip } from '../core/text.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { ChannelStore } from './channel-store.ts';
import { SETTINGS_PATH } from './link.ts';
import type { Outbox, OutboxRow } from './outbox.ts';

export interface CarrierDeps {
  bus: Bus;
  store: ChannelStore;
  outbox: Outbox;
  secrets: SecretsStore;
  notices: NoticeBoard;
  clock: Clock;
  log: Logger;
}

const ECHO_WAIT_MS = 15_000;
const EXCERPT_CHARS = 500;

/**
 * The `discord` transport. A message is posted, and arrives when Discord hands the bot's own post back.
 * The post only says which message arrives: its text is the stored one, so nothing on Discord can change it.
 */
export class BusCarrier {
  readonly #deps: CarrierDeps;
  readonly #closing: AbortSignal;

  constructor(deps: CarrierDeps, closing: AbortSignal) {
    this.#deps = deps;
    this.#closing = closing;
  }

  carry({ id, kind, from, to, text }: BusMessage): boolean {
    const { store, outbox, secrets, notices } = this.#deps;
    // A channel takes about a message a second, and these would hold up those that a bot waits for.
    if (kind === 'tool') return false;
    const place = store.find('discord')?.named[BUS_CHANNEL];
    if (!place) {
      notices.post('bus without a channel', {
        tone: 'trouble',
        title: 'The bus has no Discord channel',
        text: `Messages between bots go locally for now. Set up Discord, then mention the bot in a channel with "!name ${BUS_CHANNEL}".`,
        link: SETTINGS_PATH,
      });
      return false;
    }
    const heading = `**${from ?? 'owner'} → ${to ?? 'owner'}** · ${kind} · \`${id}\`\n`;
    const whole = secrets.redact(text).toWellFormed();
    const part =
      heading.length + whole.length <= CHANNEL_SERVICES.discord.textChars
        ? { text: heading + whole }
        : { text: heading + clip(whole, EXCERPT_CHARS), file: { name: `${id}.md`, text: whole } };
    outbox.add({ service: 'discord', place }, { key: id }, [part]);
    return true;
  }

  echo(text: string): void {
    const id = /^.* · `(bus_\w+)`$/.exec(text.split('\n', 1)[0] ?? '')?.[1];
    if (id) this.#deps.bus.arrive(id);
  }

  /** Work must not hang on Discord: a message also arrives if its echo is lost, or if it goes undelivered. */
  watch({ key, status }: OutboxRow): void {
    if (!key.startsWith('bus_') || status === 'waiting') return;
    const { bus, clock, log } = this.#deps;
    clock
      .sleep(status === 'sent' ? ECHO_WAIT_MS : 0, this.#closing)
      .then(() => bus.arrive(key))
      .catch((err) => this.#closing.aborted || log.error({ err }, 'could not deliver a message of the bus'));
  }

  /** Delivers those whose echo can no longer come. */
  settle(): void {
    const { bus, outbox } = this.#deps;
    for (const id of bus.inTransit()) if (outbox.find('discord', id)?.status !== 'waiting') bus.arrive(id);
  }
}
