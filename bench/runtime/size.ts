import { cpSync, existsSync, globSync, mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Trial } from '../lib/benchmark.ts';
import { diskBytes, MiB } from '../lib/disk.ts';
import { REPOSITORY } from '../lib/otterbot.ts';
import { peerFolder } from '../lib/peers.ts';
import { otterBot, trial } from './contender.ts';
import { OPENCLAW } from './openclaw.ts';
import { toolLoop } from './work.ts';

const SERVER = 'packages/server';
const SHIPPED = ['package.json', 'assets', `${SERVER}/{package.json,dist,migrations}`, 'packages/web/dist'];

/** Neither side's figure includes Node. */
export const otterBotSizes: Trial = async () => {
  const copy = mkdtempSync(join(tmpdir(), 'installed-'));
  for (const path of globSync(SHIPPED, { cwd: REPOSITORY })) {
    cpSync(join(REPOSITORY, path), join(copy, path), { recursive: true });
  }
  for (const name of await unbundledPackages()) copyPackage(name, join(REPOSITORY, SERVER), copy);

  // The copy counts only if it can work by itself.
  const fromCopy = (url: string) => otterBot(url, [process.execPath, join(copy, SERVER, 'dist/otterbot.js')]);
  await trial(fromCopy, async (stage) => [await toolLoop(stage, 1)])();

  return [diskBytes(copy) / MiB, diskBytes(REPOSITORY, ['.git', '.toolchain/node']) / MiB];
};

/** It comes built, so it is set against both of ours. */
export const openClawSizes: Trial = async () => {
  const size = diskBytes(join(peerFolder(OPENCLAW), 'node_modules')) / MiB;
  return [size, size];
};

async function unbundledPackages(): Promise<Set<string>> {
  const { metafile } = await build({
    entryPoints: [join(REPOSITORY, SERVER, 'dist/*.js')],
    bundle: true,
    external: ['*'],
    format: 'esm',
    outdir: tmpdir(),
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  return new Set(
    imported.flatMap((path) => (isBuiltin(path) ? [] : (path.match(/^(@[^/]+\/)?\w[^/]*/)?.[0] ?? []))),
  );
}

/** Copies a package and all that it depends on. Those for other platforms are not installed, and are left out. */
function copyPackage(name: string, from: string, to: string): void {
  const places = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find(existsSync);
  const target = join(to, 'node_modules', name);
  if (!found || existsSync(target)) return;
  const source = realpathSync(found);
  cpSync(source, target, { recursive: true });
  const { dependencies, optionalDependencies } = JSON.parse(
    readFileSync(join(source, 'package.json'), 'utf8'),
  );
  for (const dependency of Object.keys({ ...dependencies, ...optionalDependencies })) {
    copyPackage(dependency, source, to);
  }
}
