import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';

/**
 * A process can leave its group and its parent, so a command is also given a mark that its descendants
 * inherit. `set` is shell code that marks the shell; `find` prints the ids of all that bear the mark.
 */
export interface Marking {
  set: string;
  find: string;
}

/** Linux ignores the resident set limit but shows it in /proc, and it outlasts `env -i` and `setsid`. */
export const BY_LIMIT: Marking = {
  set: 'ulimit -S -m "$mark" 2>/dev/null',
  find: 'grep -l "^Max resident set  *$((mark * 1024)) " /proc/[0-9]*/limits | cut -d/ -f3',
};

/** Without /proc: the group, whatever shows the variable, and the descendants of both. */
export const BY_VARIABLE: Marking = {
  set: 'export OTTERBOT_COMMAND="$mark"',
  find: `ps axeww -o pid= -o ppid= -o pgid= -o command= | awk -v mark="$mark" -v group="$group" '
    { parent[$1] = $2; if ($3 == group || index($0, "OTTERBOT_COMMAND=" mark)) ours[$1] = 1 }
    END { for (pid in parent) for (up = pid; up > 1; up = parent[up]) if (up in ours) { print pid; break } }
  ' | sort -n`,
};

/** As a limit in KiB this is a pebibyte or more, so a program that reads it is not held back. */
export function newMark(): string {
  return String(randomInt(2 ** 40, 2 ** 48));
}

// All are frozen before any is killed: a shell that saw its child die would go on to its next line.
const script = (marking: Marking) => `
mark=$1 group=$2
read -r _
kill -s STOP -- "-$group"
frozen= rounds=0
while found=$(${marking.find}); [ "$found" != "$frozen" ] && [ $((rounds += 1)) -le 100 ]; do
  kill -s STOP $found
  frozen=$found
done
kill -s KILL -- "-$group" $frozen $found`;

/**
 * Starts a small shell that ends a command's processes once its input closes. Only the server holds the
 * other end, so that happens on `reap()` and also when the server dies, however it dies.
 */
export async function startReaper(marking: Marking, mark: string, group: number, path = '') {
  const reaper = spawn('/bin/sh', ['-c', script(marking), 'otterbot-reaper', mark, String(group)], {
    cwd: '/',
    env: { PATH: ['/usr/bin', '/bin', path].join(':'), LC_ALL: 'C' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const exited = new Promise((resolve) => reaper.once('exit', resolve));
  await once(reaper, 'spawn');
  return {
    async reap(): Promise<void> {
      reaper.stdin.destroy();
      await exited;
    },
  };
}
