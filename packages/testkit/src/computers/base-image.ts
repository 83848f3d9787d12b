import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** Copies the running Node, npm and the libraries that came with them. */
export async function copyNode(to: string): Promise<void> {
  const node = realpathSync(process.execPath);
  const prefix = join(node, '../..');
  const { stdout } = await run('ldd', [node]);
  const libraries = [...stdout.matchAll(/=> (\/\S+)/g)].map(([, path = '']) => join(path));
  const own = [
    node,
    join(prefix, 'lib/node_modules/npm'),
    ...libraries.filter((path) => path.startsWith(prefix)),
  ];
  for (const path of own)
    cpSync(path, join(to, relative(prefix, path)), { recursive: true, dereference: true });
  for (const name of ['npm', 'npx'])
    symlinkSync(`../lib/node_modules/npm/bin/${name}-cli.js`, join(to, 'bin', name));
}

/** Writes a tar of Debian with Node, which stands in for the official Node image, so that nothing is pulled. */
export async function makeBase(folder: string): Promise<string> {
  const [extra, tar] = [join(folder, 'base'), join(folder, 'base.tar')];
  rmSync(extra, { recursive: true, force: true });
  await copyNode(join(extra, 'opt/node'));
  mkdirSync(join(extra, 'usr/local/bin'), { recursive: true });
  for (const name of ['node', 'npm', 'npx'])
    symlinkSync(`/opt/node/bin/${name}`, join(extra, 'usr/local/bin', name));
  const quick = ['force-unsafe-io', 'path-exclude=/usr/share/doc/*', 'path-exclude=/usr/share/man/*'];
  await run('mmdebstrap', [
    ...['--quiet', '--variant=apt', '--include=libstdc++6,libatomic1'],
    ...quick.map((option) => `--dpkgopt=${option}`),
    `--customize-hook=sync-in ${extra} /`,
    ...['bookworm', tar],
  ]);
  rmSync(extra, { recursive: true });
  return tar;
}
