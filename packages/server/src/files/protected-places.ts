import { dirname } from 'node:path';
import { fold, isWithin, realPath, spellings } from './paths.ts';

/** What is out of reach even inside a working folder. Plain data, so that a worker can be given it. */
export interface Protections {
  /** Neither read nor written: the data folder, the key's folder. */
  protectedPaths: string[];
  /** OtterBot's own code: read, but not written. */
  installPath: string;
  /** The owner's home folder. */
  home: string;
}

/** Refused wherever they lie, as in another user's home or a backup. */
const SECRET_NAMES = /\/(\.ssh|\.aws|\.gnupg|\.netrc|\.git-credentials|\.pgpass|\.password-store)(\/|$)/;

const SECRETS_IN_HOME = [
  ...['.ssh', '.aws', '.gnupg', '.netrc', '.git-credentials', '.pgpass', '.password-store'],
  ...['.azure', '.kube', '.docker', '.config/gcloud', '.config/gh', '.config/rclone', '.vault-token'],
  ...['.npmrc', '.pypirc', '.cargo/credentials.toml', '.terraform.d', '.bash_history', '.zsh_history'],
  ...['.claude/.credentials.json', '.codex/auth.json', '.local/share/keyrings', '.pki', '.thunderbird'],
  ...['.mozilla', '.config/google-chrome', '.config/chromium', '.config/BraveSoftware'],
  ...['Library/Keychains', 'Library/Cookies', 'Library/Safari'],
  ...['Google/Chrome', 'Firefox', 'BraveSoftware'].map((name) => `Library/Application Support/${name}`),
];

/** /proc holds this process's environment and memory, and so its keys. */
const SECRETS_IN_SYSTEM = ['/proc', '/sys', '/dev', '/run/secrets', '/etc/ssh', '/etc/shadow'];

const CODE_FOLDERS = /^\/(packages|node_modules|scripts|assets|bench|\.toolchain|\.git|\.github|\.ci)(\/|$)/;

/** Tells whether an absolute path is one that no bot may read or write. */
export function secretTest({ protectedPaths, home }: Protections): (path: string) => boolean {
  const realHome = realPath(home);
  const places = spellings([
    ...protectedPaths.map((path) => realPath(path)),
    ...SECRETS_IN_HOME.map((name) => `${realHome}/${name}`),
    ...SECRETS_IN_SYSTEM,
  ]);
  return (path) => {
    const folded = fold(path);
    return SECRET_NAMES.test(folded) || places.some((place) => isWithin(place, folded));
  };
}

/** A folder of the owner's that merely lies in the install, as `./invoices` in a clone does, is no part of it. */
export function isInInstall(real: string, root: string, { installPath }: Protections): boolean {
  const install = fold(realPath(installPath));
  const path = fold(real);
  if (!isWithin(install, path)) return false;
  return !isWithin(install, dirname(fold(root))) || CODE_FOLDERS.test(path.slice(install.length));
}
