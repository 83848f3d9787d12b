import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { buildServer } from './build.ts';

const BUNDLE = 'packages/server/dist/otterbot.js';
const APP_PORT = '5173';
const SETTLE_MS = 100;
process.env.OTTERBOT_HOME ??= '~/.otterbot-dev';

let server: ChildProcess | undefined;

async function restart(): Promise<void> {
  // First, since the build removes chunks that the old server may yet load.
  if (server?.kill()) await once(server, 'exit');
  await buildServer();
  server = spawn(process.execPath, [BUNDLE, 'start', '--foreground'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await Promise.race([once(server.stdout ?? server, 'data'), once(server, 'exit')]);
}

await restart();
const app = spawn(
  'node_modules/.bin/vite',
  ['--host', '127.0.0.1', '--port', APP_PORT, '--strictPort', '--logLevel', 'warn'],
  {
    cwd: 'packages/web',
    stdio: ['ignore', 'inherit', 'inherit'],
  },
);
const [signIn] =
  /#code=\S+/.exec(execFileSync(process.execPath, [BUNDLE, 'open'], { encoding: 'utf8' })) ?? [];
console.log(`Open http://127.0.0.1:${APP_PORT}/${signIn}`);

let pause: NodeJS.Timeout | undefined;
let restarted = Promise.resolve();
for (const name of ['server', 'shared', 'cli', 'guest']) {
  watch(`packages/${name}/src`, { recursive: true }, (_, file) => {
    if (file?.includes('.test.')) return;
    clearTimeout(pause);
    // The next save tries again.
    pause = setTimeout(() => {
      restarted = restarted.then(restart).catch((error) => console.error(error.message));
    }, SETTLE_MS);
  });
}
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    for (const child of [server, app]) child?.kill();
    process.exit();
  });
}
