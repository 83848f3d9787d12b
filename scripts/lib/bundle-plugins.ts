import type { Plugin } from 'rolldown';

/** Libraries ask for these at their top, and most starts never use them. */
const SELDOM_USED =
  /^(node:)?(child_process|worker_threads|http2|https|tls|zlib|tty|perf_hooks|dns|dns\/promises)$/;
/** Importing one of these reads all its exports, and so loads what Node would load on first use, such as `fetch`. */
const PARTLY_LAZY = /^(node:)?(http|fs|util|crypto|net|process|stream)$/;
/** These are more than a bag of exports, so nothing can stand in for them. */
const ONLY_WHOLE = ['process', 'stream'];

// A module that is no file begins with a NUL, by the bundler's custom.
const [BUILTIN, NOTHING] = ['\0builtin:', '\0nothing'];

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

/** Loads Node's own modules when one of their exports is first read. `import()` waits by itself. */
export const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  resolveId: {
    filter: { id: [SELDOM_USED, PARTLY_LAZY] },
    handler(path, _, { kind }) {
      const standsIn = kind === 'import-statement' || (kind === 'require-call' && SELDOM_USED.test(path));
      return standsIn ? BUILTIN + path.replace('node:', '') : undefined;
    },
  },
  load: { filter: { id: new RegExp(`^${BUILTIN}`) }, handler: (id) => standInFor(id.slice(BUILTIN.length)) },
};

const UNUSED = [
  // For debugging Ink.
  'react-devtools-core',
  // For features of dockerode that OtterBot does not use. They are not installed.
  ...['ssh2', '@grpc/grpc-js', '@grpc/proto-loader', 'protobufjs'],
  // For Puppeteer's other ways of connecting, and its command line.
  ...['chromium-bidi', 'proxy-agent', 'yargs', 'yargs/helpers'],
  // Fastify's JSON Schema compilers and its test client.
  ...['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request'],
];
/** The Kubernetes client's generated APIs and their HTTP client. Only its kubeconfig and credentials are used. */
const KUBERNETES_APIS = /^(undici|\.\/gen\/.*|\.\/api\.js)$/;
const ZOD_LOCALES = /\/zod\/v4\/locales\/index\.js$/;

/** Leaves out code that libraries ask for and OtterBot never runs, which every start would have to read. */
export const withoutUnused: Plugin = {
  name: 'without-unused',
  resolveId: {
    filter: { id: [new RegExp(`^(${UNUSED.join('|')})$`), KUBERNETES_APIS] },
    handler: (path, importer) =>
      UNUSED.includes(path) || importer?.includes('/@kubernetes/client-node/') ? NOTHING : undefined,
  },
  load: {
    filter: { id: [new RegExp(`^${NOTHING}`), ZOD_LOCALES] },
    handler: (id) => (id === NOTHING ? 'module.exports = {};' : "export { default as en } from './en.js';"),
  },
};

/** Has the CLI load the server's own bundle. */
export const serverApart: Plugin = {
  name: 'server-apart',
  resolveId: {
    filter: { id: /^@otterbot\/server$/ },
    handler: () => ({ id: './server.js', external: true }),
  },
};
