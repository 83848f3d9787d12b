import { getCACertificates } from 'node:tls';

/** What the server was told to trust through NODE_EXTRA_CA_CERTS, less the public authorities. Each is in PEM. */
export function ownCertificates(): string[] {
  const extra = getCACertificates('extra');
  if (extra.length === 0) return [];
  const bare = (pem: string) => pem.replace(/\s/g, '');
  const known = new Set(getCACertificates('bundled').map(bare));
  return extra.filter((pem) => !known.has(bare(pem)));
}
