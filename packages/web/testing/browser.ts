import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Otterbot, until } from '@otterbot/testkit';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export type Size = keyof typeof SIZES;
export const SIZE_NAMES = Object.keys(SIZES) as Size[];

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function launchBrowser(flags: string[] = []): Promise<Browser> {
  const locate = (name: string) =>
    spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim();
  const named = process.env.CHROMIUM_PATH || process.env.OTTERBOT_BROWSER;
  const executablePath = (named ? [named] : BROWSERS).map(locate).find(Boolean);
  if (!executablePath) throw new Error('No Chromium or Chrome was found. Install one, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: [...QUIET, ...flags] });
}

/** Signs a page in as an owner does, by a one-time link. */
export async function signIn(page: Page, otter: Otterbot, path = '/'): Promise<void> {
  const { url } = await otter.client.createSignInLink();
  await page.goto(otter.url + path + url.slice(url.indexOf('#')));
  await page.locator('h1').first().waitFor();
}

/** Goes to a screen without loading the app again, and waits until it has all that it shows. */
export function visit(page: Page, path: string): Promise<void> {
  return settled(page, () => page.evaluate(`history.pushState(null, '', ${JSON.stringify(path)})`));
}

/** Acts, and waits until nothing is being fetched or shown as loading. */
export async function settled(page: Page, act: () => Promise<unknown>): Promise<void> {
  const requests = new Set<unknown>();
  const began = (request: unknown) => requests.add(request);
  const ended = (request: unknown) => requests.delete(request);
  page.on('request', began).on('requestfinished', ended).on('requestfailed', ended);
  try {
    await act();
    await until(async () => {
      await page.waitForTimeout(80);
      return requests.size === 0 && (await page.locator('[aria-label=Loading]').count()) === 0;
    }, 'the screen to load');
  } finally {
    page.off('request', began).off('requestfinished', ended).off('requestfailed', ended);
  }
}

/** What axe finds serious or critical on the page as it stands, and whether the page scrolls sideways. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Legacy mode runs in the page alone, which is quicker. The only frames are previews, which run no script.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ['violations'] })
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  const tooWide = await page.evaluate(
    'document.documentElement.scrollWidth > document.documentElement.clientWidth',
  );
  return tooWide ? [...faults, 'The page is wider than the screen.'] : faults;
}

/** Saves NAME-SIZE-THEME.png in `folder` for each of `screens`, a name and a path, in both sizes and themes. */
export async function photograph(otter: Otterbot, screens: Record<string, string>, folder: string) {
  await using browser = await launchBrowser();
  for (const size of SIZE_NAMES) {
    const page = await browser.newPage({ ...SIZES[size], reducedMotion: 'reduce' });
    await signIn(page, otter);
    for (const [name, path] of Object.entries(screens)) {
      await visit(page, path);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: join(folder, `${name}-${size}-${colorScheme}.png`),
          animations: 'disabled',
        });
      }
    }
  }
}
