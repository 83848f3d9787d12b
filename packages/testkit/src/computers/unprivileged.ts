import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Otterbot } from '../otterbot.ts';

export const NOBODY = 65_534;

// The repository and Node may lie where only root can go, so they are mounted afresh, for this process alone.
const AS_NOBODY = `
set -e
scratch=$1 repository=$2 node=$3
shift 5
mkdir -p "$scratch/repository" "$scratch/node"
mount --bind "$repository" "$scratch/repository"
mount --bind "$node" "$scratch/node"
exec setpriv --reuid ${NOBODY} --regid ${NOBODY} --clear-groups \
  "$scratch/node/bin/node" "$scratch/repository/packages/server/dist/otterbot.js" "$@"`;

/** Starts a server as a user who is not root. */
export async function startUnprivileged(otter: Otterbot): Promise<void> {
  execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, otter.scratch]);
  const places = [
    otter.scratch,
    join(import.meta.dirname, '../../../..'),
    join(realpathSync(process.execPath), '../..'),
  ];
  await otter.start([
    'unshare',
    '--mount',
    '--propagation',
    'private',
    'sh',
    '-c',
    AS_NOBODY,
    'sh',
    ...places,
  ]);
}
