import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPageScripts } from '../../../../scripts/lib/page-scripts.ts';
import { BotBrowser } from './browser.ts';
import type { Action, Facts, Spot } from './contract.ts';

/** The guest's browser on this machine's Chromium, which can find no host but the loopback. */
export async function startBrowser(hungMs?: number) {
  const folder = mkdtempSync(join(tmpdir(), 'otterbot-browser-'));
  const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
  const browser = new BotBrowser({
    ...{ folder, hungMs, hasScreen: async () => false, scripts: await buildPageScripts() },
    executablePath:
      process.env.CHROMIUM_PATH || spawnSync('sh', ['-c', find], { encoding: 'utf8' }).stdout.trim(),
    args: [
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
  const { signal } = new AbortController();
  return {
    browser,
    folder,
    act: (action: Action, owner = 'test', expect?: Facts) =>
      browser.act({ owner, action, expect, roomBytes: 16_000 }, signal),
    async inspect(spot?: Spot) {
      const reply = await browser.inspect({ owner: 'test', spot, roomBytes: 16_000 });
      if ('facts' in reply) return reply;
      throw new Error(reply.text);
    },
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
