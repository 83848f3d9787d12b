// node packages/web/testing/screenshots.ts FOLDER [NAME | NAME=/PATH]...
// Photographs screens of a team at work, in both themes and both sizes. With no names: all of them.
import { setup as build } from '../../../scripts/test-setup.ts';
import { photograph } from './browser.ts';
import { startShowcase } from './showcase.ts';

const [folder, ...names] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the pictures.');
await build();
const showcase = await startShowcase();
await using otter = showcase.otter;

const chosen = names.map((argument) => {
  const [name = '', ...path] = argument.split('=');
  return [name, showcase.screens[name] && !path.length ? showcase.screens[name] : path.join('=')];
});
await photograph(otter, names.length > 0 ? Object.fromEntries(chosen) : showcase.screens, folder);
