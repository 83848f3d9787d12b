import { lookup } from 'node:dns/promises';
import { addAbortListener } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Agent } from '@otterbot/shared';
import type { Logger } from 'pino';
import { errorCode, Fault } from '../core/errors.ts';
import { dial, unreachable } from './dial.ts';
import { canonicalHost, type Destination, describeDestination, SERVER_HOST } from './hosts.ts';
import { judge } from './verdict.ts';

export type Traveller = Pick<Agent, 'id' | 'network'>;

export interface NetworkGateDeps {
  log: Pick<Logger, 'info' | 'warn'>;
  /** Where OtterBot listens, if it does. */
  ownPort(): number | undefined;
  /** `OTTERBOT_PROXY` names a proxy that all public traffic must take. */
  env?: NodeJS.ProcessEnv;
  /** A name's addresses. By default the system's resolver. */
  resolve?(host: string): Promise<string[]>;
}

const systemResolve = async (host: string) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** The addresses of a host that needs no look-up. */
function evidentAddresses(host: string): string[] | undefined {
  if (isIP(host)) return [host];
  return host === SERVER_HOST || /(^|\.)localhost$/.test(host) ? ['127.0.0.1', '::1'] : undefined;
}

function canonical({ host, port }: Destination): Destination {
  const name = canonicalHost(host);
  if (name && Number.isInteger(port) && port > 0 && port < 65_536) return { host: name, port };
  throw new Fault('invalid', `${describeDestination({ host, port })} is not a host and a port.`);
}

/** The one way out for a bot's traffic. A name is resolved once, and only addresses that passed are dialled. */
export class NetworkGate {
  readonly #deps: NetworkGateDeps;

  constructor(deps: NetworkGateDeps) {
    this.#deps = deps;
  }

  /** Refuses what can be refused without a look-up, and so without a packet leaving the machine. */
  screen(agent: Traveller, to: Destination): void {
    const destination = canonical(to);
    const addresses = evidentAddresses(destination.host);
    if (addresses) this.#permitted(agent, destination, addresses);
  }

  /** The addresses at which the agent may reach a destination. If there is none, it refuses. */
  async check(agent: Traveller, to: Destination, signal: AbortSignal): Promise<string[]> {
    const destination = canonical(to);
    const addresses = evidentAddresses(destination.host) ?? (await this.#resolve(destination, signal));
    return this.#permitted(agent, destination, addresses);
  }

  /** A checked TCP connection. `signal` covers the connecting; after that the socket is the caller's. */
  async connect(agent: Traveller, to: Destination, signal: AbortSignal): Promise<Socket> {
    const destination = canonical(to);
    const proxy = this.#deps.env?.OTTERBOT_PROXY?.trim();
    const socket = proxy
      ? await this.#dialBehind(proxy, agent, destination, signal)
      : await dial(destination, signal, await this.check(agent, destination, signal));
    this.#deps.log.info({ agentId: agent.id, ...destination, address: socket.remoteAddress }, 'host reached');
    return socket;
  }

  /** Public addresses go through the proxy, and so do names that only the proxy can look up. */
  async #dialBehind(proxy: string, agent: Traveller, destination: Destination, signal: AbortSignal) {
    const addresses = await this.check(agent, destination, signal).catch((error) => {
      if (errorCode(error) === 'unavailable' && destination.host.includes('.')) return [];
      throw error;
    });
    const rules = this.#rules({ allow: [] });
    const nearby = addresses.filter((address) => judge(destination, address, rules) !== 'public');
    if (nearby.length > 0) return dial(destination, signal, nearby);
    const { dialThrough } = await import('./upstream.ts');
    return dialThrough(proxy, destination, signal);
  }

  #rules({ allow }: Traveller['network']) {
    return {
      allow,
      ownPort: this.#deps.ownPort(),
      // Read each time: a laptop changes networks.
      ownAddresses: Object.values(networkInterfaces()).flatMap((all = []) =>
        all.map(({ address }) => address),
      ),
    };
  }

  #permitted(agent: Traveller, destination: Destination, addresses: string[]): string[] {
    const rules = this.#rules(agent.network);
    const verdicts = addresses.map((address) => ({ address, reach: judge(destination, address, rules) }));
    const permitted = verdicts.filter(({ reach }) => reach === 'public' || reach === 'listed');
    if (permitted.length > 0) return permitted.map(({ address }) => address);
    // The owner's log has the reason. The model learns neither the address nor what would lift the refusal.
    this.#deps.log.warn({ agentId: agent.id, ...destination, verdicts }, 'host refused');
    throw new Fault(
      'forbidden',
      `${describeDestination(destination)} is not on the public internet, so it is out of reach.`,
    );
  }

  async #resolve(destination: Destination, signal: AbortSignal): Promise<string[]> {
    signal.throwIfAborted();
    // A look-up cannot be cancelled, so Stop leaves it behind.
    const { promise, resolve, reject } = Promise.withResolvers<string[]>();
    const listener = addAbortListener(signal, () => reject(signal.reason));
    const resolveName = this.#deps.resolve ?? systemResolve;
    resolveName(destination.host).then(resolve, (error) => reject(unreachable(destination, error)));
    return promise.finally(() => listener[Symbol.dispose]());
  }
}
