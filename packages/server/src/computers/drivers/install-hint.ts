import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface System {
  platform: NodeJS.Platform;
  has(program: string): boolean;
}

export const thisSystem = (env: NodeJS.ProcessEnv): System => ({
  platform: process.platform,
  has: (program) =>
    [...(env.PATH ?? '').split(delimiter), '/usr/sbin', '/Applications'].some((folder) =>
      existsSync(join(folder, program)),
    ),
});

// Podman needs no group, and so no new sign-in, before OtterBot can use it.
const PODMAN = 'systemctl --user enable --now podman.socket';
const INSTALLERS = {
  'apt-get': 'sudo apt-get install -y podman',
  dnf: 'sudo dnf install -y podman',
  pacman: 'sudo pacman -S --noconfirm podman',
  zypper: 'sudo zypper install -y podman',
};
const COLIMA = 'colima start --memory 4';
const HOMEBREW =
  '/bin/bash -c "$(curl -fsSL https://raw.githubusercontent.com/Homebrew/install/HEAD/install.sh)" && export PATH="/opt/homebrew/bin:$PATH"';

/** The one command that starts the engine that a system has, or else installs one. */
export function installHint({ platform, has }: System): string {
  if (platform === 'darwin') {
    if (has('Docker.app')) return 'open -a Docker';
    if (has('colima')) return COLIMA;
    if (has('podman')) return 'podman machine start';
    return `${has('brew') ? '' : `${HOMEBREW} && `}brew install colima docker && ${COLIMA}`;
  }
  if (has('dockerd')) {
    return 'sudo systemctl enable --now docker && sudo usermod -aG docker "$USER" # then log in again';
  }
  if (has('podman')) return PODMAN;
  const install = Object.entries(INSTALLERS).find(([manager]) => has(manager))?.[1];
  return install ? `${install} && ${PODMAN}` : 'curl -fsSL https://get.docker.com | sudo sh';
}
