import type { ChannelService } from '@otterbot/shared';
import { type Clock, msUntil } from '../core/clock.ts';
import { hashOf } from '../core/ids.ts';
import type { BlobStore } from '../storage/blob-store.ts';
import type { Adapter, Outgoing, Trouble } from './adapter.ts';
import type { Outbox, OutboxRow } from './outbox.ts';
import type { Part } from './schema.ts';

export interface SenderDeps {
  outbox: Outbox;
  blobs: BlobStore;
  clock: Clock;
}

export const MAY_HAVE_ARRIVED = 'It may have arrived';

const RETRY_SECONDS = [1, 2, 15, 60, 300];
const LONGEST_RETRY_MS = 3_600_000;
const SHOWN_AFTER_ATTEMPTS = 3;
const GIVEN_UP_AFTER_MS = 24 * 3_600_000;
const NONCE_CHARS = 25;

/** Starts the key of a line that tells of a message in doubt. It is the one thing that may show twice. */
export const DOUBT_KEY = 'doubt ';

/** What becomes of a message after a failed try. One that `mayRepeat` does no harm if it is sent twice. */
export function afterFailure(
  row: Pick<OutboxRow, 'attempts' | 'once' | 'createdAt'> & { mayRepeat: boolean },
  { kind, message, waitMs }: Trouble,
  now: number,
) {
  const attempts = row.attempts + 1;
  const isInDoubt = kind === 'unanswered' ? !row.mayRepeat : kind === 'failed' && row.once;
  const isOver = kind === 'refused' || isInDoubt || now - Date.parse(row.createdAt) > GIVEN_UP_AFTER_MS;
  const seconds = RETRY_SECONDS[Math.min(attempts, RETRY_SECONDS.length) - 1] ?? 0;
  return {
    attempts,
    status: isOver ? 'failed' : attempts < SHOWN_AFTER_ATTEMPTS ? 'waiting' : 'failing',
    dueAt: now + (waitMs ?? seconds * 1000),
    error: isInDoubt ? `${MAY_HAVE_ARRIVED}. ${message}` : message,
  } as const;
}

/** Empties one service's outbox, a part at a time and within its rate limits. It holds no timer when idle. */
export class Sender {
  readonly #deps: SenderDeps;
  readonly #service: ChannelService;
  readonly #adapter: Adapter;
  readonly #explain: (error: unknown) => Trouble;

  constructor(
    deps: SenderDeps,
    service: ChannelService,
    adapter: Adapter,
    explain: (error: unknown) => Trouble,
  ) {
    this.#deps = deps;
    this.#service = service;
    this.#adapter = adapter;
    this.#explain = explain;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { outbox, clock } = this.#deps;
    while (!signal.aborted) {
      const row = outbox.next(this.#service);
      const waitMs = row && msUntil(clock, row.dueAt, LONGEST_RETRY_MS);
      if (row && Number(waitMs) <= 0) await clock.sleep(await this.#try(row), signal);
      else await this.#rest(waitMs, signal);
    }
  }

  /** Until the outbox changes, or the time is up. */
  async #rest(ms: number | undefined, signal: AbortSignal): Promise<void> {
    const { outbox, clock } = this.#deps;
    const woken = new AbortController();
    const wake = () => woken.abort();
    outbox.on('changed', wake);
    signal.addEventListener('abort', wake);
    if (ms !== undefined) clock.sleep(ms, woken.signal).then(wake, wake);
    await new Promise((resolve) => woken.signal.addEventListener('abort', resolve));
    outbox.off('changed', wake);
    signal.removeEventListener('abort', wake);
  }

  /** Gives how long to leave the service alone afterwards. */
  async #try(row: OutboxRow): Promise<number> {
    const { outbox, clock } = this.#deps;
    const doubtedAt = row.doubtedAt ?? clock.now().getTime();
    const mayRepeat = this.#mayRepeat(row, doubtedAt);
    const fail = (trouble: Trouble) => {
      const isWanted = outbox.find(row.service, row.key)?.status !== 'discarded';
      outbox.update(row.id, {
        inFlight: false,
        doubtedAt: trouble.kind === 'unanswered' ? doubtedAt : (row.doubtedAt ?? null),
        ...(isWanted && afterFailure({ ...row, mayRepeat }, trouble, clock.now().getTime())),
      });
      return trouble.waitMs ?? this.#adapter.pauseMs(row.place);
    };
    if (row.doubtedAt !== undefined && !mayRepeat) {
      const message = row.inFlight ? 'OtterBot stopped while sending it.' : (row.error ?? '');
      return fail({ kind: 'unanswered', message });
    }

    outbox.update(row.id, { inFlight: true, doubtedAt });
    let remoteId: string | undefined;
    try {
      remoteId = await this.#send(row);
    } catch (error) {
      return fail(this.#explain(error));
    }
    const partsSent = row.partsSent + 1;
    const status = partsSent < row.parts.length ? undefined : 'sent';
    const fresh = { inFlight: false, doubtedAt: null, attempts: 0, dueAt: 0 };
    outbox.update(row.id, { ...fresh, partsSent, remoteId, status });
    return this.#adapter.pauseMs(row.place);
  }

  #mayRepeat({ once, replaces, key }: OutboxRow, doubtedAt: number): boolean {
    const isDropped =
      Math.abs(this.#deps.clock.now().getTime() - doubtedAt) < (this.#adapter.dropsRepeatsMs ?? 0);
    return !once && (isDropped || replaces !== undefined || key.startsWith(DOUBT_KEY));
  }

  async #send(row: OutboxRow): Promise<string | undefined> {
    const { id, place, replaces, parts, partsSent } = row;
    const part = parts[partsSent];
    if (!part) return undefined;
    if (replaces) return this.#adapter.replace(place, replaces, part.text).then(() => replaces);
    const message = { ...part, file: await this.#fileOf(row, part) };
    return this.#adapter.send(place, message, hashOf([id, partsSent]).slice(0, NONCE_CHARS));
  }

  async #fileOf({ agentId = '', conversationId = '' }: OutboxRow, { file }: Part): Promise<Outgoing['file']> {
    if (!file) return undefined;
    const data =
      'text' in file
        ? Buffer.from(file.text)
        : await this.#deps.blobs.get({ agentId, conversationId }, file.blobId);
    return { name: file.name, data };
  }
}
