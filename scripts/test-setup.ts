// Tests run the bundles that users run, so Vitest builds them first.
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startEngine } from '../packages/testkit/src/computers/engine.ts';
import { buildServer, buildWeb } from './build.ts';

const root = join(import.meta.dirname, '..');
const WEB_SOURCES = [
  'packages/{web,shared}/{src,public}/**',
  'packages/web/*.{html,json,ts}',
  'pnpm-lock.yaml',
];
const changedAt = (path: string) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function setup(): Promise<void> {
  await buildServer();
  // On a fresh machine the computers' image takes minutes, so a whole run builds it while other tests go on.
  // The engine then stays until this process ends. If it fails, the tests that need it say why.
  if (process.env.OTTERBOT_TEST_ALL) startEngine().catch(() => {});
  const builtAt = changedAt('packages/web/dist/index.html');
  const sources = globSync(WEB_SOURCES, { cwd: root, exclude: ['**/*.test.ts'] });
  if (sources.some((path) => changedAt(path) > builtAt)) buildWeb();
}
