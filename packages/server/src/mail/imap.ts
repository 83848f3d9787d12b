import { addAbortListener } from 'node:events';
import type { ImapFlow } from 'imapflow';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { type Account, keyOf } from './accounts.ts';
import { mailFault } from './faults.ts';
import type { SignIn } from './sign-in.ts';

export const TIMEOUTS = { connectionTimeout: 20_000, greetingTimeout: 15_000, socketTimeout: 120_000 };
/** Long enough for a model to think of its next call. */
const KEPT_MS = 60_000;

interface Line {
  client?: ImapFlow;
  turn: Promise<unknown>;
  /** Calls off the closing of an idle connection. */
  rest?: AbortController;
}

interface UseOptions {
  signal: AbortSignal;
  /** It must not be done again if the connection drops midway. */
  once?: boolean;
}

/** One connection for each account in use, taken in turns: hosts limit how many a user may have. */
export class ImapPool {
  readonly #signIn: SignIn;
  readonly #clock: Clock;
  readonly #lines = new Map<string, Line>();

  constructor({ signIn, clock }: { signIn: SignIn; clock: Clock }) {
    this.#signIn = signIn;
    this.#clock = clock;
  }

  use<Result>(
    account: Account,
    options: UseOptions,
    work: (client: ImapFlow) => Promise<Result>,
  ): Promise<Result> {
    const line: Line = this.#lines.get(keyOf(account)) ?? { turn: Promise.resolve() };
    this.#lines.set(keyOf(account), line);
    const turn = line.turn.then(() => this.#attempt(line, account, options, work));
    line.turn = turn.catch(() => {});
    // Stop does not wait for the turns ahead.
    return new Promise((resolve, reject) => {
      const listener = addAbortListener(options.signal, () => reject(options.signal.reason));
      turn.then(resolve, reject).finally(() => listener[Symbol.dispose]());
    });
  }

  /** The next use signs in afresh. */
  disconnect(account: Account): void {
    const line = this.#lines.get(keyOf(account));
    line?.rest?.abort();
    line?.client?.close();
    this.#lines.delete(keyOf(account));
  }

  close(): void {
    for (const { rest, client } of this.#lines.values()) {
      rest?.abort();
      client?.close();
    }
  }

  async #attempt<Result>(
    line: Line,
    account: Account,
    { signal, once }: UseOptions,
    work: (client: ImapFlow) => Promise<Result>,
  ) {
    signal.throwIfAborted();
    line.rest?.abort();
    using _ = addAbortListener(signal, () => line.client?.close());
    try {
      // A kept connection may have died unseen, and only one that is known to work may take the single try.
      if (once) await line.client?.noop().catch(() => {});
      for (let triesLeft = once ? 0 : 1; ; triesLeft--) {
        const client = line.client?.usable ? line.client : await this.#connect(line, account, signal);
        try {
          const result = await work(client);
          // imapflow answers some commands on a dead connection with nothing, which would read as "no mail".
          if (client.usable || once) return result;
        } catch (error) {
          if (client.usable) throw error;
        }
        signal.throwIfAborted();
        if (triesLeft === 0)
          throw new Fault('unavailable', `The connection to ${account.imap.host} was lost.`);
      }
    } catch (error) {
      throw mailFault(error, account, account.imap);
    } finally {
      this.#rest(line);
    }
  }

  async #connect(line: Line, account: Account, signal: AbortSignal): Promise<ImapFlow> {
    const [{ ImapFlow }, auth] = await Promise.all([import('imapflow'), this.#signIn.credentials(account)]);
    signal.throwIfAborted();
    const { host, port, security } = account.imap;
    const encryption =
      security === 'tls' ? { secure: true } : { secure: false, doSTARTTLS: security === 'starttls' };
    const client = new ImapFlow({
      host,
      port,
      auth,
      ...encryption,
      ...TIMEOUTS,
      logger: false,
      disableAutoIdle: true,
    });
    // The command that was under way fails too, and that is where it is handled.
    client.on('error', () => client.close());
    line.client = client;
    await client.connect().catch((error) => {
      client.close();
      throw error;
    });
    return client;
  }

  #rest(line: Line): void {
    const { client } = line;
    if (!client?.usable) return;
    line.rest = new AbortController();
    this.#clock.sleep(KEPT_MS, line.rest.signal).then(
      () => client.close(),
      () => {},
    );
  }
}
