import type { BusMessage } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';

/** Carries a message that has just been stored. `deliver` puts it in its receiver's inbox. */
export type Transport = (message: BusMessage, deliver: () => void) => void;

const TRANSPORTS = new Map<string, Transport>([
  // In the transaction that stores the message, so that it arrives exactly once.
  ['local', (_, deliver) => deliver()],
]);

export function transportFor(env: NodeJS.ProcessEnv): Transport {
  const name = env.AGENT_TRANSPORT?.trim().toLowerCase() || 'local';
  const transport = TRANSPORTS.get(name);
  if (transport) return transport;
  throw new Fault(
    'invalid',
    `AGENT_TRANSPORT is "${name}", and can be: ${[...TRANSPORTS.keys()].join(', ')}.`,
  );
}
