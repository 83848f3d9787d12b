// node packages/web/testing/readme-pictures.ts
// Makes the pictures in docs/images from the running app.
import { join } from 'node:path';
import { setup as build } from '../../../scripts/test-setup.ts';
import { launchBrowser, signIn, visit } from './browser.ts';
import { startShowcase } from './showcase.ts';

const PICTURES = [
  ['home', 'light'],
  ['chat', 'dark'],
] as const;

await build();
const showcase = await startShowcase();
await using otter = showcase.otter;
await using browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1360, height: 890 }, deviceScaleFactor: 1.5 });
await signIn(page, otter);
for (const [name, colorScheme] of PICTURES) {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await visit(page, showcase.screens[name] ?? '/');
  // Paths are shown as they would be in the default home, not in this scratch one.
  await page.evaluate(`{
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(${JSON.stringify(otter.home)}, '~/.otterbot');
  }`);
  await page.screenshot({ path: join(import.meta.dirname, `../../../docs/images/${name}.png`) });
}
