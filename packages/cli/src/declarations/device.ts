import type { Command } from 'commander';
import { command, group } from '../command.ts';

const commands = () => import('../commands/devices.ts');

export function addDeviceCommands(program: Command): void {
  const devices = group(program, 'devices', 'the phones and browsers that are signed in');
  command(devices, 'list', 'list them', 'devices list').action(async (options) =>
    (await commands()).list(options),
  );
  command(devices, 'pair', 'show a QR code that signs a phone in, once', 'devices pair --limited')
    .option('--limited', 'limit it to cards and chat')
    .action(async (options) => (await commands()).pair(options));
  command(devices, 'revoke <id>', 'sign one out, and end its notifications', 'devices revoke ID').action(
    async (id, options) => (await commands()).revoke(id, options),
  );
}
