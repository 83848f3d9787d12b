import { type Command, Option } from 'commander';
import { botCommand, group } from '../command.ts';

const mail = () => import('../commands/mail.ts');

export function addMailCommands(program: Command): void {
  const parent = group(program, 'mail', "a bot's mail accounts");
  botCommand(parent, 'list', 'list them', 'mail list').action(async (options) =>
    (await mail()).list(options),
  );
  botCommand(
    parent,
    'add <address>',
    'add or replace an account, and test it; the password is read from stdin',
    'mail add bot@example.com --preset fastmail',
  )
    .option(
      '--preset <name>',
      'the host, if the address does not say: gmail, microsoft, icloud, fastmail, yahoo',
    )
    .option('--imap <host[:port]>', 'for any other host')
    .option('--smtp <host[:port]>', 'for any other host')
    .addOption(
      new Option('--security <kind>', 'by default tls on ports 993 and 465, else starttls').choices([
        'tls',
        'starttls',
        'none',
      ]),
    )
    .option('--user <name>', 'for signing in, if it is not the address')
    .option('--name <name>', "the sender's name")
    .option('--owner <address>', 'your own address: mail to you alone needs no card')
    .option('--client-id <id>', "for Microsoft: your app registration's ID")
    .option('--authority <url>', 'for Microsoft, if the app belongs to one organisation')
    .action(async (address, options) => (await mail()).add(address, options));
  botCommand(parent, 'test <address>', 'sign in to both servers', 'mail test bot@example.com').action(
    async (address, options) => (await mail()).test(address, options),
  );
  botCommand(parent, 'remove <address>', 'remove it and its password', 'mail remove bot@example.com').action(
    async (address, options) => (await mail()).remove(address, options),
  );
}
