import ipaddr from 'ipaddr.js';
import {
  type Address,
  canonicalHost,
  type Destination,
  hostListedFor,
  parseAddress,
  SERVER_HOST,
} from './hosts.ts';

export interface Rules {
  /** The agent's `network.allow`. */
  allow: readonly string[];
  /** The addresses of this machine's interfaces. */
  ownAddresses: readonly string[];
  /** Where OtterBot listens, if it does. */
  ownPort: number | undefined;
}

/** `public` and `listed` may be reached. `private` could be listed; `never` could not. */
export type Reach = 'public' | 'listed' | 'private' | 'never';

const within = (...blocks: string[]) => {
  const ranges = blocks.map((block) => ipaddr.parseCIDR(block));
  return (address: Address) =>
    ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
};

const isBarred = within(
  // Link-local, where most clouds serve a machine's credentials.
  '169.254.0.0/16',
  'fe80::/10',
  // Where Alibaba, Azure, Oracle, AWS and Google do so outside that range.
  '100.100.100.200/32',
  '168.63.129.16/32',
  '192.0.0.192/32',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
);
const isLoopback = within('127.0.0.0/8', '0.0.0.0/8', '::/127');
const isGlobal = within('0.0.0.0/0', '2000::/3');
const is6to4 = within('2002::/16');
const isNat64 = within('64:ff9b::/96');
/** The IPv4-compatible, SIIT and local NAT64 forms, none of which is routed on the internet. */
const isLocalTranslation = within('::/96', '::ffff:0:0:0/96', '64:ff9b:1::/48');

/** The IPv4 address at which a tunnel or a translator would deliver the packets. */
function carriedAddress(address: Address): Address | undefined {
  const bytes = address.toByteArray();
  if (is6to4(address)) return ipaddr.fromByteArray(bytes.slice(2, 6));
  if (isNat64(address) || isLocalTranslation(address)) return ipaddr.fromByteArray(bytes.slice(12));
  return undefined;
}

const same = (a: Address, b: Address | undefined) => a.toString() === b?.toString();

/** With IPv6 the devices of a home or an office have global addresses, in this machine's /64. */
const areNeighbours = (a: Address, b: Address) =>
  a.kind() === 'ipv6' && b.kind() === 'ipv6' && a.match(b, 64);

function isListed({ host, port }: Destination, address: Address, allow: Rules['allow']): boolean {
  return allow.some((entry) => {
    const listedHost = hostListedFor(entry, port);
    if (listedHost === undefined) return false;
    if (canonicalHost(listedHost) === host) return true;
    return host !== SERVER_HOST && same(address, parseAddress(listedHost));
  });
}

/** Whether a bot may open a connection to `resolved`, which is one of the addresses of `host`. */
export function judge(destination: Destination, resolved: string, rules: Rules): Reach {
  const host = canonicalHost(destination.host);
  const address = parseAddress(resolved);
  if (!host || !address) return 'never';

  const ends = [address, carriedAddress(address) ?? address];
  const own = rules.ownAddresses.flatMap((text) => parseAddress(text) ?? []);
  const isThisMachine = ends.some((end) => isLoopback(end) || own.some((ours) => same(end, ours)));
  if (ends.some(isBarred) || (isThisMachine && destination.port === rules.ownPort)) return 'never';
  if (isListed({ host, port: destination.port }, address, rules.allow)) return 'listed';

  const routed = (isLocalTranslation(address) ? undefined : carriedAddress(address)) ?? address;
  const isNearby = isThisMachine || own.some((ours) => areNeighbours(address, ours));
  return !isNearby && isGlobal(routed) && routed.range() === 'unicast' ? 'public' : 'private';
}
