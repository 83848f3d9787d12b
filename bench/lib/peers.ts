import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, runIsolated } from './isolation.ts';

export interface Peer {
  name: string;
  /** The package.json of its scratch folder. */
  manifest: { dependencies: Record<string, string>; overrides?: Record<string, string> };
  /** Packages whose install scripts must run. */
  build?: string[];
}

export function peerFolder({ name, manifest }: Peer): string {
  const version = hash('sha256', JSON.stringify([manifest, process.versions.modules])).slice(0, 8);
  return join(cacheFolder(), `${name.toLowerCase().replace(/\W+/g, '-')}-${version}`);
}

/** Installs a peer from npm unless it is cached. None of its code runs while there is a network. */
export function installPeer(peer: Peer): void {
  const cwd = peerFolder(peer);
  const marker = join(cwd, 'installed');
  if (existsSync(marker)) return;

  console.error(`Installing ${peer.name} into ${cwd}`);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, ...peer.manifest }));
  const quiet = ['--loglevel=error', '--no-audit', '--no-fund', '--no-update-notifier'];
  execFileSync('npm', ['install', '--ignore-scripts', ...quiet], { cwd, stdio: ['ignore', 2, 2] });
  if (peer.build && runIsolated(['npm', 'rebuild', ...quiet, '--silent', ...peer.build], { cwd }) !== 0) {
    throw new Error(`The install scripts of ${peer.name} failed.`);
  }
  writeFileSync(marker, '');
}
