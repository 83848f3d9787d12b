import type { ChannelInput } from '@otterbot/shared';

export interface IncomingFile {
  name: string;
  bytes?: number;
  fetch(signal: AbortSignal): Promise<Response>;
}

export interface Incoming {
  /** Unique within its place. */
  id: string;
  /** Where a reply belongs: a chat, or a thread in one. Only the adapter looks inside it. */
  place: string;
  /** The same, but not a thread that a reply would only now begin. */
  room: string;
  setting: 'direct' | 'thread' | 'group';
  from: { id: string; name: string };
  mentionsBot: boolean;
  /** Without the mention. */
  text: string;
  /** The id of the message that it answers. */
  replyTo?: string;
  files: IncomingFile[];
}

export interface Button {
  label: string;
  /** Comes back when it is pressed. Up to 64 bytes. */
  data: string;
  primary?: boolean;
}

export interface Outgoing {
  text: string;
  /** Shown letter for letter, with no formatting. The text holds no code fence. */
  exact?: boolean;
  buttons?: Button[];
  file?: { name: string; data: Buffer };
}

/** What an adapter tells of. It calls `message` for one at a time, and acknowledges each afterwards. */
export interface Listener {
  connected(botName: string): void;
  reconnecting(): void;
  message(message: Incoming): Promise<void>;
  /** Gives what to show to whoever pressed. */
  press(userId: string, data: string): string;
  /** The bot's own message has come back from the service. */
  echo(text: string): void;
  /** The last message heard in each recent place, for a service that keeps no queue. */
  lastHeard(): { place: string; id: string }[];
}

export interface Trouble {
  /**
   * `refused` will not pass by itself, and `unsent` did nothing. `failed` is the service's own word for a
   * fault on its side, which seldom takes effect. `unanswered` may well have.
   */
  kind: 'refused' | 'unsent' | 'failed' | 'unanswered';
  message: string;
  waitMs?: number;
}

/** All that differs between services. Sending does not depend on listening, and never pings anyone. */
export interface Adapter {
  /** Lasts as long as the connection, or until the signal aborts. */
  listen(listener: Listener, signal: AbortSignal): Promise<void>;
  /** Gives the message's id. `nonce` is the same for each try of one message. */
  send(place: string, message: Outgoing, nonce: string): Promise<string>;
  /** For how long the service surely drops a message whose nonce it has seen, if it does. */
  dropsRepeatsMs?: number;
  /** Replaces a message with exact text and no buttons. */
  replace(place: string, id: string, text: string): Promise<void>;
  /** How long to leave after a message to this place. */
  pauseMs(place: string): number;
  /** For the errors of its library that it knows. */
  explain(error: unknown): Trouble | undefined;
}

export type CreateAdapter = (input: ChannelInput) => Adapter;

export const REQUEST_MS = 60_000;

/** An adapter's own word that trying again is no use. */
export class Refusal extends Error {}

/**
 * Does each piece of work after the last, and none after one that failed: catching up starts from the last
 * message heard, so hearing a later one would lose those before it.
 */
export function inOrder(signal: AbortSignal, onFailure: (error: unknown) => void) {
  let turn = Promise.resolve();
  return (work: () => Promise<void>): void => {
    turn = turn.then(() => (signal.aborted ? undefined : work()));
    turn.catch(onFailure);
  };
}

interface NetworkError {
  code?: unknown;
  syscall?: string;
  cause?: NetworkError;
  /** One for each address that was tried. */
  errors?: NetworkError[];
}

/** Whether a request failed before any of it was written: at the name, the connection or the certificate. */
export function neverConnected(error: unknown): boolean {
  if (!error) return false;
  const { code, syscall, cause, errors } = error as NetworkError;
  if (syscall === 'connect' || syscall === 'getaddrinfo') return true;
  return /CONNECT_TIMEOUT|CERT/.test(String(code)) || neverConnected(cause ?? errors?.[0]);
}

/** A gateway that stopped waiting does not know what became of the request. */
export const troubleAt = (status: number): Trouble['kind'] => (status === 504 ? 'unanswered' : 'failed');
