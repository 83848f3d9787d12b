import { execFileSync } from 'node:child_process';
import { cpSync, globSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, stop } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { lazyBuiltins, withoutUnused } from './lib/bundle-plugins.ts';
import { buildPageScripts } from './lib/page-scripts.ts';

const root = join(import.meta.dirname, '..');

/** The CLI and the server as one bundle, split at the lazy imports. It starts in a third of the time. */
export async function buildServer(): Promise<void> {
  const outdir = join(root, 'packages/server/dist');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: [
      'packages/cli/src/otterbot.ts',
      ...globSync('packages/server/src/**/*.worker.ts', { cwd: root }),
    ],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node24',
    // Names are kept, so that a stack trace in the log can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    legalComments: 'external',
    // These find a native binary beside their own files, so npm installs them with the package.
    external: Object.keys(manifest.dependencies),
    plugins: [lazyBuiltins, withoutUnused],
    // For the CommonJS libraries inside it.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    define: {
      __filename: 'import.meta.filename',
      __dirname: 'import.meta.dirname',
      // Or React's development build would be bundled too, and run.
      'process.env.NODE_ENV': '"production"',
    },
    logLevel: 'warning',
  });
  // Node reads the nearest one for each file that it loads, and the package's own is long.
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
  await buildGuest(outdir);
  // Its process would hold over a gigabyte for as long as the tests run.
  await stop();
}

/** The daemon that the server sends to each sandbox, as one script, and the files of their image. */
async function buildGuest(outdir: string): Promise<void> {
  cpSync(join(root, 'packages/guest/image'), join(outdir, 'image'), { recursive: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['packages/guest/src/main.ts'],
    outfile: join(outdir, 'guest.cjs'),
    bundle: true,
    format: 'iife',
    define: {
      PAGE_SCRIPTS: JSON.stringify(await buildPageScripts()),
      'import.meta.url': '"file:///guest.js"',
    },
    // Puppeteer asks for these, for other ways of connecting.
    external: ['chromium-bidi', 'yargs', 'proxy-agent'],
    platform: 'node',
    target: 'node24',
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'external',
    logLevel: 'warning',
  });
}

export function buildWeb(): void {
  const web = join(root, 'packages/web');
  const vite = join(createRequire(join(web, 'package.json')).resolve('vite/package.json'), '../bin/vite.js');
  // With any other NODE_ENV, such as Vitest's, Vite bundles React's development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'warn'], { cwd: web, env, stdio: 'inherit' });
}

if (import.meta.main) {
  await buildServer();
  buildWeb();
}
