import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode, Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import manifest from './pins/package.json' with { type: 'json' };

// To upgrade, edit pins/package.json and run there: npm install --package-lock-only --omit-lockfile-registry-resolved
const VERSION = manifest.dependencies['node-llama-cpp'];
const PLATFORM = `${process.platform}-${process.arch}`;
const INSTALL_MS = 900_000;

/** Vulkan reaches most graphics cards. The CUDA builds are many times its size, and are left out. */
const BUILDS: Record<string, string[]> = {
  'linux-x64': ['linux-x64', 'linux-x64-vulkan'],
  'linux-arm64': ['linux-arm64'],
  'darwin-arm64': ['mac-arm64-metal'],
  'darwin-x64': ['mac-x64'],
};

export const engineFolder = (cache: string) => join(cache, `llama-${VERSION}-${PLATFORM}`);

/** The lock has every platform's builds as optional. Naming this one's makes them the only ones that are fetched. */
async function writePins(folder: string, builds: string[]): Promise<void> {
  const { default: lock } = await import('./pins/package-lock.json', { with: { type: 'json' } });
  const dependencies = Object.fromEntries(['node-llama-cpp', ...builds].map((name) => [name, VERSION]));
  await writeFile(join(folder, 'package.json'), JSON.stringify({ ...manifest, dependencies }));
  await writeFile(join(folder, 'package-lock.json'), JSON.stringify(lock));
}

/** Installs node-llama-cpp as it is locked, with no package's scripts run. `folder` appears whole or not at all. */
export async function installEngine(folder: string, env: NodeJS.ProcessEnv, signal?: AbortSignal) {
  if (existsSync(folder)) return;
  const builds = BUILDS[PLATFORM]?.map((build) => `@node-llama-cpp/${build}`);
  if (!builds) throw new Fault('unavailable', `OtterBot cannot serve a model on ${PLATFORM}. Use Ollama.`);
  await mkdir(dirname(folder), { recursive: true });
  const partial = await mkdtemp(join(dirname(folder), 'partial-'));
  const flags = [
    '--package-lock',
    '--ignore-scripts',
    '--omit=optional',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  // A service's PATH may lack the npm that came with this Node.
  const PATH = [dirname(process.execPath), env.PATH].join(delimiter);
  const settings = Object.entries(env).filter(([name]) =>
    /^(npm_config_.*|.*_proxy|HOME|NODE_EXTRA_CA_CERTS)$/i.test(name),
  );
  try {
    await writePins(partial, builds);
    await promisify(execFile)('npm', ['install', '--prefix', partial, ...flags], {
      cwd: partial,
      env: { ...Object.fromEntries(settings), PATH },
      timeout: INSTALL_MS,
      signal,
    });
    await rename(partial, folder);
  } catch (error) {
    // Another server was first.
    if (existsSync(folder)) return;
    const { stderr, message } = error as Error & { stderr?: string };
    const reason = errorCode(error) === 'ENOENT' ? 'npm was not found.' : oneLine(stderr || message, 400);
    throw new Fault('unavailable', `node-llama-cpp, which runs the model, could not be installed: ${reason}`);
  } finally {
    await rm(partial, { recursive: true, force: true, maxRetries: 3 });
  }
}
