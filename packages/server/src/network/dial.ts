import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { errorCode, Fault } from '../core/errors.ts';
import { type Destination, describeDestination } from './hosts.ts';

/** Node gives up on each address but the last after 250 ms, which is less than a far server needs. */
const ATTEMPT_MS = 1500;

const CAUSES: Record<string, string> = {
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'nothing listens on that port',
  ETIMEDOUT: 'it did not answer',
  ENETUNREACH: 'there is no route to it',
  EHOSTUNREACH: 'there is no route to it',
};

export function unreachable(destination: Destination, error: unknown): Fault {
  const code = errorCode(error) ?? 'unknown error';
  const message = `Could not connect to ${describeDestination(destination)}: ${CAUSES[code] ?? code}.`;
  return new Fault('unavailable', message, { cause: error });
}

/**
 * Opens a TCP connection with no check: for a service that the owner entered. A bot's traffic goes through
 * the gate. With `addresses`, only those are tried. `signal` covers the connecting, not the socket's life.
 */
export async function dial(
  destination: Destination,
  signal: AbortSignal,
  addresses?: string[],
): Promise<Socket> {
  signal.throwIfAborted();
  const found = addresses?.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction | undefined =
    found && ((_host, _options, give) => setImmediate(give, null, found));
  const socket = connect({
    ...destination,
    lookup,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ATTEMPT_MS,
    noDelay: true,
  });
  try {
    await once(socket, 'connect', { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    signal.throwIfAborted();
    throw unreachable(destination, error);
  }
}
