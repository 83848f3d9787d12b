import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packOtterbot } from '@otterbot/testkit';
import type { Trial } from '../lib/benchmark.ts';
import { diskBytes, MiB } from '../lib/disk.ts';
import { cacheFolder } from '../lib/isolation.ts';
import { peerFolder } from '../lib/peers.ts';
import { otterBot, trial } from './contender.ts';
import { OPENCLAW } from './openclaw.ts';
import { toolLoop } from './work.ts';

const PREFIX = join(cacheFolder(), 'installed');

/** As a user installs it: from the tarball, with npm. */
export async function installOtterBot(): Promise<void> {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'otterbot-pack-'));
  const args = ['install', '--global', '--no-audit', '--prefix', PREFIX, await packOtterbot(scratch.path)];
  rmSync(PREFIX, { recursive: true, force: true });
  execFileSync('npm', args);
}

/** Neither side's figure includes Node. */
export const otterBotSize: Trial = async () => {
  // The install counts only if it can work by itself.
  const installed = (url: string) => otterBot(url, [join(PREFIX, 'bin/otterbot')]);
  await trial(installed, async (stage) => [await toolLoop(stage, 1)])();
  return [diskBytes(PREFIX) / MiB];
};

/** Of the installed command, with its launcher. */
export const helpTime: Trial = async () => {
  const began = performance.now();
  const help = execFileSync(join(PREFIX, 'bin/otterbot'), ['--help'], { encoding: 'utf8' });
  const ms = performance.now() - began;
  if (!help.includes('Commands:')) throw new Error(`It printed no help:\n${help}`);
  return [ms];
};

export const openClawSize: Trial = async () => [diskBytes(join(peerFolder(OPENCLAW), 'node_modules')) / MiB];
