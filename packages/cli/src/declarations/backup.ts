import type { Command } from 'commander';
import { command, group } from '../command.ts';

const commands = () => import('../commands/backup.ts');

export function addBackupCommands(program: Command): void {
  command(
    program,
    'backup <file>',
    'write all the data to one encrypted file',
    'backup otterbot.backup',
  ).action(async (file, options) => (await commands()).backUp(file, options));
  command(program, 'restore <file>', 'bring a backup back, with its work paused', 'restore otterbot.backup')
    .option('--replace', 'set aside what the home holds, without asking')
    .action(async (file, options) => (await commands()).restoreFrom(file, options));
  const key = group(program, 'key', 'the key to the data and its backups');
  command(key, 'show', 'print the key, so that you can keep a copy', 'key show').action(async (options) =>
    (await commands()).showKey(options),
  );
  command(key, 'rotate', 'encrypt the data afresh under a new key', 'key rotate').action(async (options) =>
    (await commands()).rotate(options),
  );
}
