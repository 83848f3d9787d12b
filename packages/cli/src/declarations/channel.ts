import type { Command } from 'commander';
import { command, group } from '../command.ts';

const channels = () => import('../commands/channels.ts');

export function addChannelCommands(program: Command): void {
  const parent = group(program, 'channels', 'talk to your bots in Discord, Slack or Telegram');

  command(parent, 'list', 'show the chat apps and the undelivered messages', 'channels list').action(
    async (options) => (await channels()).list(options),
  );
  command(parent, 'add <service>', 'set up a chat app; asks for the tokens', 'channels add telegram')
    .option('--api-url <url>', "in place of the service's own API")
    .action(async (service, options) => (await channels()).add(service, options));
  command(
    parent,
    'pair <service>',
    'print a one-time code that makes its sender the owner',
    'channels pair telegram',
  ).action(async (service, options) => (await channels()).pair(service, options));
  command(parent, 'set <service>', 'change its settings', 'channels set slack --agent lead --notify')
    .option('--agent <id>', 'the bot that answers in a new chat')
    .option('--notify', 'also send the cards and news of work that began elsewhere')
    .option('--no-notify', 'send only what belongs to requests made there')
    .action(async (service, options) => (await channels()).set(service, options));
  command(parent, 'remove <service>', 'disconnect it and erase its tokens', 'channels remove discord').action(
    async (service, options) => (await channels()).remove(service, options),
  );
  command(parent, 'retry <id>', 'send an undelivered message again', 'channels retry ID').action(
    async (id, options) => (await channels()).retry(id, options),
  );
  command(parent, 'discard <id>', 'give up on an undelivered message', 'channels discard ID').action(
    async (id, options) => (await channels()).discard(id, options),
  );
}
