import { type Agent, EFFECTS, type SandboxKind } from '@otterbot/shared';
import { canonicalHost, type Destination, hostListedFor } from '../network/hosts.ts';

/** Where pip, npm and their like get packages. */
const REGISTRIES = new Set([
  ...['pypi.org', 'files.pythonhosted.org', 'registry.npmjs.org', 'registry.yarnpkg.com'],
  ...['deb.debian.org', 'security.debian.org', 'conda.anaconda.org', 'repo.anaconda.com'],
  ...['crates.io', 'index.crates.io', 'static.crates.io', 'proxy.golang.org', 'sum.golang.org'],
  ...[
    'rubygems.org',
    'index.rubygems.org',
    'repo.maven.apache.org',
    'repo1.maven.org',
    'cloud.r-project.org',
  ],
]);

/**
 * Whether a sandbox may try a destination, with `ask` meaning that it takes the owner's Commit.
 * The network gate then judges the address.
 */
export function reachOf(
  { network, policy }: Pick<Agent, 'network' | 'policy'>,
  sandbox: SandboxKind,
  { host, port }: Destination,
): 'allow' | 'ask' | 'refuse' {
  const reach = sandbox === 'browser' ? (network.browser ?? 'public') : (network.shell ?? 'registries');
  if (reach === 'none') return 'refuse';
  const isListed = (entry: string) => canonicalHost(hostListedFor(entry, port) ?? '') === host;
  if (reach === 'public' || network.allow.some(isListed)) return 'allow';
  if (reach === 'listed') return 'refuse';
  if (REGISTRIES.has(host) && [80, 443].includes(port)) return 'allow';
  return policy['shell-site'] ?? EFFECTS['shell-site'].byDefault;
}
