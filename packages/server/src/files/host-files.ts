import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fold, isWithin, realPath, spellings } from './paths.ts';
import type { Place, WorkingFolder } from './working-folder.ts';

/** Git, an editor, a shell or a coding agent acts on these unasked, in whatever project they lie. */
const IN_ANY_PROJECT = [
  /\/\.(git|hg|husky|githooks|idea|devcontainer|claude|codex|cursor|gemini)(\/|$)/,
  /\/\.vscode\/(tasks|settings|launch|mcp)\.json$/,
  /\/(\.envrc|\.mcp\.json|\.pre-commit-config\.yaml|\.?lefthook(-local)?\.ya?ml|\.?mise\.toml)$/,
];

/** Named so that they are known by their real path too, where they are links into a folder of dotfiles. */
const IN_HOME = [
  ...['.profile', '.bashrc', '.bash_profile', '.bash_login', '.bash_logout', '.bash_aliases'],
  ...['.zshrc', '.zshenv', '.zprofile', '.zlogin', '.zlogout', '.oh-my-zsh'],
  ...['.gitconfig', '.vimrc', '.vim', '.emacs.d', '.tmux.conf', '.xprofile', '.xinitrc'],
  ...['.config', '.config/fish', '.config/git', '.config/nvim', '.config/autostart', '.config/systemd'],
  ...['bin', '.local/bin', '.local/lib', '.local/share/applications', '.local/share/systemd'],
  'Library/LaunchAgents',
];

const OWNERS_GIT_CONFIGS = ['.gitconfig', '.config/git/config'];

const IN_SYSTEM = ['/etc', '/bin', '/sbin', '/lib', '/usr/bin', '/usr/lib', '/var/spool', '/Library'];

/** Whether this machine may run a file, or take commands from it, without the owner setting out to. */
export function isRunByHost(folder: WorkingFolder, { real, asked }: Place): boolean {
  const home = realPath(folder.protections.home);
  const onPath = (process.env.PATH ?? '').split(':').filter((entry) => entry.startsWith('/'));
  const path = fold(real);
  // A project may itself lie far down in such a folder, as worktrees in .claude do.
  const fromRoot = (absolute: string) => fold(`/${relative(dirname(folder.root), absolute)}`);
  const inPlace = (place: string) => isWithin(place, path);
  return (
    path.includes('/.git/') ||
    IN_ANY_PROJECT.some((pattern) => pattern.test(fromRoot(real)) || pattern.test(fromRoot(asked))) ||
    spellings([...IN_HOME.map((name) => join(home, name)), ...IN_SYSTEM]).some(inPlace) ||
    spellings(onPath).includes(dirname(path)) ||
    isHomeSetting(fold(home), fold(folder.root), path) ||
    steersBareRepository(real) ||
    spellings(hookPlaces(dirname(real), home)).some(inPlace)
  );
}

/** Any hidden entry of the home folder, except one that holds the working folder, as ~/.otterbot may. */
function isHomeSetting(home: string, root: string, path: string): boolean {
  return path.startsWith(`${home}/.`) && !root.startsWith(`${home}/.`);
}

/** Git takes any folder with a HEAD for a repository, and obeys its config and hooks. */
function steersBareRepository(real: string): boolean {
  const [parent, name] = [dirname(real), fold(basename(real))];
  if (name === 'head') return true;
  if (name === 'config' || name === 'commondir') return existsSync(join(parent, 'HEAD'));
  return fold(basename(parent)) === 'hooks' && existsSync(join(parent, '../HEAD'));
}

/** Where the hooks of the repositories around a folder are kept: by `core.hooksPath`, or behind links. */
function hookPlaces(folder: string, home: string): string[] {
  const outer = folder === '/' ? [] : hookPlaces(dirname(folder), home);
  const config = join(folder, '.git/config');
  if (!isThere(config, 'isFile')) return outer;
  const named = [config, ...OWNERS_GIT_CONFIGS.map((name) => join(home, name))].flatMap(hooksPathsIn);
  const places = ['.git/hooks', ...named].map((path) =>
    resolve(
      folder,
      path.replace(/^~/, () => home),
    ),
  );
  const linked = places
    .filter((hooks) => isThere(hooks, 'isDirectory'))
    .flatMap((hooks) => readdirSync(hooks).map((name) => realPath(join(hooks, name))));
  return [...outer, config, ...places, ...linked];
}

/** Every value, whichever of them Git would take. Outside quotes, # or ; begins a comment. */
function hooksPathsIn(config: string): string[] {
  const text = isThere(config, 'isFile') ? readFileSync(config, 'utf8') : '';
  const values = text.matchAll(/^[ \t]*(?:\[core\][ \t]*)?hooksPath[ \t]*=((?:"[^"\n]*"|[^"#;\n])+)/gim);
  return [...values].map(([, value = '']) => value.trim().replaceAll('"', '')).filter(Boolean);
}

const isThere = (path: string, kind: 'isFile' | 'isDirectory') => existsSync(path) && statSync(path)[kind]();
