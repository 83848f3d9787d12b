import { execFileSync } from 'node:child_process';
import { cpSync, globSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type BuildOptions, build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { lazyBuiltins, serverApart, withoutUnused } from './lib/bundle-plugins.ts';
import { buildPageScripts } from './lib/page-scripts.ts';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'packages/server/dist');

const FOR_NODE = {
  cwd: root,
  platform: 'node',
  onLog(level, log, report) {
    // What a library does with `eval` or an optional package is its own affair.
    if (!log.id?.includes('/node_modules/')) report(level, log);
  },
} satisfies BuildOptions;

const READABLE = {
  // Names and lines are kept, so that a stack trace in the log can be read. V8 holds ASCII in half the memory.
  minify: { mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
  comments: { legal: true, annotation: false, jsdoc: false },
} satisfies BuildOptions['output'];

/**
 * The server, its workers and the CLI, split at their lazy imports. The server is built apart, since the code that it
 * shares with them would be cut into a hundred small files, and a start takes time over each.
 */
export async function buildServer(): Promise<void> {
  rmSync(dist, { recursive: true, force: true });
  await bundle({ server: 'packages/server/src/index.ts' });
  await bundle([
    'packages/cli/src/otterbot.ts',
    ...globSync('packages/server/src/**/*.worker.ts', { cwd: root }),
  ]);
  // Node reads the nearest one for each file that it loads, and the package's own is long.
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }\n');
  await buildGuest();
}

function bundle(input: BuildOptions['input']) {
  return build({
    ...FOR_NODE,
    input,
    // These find a native binary beside their own files, so npm installs them with the package.
    external: Object.keys(manifest.dependencies),
    plugins: [serverApart, lazyBuiltins, withoutUnused],
    preserveEntrySignatures: 'allow-extension',
    transform: {
      target: 'node24',
      define: {
        __filename: 'import.meta.filename',
        __dirname: 'import.meta.dirname',
        // Or React's development build would be bundled too, and run.
        'process.env.NODE_ENV': '"production"',
      },
    },
    output: { ...READABLE, dir: dist },
  });
}

/** The daemon that the server sends to each sandbox, as one script, and the files of their image. */
async function buildGuest(): Promise<void> {
  cpSync(join(root, 'packages/guest/image'), join(dist, 'image'), { recursive: true });
  await build({
    ...FOR_NODE,
    input: 'packages/guest/src/main.ts',
    plugins: [lazyBuiltins, withoutUnused],
    transform: {
      target: 'node24',
      define: {
        PAGE_SCRIPTS: JSON.stringify(await buildPageScripts()),
        'import.meta.url': '"file:///guest.js"',
      },
    },
    output: {
      ...{ ...READABLE, file: join(dist, 'guest.cjs'), format: 'cjs', codeSplitting: false },
      // It is run as a script, which cannot `import()`, and whose names would be global.
      ...{ dynamicImportInCjs: false, postBanner: '(() => {', postFooter: '})();' },
    },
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
