import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { call } from '@otterbot/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { appForTests, button, messages, visit } from '../../testing/index.ts';

const app = appForTests();

/** Stands for someone else's server. It counts connections, which need no request to tell on the reader. */
async function startOutsider() {
  const outsider = { url: '', connections: 0 };
  const server = createServer((_, response) => response.end()).on('connection', () => outsider.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  outsider.url = `http://127.0.0.1:${server.address().port}`;
  return outsider;
}

/** The count of connections, once one that the browser was asked to make later has arrived. */
async function connectionsTo(outsider, page) {
  const later = await startOutsider();
  await page.goto(later.url);
  expect(later.connections).toBeGreaterThan(0);
  return outsider.connections;
}

const markup = (url) => `<script>document.title = 'ran'; fetch('${url}/script')</script>
<img src="${url}/image" onerror="document.title = 'ran'"><iframe src="${url}/frame"></iframe>
<link rel="stylesheet" href="${url}/sheet"><link rel="preconnect" href="${url}"><link rel="prefetch" href="${url}/ahead">
<style>body { background: url(${url}/background) }</style><meta http-equiv="refresh" content="0;url=${url}/refresh">
<video src="${url}/video" autoplay></video><object data="${url}/object"></object>`;

it('shows HTML in a reply, a request, a card and a name as text, and fetches no remote image', async () => {
  const outsider = await startOutsider();
  const { url } = outsider;
  const bot = await app.otter.addAgent({ name: '<img src=x onerror=alert(1)>' });
  const links = `[a](javascript:alert(1)) [b](JaVa&#83;cript:alert(1)) [c](<java\tscript:alert(1)>) [d](data:text/html,x)
<javascript:alert(1)> [e](//${url.slice(7)}) ![remote](${url}/pixel.png) ![far][ref] ![f](//${url.slice(7)}/f.png)

[ref]: ${url}/reference.png`;
  app.otter.model.play([
    {
      reasoning: markup(url),
      text: `${markup(url)}\n\n${links}`,
      ...call('host_shell', { command: `echo '${markup(url)}\u202e'` }),
    },
  ]);
  const { runId, conversationId } = await app.otter.send(bot, markup(url));
  await app.otter.cards(runId);

  const page = await app.open(`/bots/${bot.id}/chat/${conversationId}`);
  await button(messages(page), 'Reasoning').click();
  await page.getByRole('article').getByText('U+202E').last().waitFor();
  expect(await messages(page).innerText()).toContain("<script>document.title = 'ran'");
  expect(
    await messages(page)
      .locator('a')
      .evaluateAll((all) => all.map((link) => link.href)),
  ).toEqual([`${url}/pixel.png`, `${url}/reference.png`]);
  for (const path of [new URL(page.url()).pathname, '/', '/inbox', '/activity', '/bots']) {
    await visit(page, path);
    expect(
      await page
        .locator('body')
        .locator('script:not([src]), img, iframe, link, style, meta, video, object')
        .count(),
    ).toBe(0);
  }
  expect(await connectionsTo(outsider, page)).toBe(0);
});

it('previews a page on an opaque origin, where it runs nothing and reaches nobody', async () => {
  const outsider = await startOutsider();
  const bot = await app.otter.addAgent();
  const script = "<script>document.querySelector('#state').textContent = 'ran'</script>";
  const files = {
    'page.html': `<p id="state">still</p>${script}<a href="${outsider.url}/link">link</a>${markup(outsider.url)}
      <svg><style><p>${markup(outsider.url)}</style></svg><iframe srcdoc='<link rel=preconnect href=${outsider.url}>'>`,
    'picture.svg': `<svg xmlns="http://www.w3.org/2000/svg"><text id="state" y="20">still</text>${script}<image href="${outsider.url}/image"/></svg>`,
  };
  mkdirSync(bot.workingFolder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(bot.workingFolder, name), content);

  const page = await app.open(`/bots/${bot.id}/files?file=page.html`);
  const state = page.frameLocator('iframe').locator('#state');
  expect(await state.evaluate((element) => [element.textContent, window.origin])).toEqual(['still', 'null']);
  await page.frameLocator('iframe').getByText('link').first().click();
  await visit(page, `/bots/${bot.id}/files?file=picture.svg`);
  await page.getByAltText('picture.svg').waitFor();

  const session = await page.evaluate('localStorage.session');
  for (const path of Object.keys(files)) {
    const address = `${app.otter.url}/api/agents/${bot.id}/files/content?path=${path}&session=${session}`;
    await expect(page.goto(address)).rejects.toThrow('Download is starting');
  }
  expect(await connectionsTo(outsider, page)).toBe(0);
});

it('has a CSP that stops inline script and other origins, should markup ever get in', async () => {
  const outsider = await startOutsider();
  const page = await app.newPage();
  page.context().removeAllListeners('console');
  const policy = (await page.goto(app.otter.url)).headers()['content-security-policy'];
  expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
  const stopped = await page.evaluate(async (url) => {
    const directives = new Set();
    const all = Promise.withResolvers();
    addEventListener(
      'securitypolicyviolation',
      ({ effectiveDirective }) => directives.add(effectiveDirective).size === 3 && all.resolve(),
    );
    document.body.append(
      document.createRange().createContextualFragment(`<script>1</script><img src="${url}">`),
    );
    fetch(url).catch(() => {});
    await all.promise;
    return [...directives].sort();
  }, outsider.url);
  expect(stopped).toEqual(['connect-src', 'img-src', 'script-src-elem']);
  expect(await connectionsTo(outsider, page)).toBe(0);
});

it('stays usable after replies that are nested thousands deep', async () => {
  const bot = await app.otter.addAgent();
  const replies = ['>'.repeat(1500), '- '.repeat(1500), '>'.repeat(20_000)].map((marks) => `${marks} deep`);
  app.otter.model.play(replies);
  let conversationId: string | undefined;
  for (const _ of replies) ({ conversationId } = await app.otter.ask(bot, 'Again', conversationId));
  const page = await app.open(`/bots/${bot.id}/chat/${conversationId}`);
  await expect.poll(() => messages(page).getByText(/deep$/).count()).toBe(3);
});
