import type { Command } from 'commander';

const commands = () => import('./commands/devices.ts');
const JSON_OUTPUT = ['--json', 'print the result as JSON'] as const;

export function addDeviceCommands(program: Command): void {
  const devices = program.command('devices').description('the phones and browsers that are signed in');
  devices
    .command('list', { isDefault: true })
    .description('list them')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await commands()).list(options));
  devices
    .command('pair')
    .description('show a QR code that signs a phone in, once')
    .option('--limited', 'limit it to cards and chat')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await commands()).pair(options));
  devices
    .command('revoke <id>')
    .description('sign one out, and end its notifications')
    .action(async (id) => (await commands()).revoke(id));
}
