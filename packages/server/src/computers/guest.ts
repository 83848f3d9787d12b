import { addAbortListener } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type ClientHttp2Session, type ClientHttp2Stream, connect, constants } from 'node:http2';
import type { Duplex } from 'node:stream';
import type { Calls } from '@otterbot/guest/calls';
import {
  readFrame,
  SESSION_OPTIONS,
  SESSION_WINDOW,
  toFrame,
  transport,
  withLength,
} from '@otterbot/guest/protocol';
import { z } from 'zod';
import { Fault, parseOrFault } from '../core/errors.ts';
import { packageFile } from '../core/package-files.ts';
import { clip } from '../core/text.ts';

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = Parameters<Calls[Name]>[0];
export type ReplyOf<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;
type ItemOf<Name extends CallName> = ReplyOf<Name> extends AsyncIterable<infer Item> ? Item : never;

const Frame = z.object({
  value: z.unknown().optional(),
  error: z.string().optional(),
  done: z.boolean().optional(),
});

/** The daemon in a sandbox. A command can take its place, so each reply must pass a schema. */
export class Guest {
  /** Aborts when the sandbox has stopped, for whatever reason. */
  readonly closed: AbortSignal;
  /** Set if the engine ended it, and said why. */
  whyEnded?: string;
  readonly #session: ClientHttp2Session;

  /** Sends the daemon's code down a new sandbox's stream. */
  static async connect(stream: Duplex): Promise<Guest> {
    stream.on('error', () => {}).write(withLength(await readFile(packageFile('dist/guest.cjs'))));
    return new Guest(stream);
  }

  private constructor(stream: Duplex) {
    const closing = new AbortController();
    const close = (error?: unknown) => {
      if (error instanceof Fault) this.whyEnded = error.message;
      this.#session.destroy();
      closing.abort(this.#stopped());
    };
    this.closed = closing.signal;
    this.#session = connect('http://guest', {
      ...SESSION_OPTIONS,
      createConnection: () => transport(stream, stream),
    });
    for (const event of ['end', 'close', 'error']) stream.on(event, close);
    this.#session.on('error', close).on('close', close);
    this.#session.once('connect', () => this.#session.setLocalWindowSize(SESSION_WINDOW));
  }

  /** What the handler throws is thrown here, as a `Fault`. */
  async call<Name extends CallName, Reply extends ReplyOf<Name>>(
    name: Name,
    input: InputOf<Name>,
    reply: z.ZodType<Reply>,
    signal?: AbortSignal,
  ): Promise<Reply> {
    return parseOrFault(reply, await this.send(name, input, signal), `A bad reply to ${name}`);
  }

  /** For a call whose reply does not matter. */
  async send<Name extends CallName>(
    name: Name,
    input: InputOf<Name>,
    signal?: AbortSignal,
  ): Promise<unknown> {
    using exchange = this.#open(name, input, signal);
    exchange.stream.end();
    const { value } = await exchange.next();
    exchange.stream.resume();
    return value ?? undefined;
  }

  /** For a handler that is a generator. Leaving the loop aborts the handler's signal. */
  async *follow<Name extends CallName, Item extends ItemOf<Name>>(
    name: Name,
    input: InputOf<Name>,
    item: z.ZodType<Item>,
    signal?: AbortSignal,
  ): AsyncGenerator<Item, void> {
    using exchange = this.#open(name, input, signal);
    exchange.stream.end();
    let frame = await exchange.next();
    try {
      for (; !frame.done; frame = await exchange.next()) {
        yield parseOrFault(item, frame.value, `A bad reply to ${name}`);
      }
    } finally {
      if (frame.done) exchange.stream.resume();
      else exchange.cancel();
    }
  }

  /** For a handler that gives a stream. The signal covers only the opening. */
  async pipe<Name extends CallName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<Duplex> {
    using exchange = this.#open(name, input, signal);
    await exchange.next();
    return exchange.stream;
  }

  #stopped(): Fault {
    const parts = [
      'The computer stopped.',
      this.whyEnded,
      'It starts again on its next use, with its files intact.',
    ];
    return new Fault('unavailable', parts.filter(Boolean).join(' '));
  }

  #open(name: string, input: unknown, signal?: AbortSignal) {
    signal?.throwIfAborted();
    if (this.#session.closed || this.#session.destroyed) throw this.#stopped();
    const stream: ClientHttp2Stream = this.#session.request({ ':method': 'POST', ':path': `/${name}` });
    const cancel = () => {
      stream.close(constants.NGHTTP2_CANCEL);
      stream.destroy();
    };
    const listener = signal && addAbortListener(signal, cancel);
    stream.on('error', () => {}).write(toFrame({ input }));
    return {
      stream,
      cancel,
      next: async () => {
        try {
          const bytes = await readFrame(stream);
          signal?.throwIfAborted();
          if (bytes === undefined) throw this.#stopped();
          const frame = parseOrFault(Frame, bytes, `A bad reply to ${name}`);
          if (frame.error !== undefined) throw new Fault('invalid', clip(frame.error, 2000));
          return frame;
        } catch (error) {
          cancel();
          throw error;
        }
      },
      [Symbol.dispose]: () => listener?.[Symbol.dispose](),
    };
  }
}
