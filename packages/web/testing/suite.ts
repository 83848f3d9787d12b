import { Otterbot, type OtterbotOptions } from '@otterbot/testkit';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser, SIZES, type Size, signIn } from './browser.ts';

/**
 * One browser and one server for a test file. Call it at the top of the file, with the server's
 * options or a function that starts one.
 */
export function appForTests(
  server: OtterbotOptions | (() => Promise<Otterbot>) = {},
  browserFlags?: string[],
) {
  let browser: Browser;
  let otter: Otterbot;
  beforeAll(async () => {
    const starting = typeof server === 'function' ? server() : Otterbot.start(server);
    [browser, otter] = await Promise.all([launchBrowser(browserFlags), starting]);
  }, 120_000);
  afterAll(() => Promise.all([browser?.close(), otter?.close()]));

  /** A browser that is not signed in, closed with the test. The test fails if a script throws or the CSP objects. */
  async function newPage(size: Size = 'desktop', options?: BrowserContextOptions): Promise<Page> {
    const context = await browser.newContext({ ...SIZES[size], reducedMotion: 'reduce', ...options });
    const faults: string[] = [];
    context.setDefaultTimeout(20_000);
    context.on('weberror', (thrown) => faults.push(String(thrown.error())));
    context.on('console', (message) => {
      const fromApp = !message.location().url.includes('/api/');
      if (fromApp && message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  }

  return {
    get otter() {
      return otter;
    },
    newPage,
    /** A signed-in page at `path`. With no bot yet, `/` is the first run. */
    async open(path = '/', size: Size = 'desktop', options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(size, options);
      await signIn(page, otter, path);
      return page;
    },
  };
}
