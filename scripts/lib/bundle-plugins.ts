import type { Plugin } from 'esbuild';

/** Libraries ask for these at their top, and most starts never use them. */
const SELDOM_USED =
  /^(node:)?(child_process|worker_threads|http2|https|tls|zlib|tty|perf_hooks|dns|dns\/promises)$/;
/** Importing one of these reads all its exports, and so loads what Node would load on first use, such as `fetch`. */
const PARTLY_LAZY = /^(node:)?(http|fs|util|crypto|net|process|stream)$/;
/** These are more than a bag of exports, so nothing can stand in for them. */
const ONLY_WHOLE = ['process', 'stream'];

function standInFor(name: string): string {
  const load = `process.getBuiltinModule('node:${name}')`;
  if (ONLY_WHOLE.includes(name)) return `module.exports = ${load};`;
  return `let real;
    for (const key of ${JSON.stringify(Object.keys(process.getBuiltinModule(name) ?? {}))})
      Object.defineProperty(exports, key, {
        enumerable: true,
        get: () => (real ??= ${load})[key],
        set: (value) => ((real ??= ${load})[key] = value),
      });`;
}

/** Loads Node's own modules when one of their exports is first read. */
export const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(build) {
    const standIn = (path: string) => ({ path: path.replace('node:', ''), namespace: 'builtin' });
    build.onResolve({ filter: SELDOM_USED }, ({ path, kind }) =>
      // `import()` waits by itself, and would get only the default export of a stand-in.
      kind === 'dynamic-import' ? undefined : standIn(path),
    );
    build.onResolve({ filter: PARTLY_LAZY }, ({ path, kind }) =>
      kind === 'import-statement' ? standIn(path) : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({ contents: standInFor(path) }));
  },
};

const UNUSED = [
  // For debugging Ink.
  'react-devtools-core',
  // For features of dockerode that OtterBot does not use. They are not installed.
  ...['ssh2', '@grpc/grpc-js', '@grpc/proto-loader', 'protobufjs'],
  // Fastify's JSON Schema compilers and its test client.
  ...['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request'],
];

/** Leaves out code that libraries ask for and OtterBot never runs, which every start would have to read. */
export const withoutUnused: Plugin = {
  name: 'without-unused',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${UNUSED.join('|')})$`) }, ({ path }) => ({
      path,
      namespace: 'unused',
    }));
    // The Kubernetes client's generated APIs and their HTTP client. Only its kubeconfig and credentials are used.
    build.onResolve({ filter: /^(undici|\.\/gen\/.*|\.\/api\.js)$/ }, ({ path, importer }) =>
      importer.includes('/@kubernetes/client-node/') ? { path, namespace: 'unused' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
    build.onLoad({ filter: /\/zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};
