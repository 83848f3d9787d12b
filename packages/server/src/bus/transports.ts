import { type BusMessage, TransportName } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';

/**
 * Takes a message, in the transaction that stores it, and later calls `Bus.arrive` at least once. False
 * leaves the message to `local`, which needs no carrier: it delivers in that same transaction.
 */
export type Carrier = (message: BusMessage) => boolean;

export function defaultTransport(env: NodeJS.ProcessEnv): TransportName {
  const name = env.AGENT_TRANSPORT?.trim().toLowerCase() || 'local';
  const transport = TransportName.safeParse(name).data;
  if (transport) return transport;
  throw new Fault(
    'invalid',
    `AGENT_TRANSPORT is "${name}", and can be: ${TransportName.options.join(', ')}.`,
  );
}

/** Local only if both ends are, so that a question and its answer go the same way. */
export function transportBetween(
  profiles: ProfileStore,
  ends: (string | undefined)[],
  byDefault: TransportName,
): TransportName {
  const transports = ends.flatMap((id) => (id ? (profiles.find(id)?.transport ?? byDefault) : []));
  return transports.find((name) => name !== 'local') ?? transports[0] ?? byDefault;
}
