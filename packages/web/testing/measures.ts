import type { Client } from '@otterbot/shared';
import { until } from '@otterbot/testkit';
import type { Page, Request } from 'playwright-core';
import { settled, visit } from './browser.ts';

/** The bytes of script that cross the wire until a browser with an empty cache has all of a screen. */
export async function firstScreenBytes(page: Page, client: Client, path: string): Promise<number> {
  const scripts: Request[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
  const link = new URL((await client.createSignInLink()).url);
  await settled(page, async () => {
    await page.goto(link.origin + path + link.hash);
    await page.locator('h1').waitFor();
  });
  const sizes = await Promise.all(scripts.map((script) => script.sizes()));
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

/** Milliseconds from moving to `path` inside the app until a frame is drawn with `selector` in it. */
export async function timeToOpen(page: Page, path: string, selector: string): Promise<number> {
  await visit(page, '/settings');
  return page.evaluate(`new Promise((done) => {
    const start = performance.now();
    history.pushState(null, '', ${JSON.stringify(path)});
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => done(performance.now() - start))
      : performance.now() - start < 30000 ? requestAnimationFrame(look) : done(Promise.reject('It did not open.'));
    requestAnimationFrame(look);
  })`);
}

/** How long each task of over 50 ms held up the page during `work`, as the browser reports them. */
export async function longTasks(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`{
    window.longTasks = [];
    window.mark = Infinity;
    window.longTaskWatch?.disconnect();
    window.longTaskWatch = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
    longTaskWatch.observe({ type: 'longtask' });
  }`);
  await work();
  // A task that is long on purpose shows that the watch works. It is left out of the result.
  await page.evaluate(
    'setTimeout(() => { window.mark = performance.now(); while (performance.now() < mark + 60); })',
  );
  await until(() =>
    page.evaluate<boolean>('longTasks.some((task) => task.startTime + task.duration > window.mark)'),
  );
  return page.evaluate(
    'longTasks.filter((task) => task.startTime + task.duration < mark + 1).map((task) => task.duration)',
  );
}
