import { resolve } from 'node:path';
import { checkTarget, existingKeys, restore, rotateKey, writeBackup } from '@otterbot/server/backup';
import { Home } from '@otterbot/server/home';
import { SystemService } from '@otterbot/server/service';
import { agrees, ask } from '../ask.ts';
import { report } from '../terminal.ts';

interface Options {
  json?: boolean;
}

const lines = (...each: (string | false | undefined)[]) => each.filter(Boolean).join('\n');
const leftOutLines = (leftOut: string[]) => leftOut.map((what) => `Left out: ${what}`);

/** A backup that lacks something is still written, and says so in its exit code. */
export async function backUp(name: string, options: Options): Promise<void> {
  const home = new Home(process.env);
  const keys = await existingKeys(home, process.env);
  const result = await writeBackup(home, keys, checkTarget(home, name), {
    createdAt: new Date().toISOString(),
  });
  report(
    options,
    result,
    lines(
      `Backed up to ${result.file} (${(result.bytes / 2 ** 20).toFixed(1)} MiB).`,
      ...leftOutLines(result.leftOut),
      `It opens only with the key in ${keys.source}. Keep a copy of that elsewhere: \`otterbot key show\` prints it.`,
    ),
  );
  if (result.leftOut.length > 0) process.exitCode = 2;
}

export async function restoreFrom(file: string, options: Options & { replace?: boolean }): Promise<void> {
  const home = new Home(process.env);
  const result = await restore(home, resolve(file), {
    env: process.env,
    now: new Date(),
    askKey: () => ask("The backup's key: ", { secret: true }),
    async mayReplace({ createdAt }) {
      if (options.replace || !process.stdin.isTTY) return options.replace === true;
      return agrees(`Set aside what ${home.root} holds, and restore the backup of ${createdAt}?`);
    },
  });
  new SystemService(home, process.env).follow(await existingKeys(home, process.env));
  report(
    options,
    result,
    lines(
      `Restored the backup of ${result.createdAt} into ${result.home}, with the key in ${result.keySource}.`,
      result.aside && `What was there is now in ${result.aside}. Delete it once you are satisfied.`,
      ...leftOutLines(result.leftOut),
      'Run `otterbot` to start. Unfinished work and routines will be paused, and old cards void.',
    ),
  );
  if (result.leftOut.length > 0) process.exitCode = 2;
}

export async function showKey(options: Options): Promise<void> {
  const { secret, source } = await existingKeys(new Home(process.env), process.env);
  console.error(`From ${source}. Save it in your password manager, apart from the backups.`);
  report(options, { key: secret, source }, secret);
}

export async function rotate(options: Options): Promise<void> {
  const home = new Home(process.env);
  const { old, next, leftOut } = await rotateKey(home, process.env);
  new SystemService(home, process.env).follow(next);
  const isSupplied = next.place === 'environment';
  report(
    options,
    { keySource: next.source, oldKeySource: old.source, leftOut },
    lines(
      isSupplied
        ? `The data is under the new key. Now put that in ${next.source}.`
        : `The data is under a new key, in ${next.source}. Keep a copy: \`otterbot key show\` prints it.`,
      ...leftOutLines(leftOut),
      `Earlier backups open only with the old key${isSupplied ? ', so keep it' : `, which stays in ${old.source},`} for as long as you keep them.`,
    ),
  );
  if (leftOut.length > 0) process.exitCode = 2;
}
