import type { Command } from 'commander';

const channels = () => import('./commands/channels.ts');

export function addChannelCommands(program: Command): void {
  const group = program.command('channels').description('talk to your bots in Discord, Slack or Telegram');
  const command = (usage: string, description: string, isDefault = false) =>
    group.command(usage, { isDefault }).description(description).option('--json', 'print the result as JSON');

  command('list', 'show the chat apps and the undelivered messages', true).action(async (options) =>
    (await channels()).list(options),
  );
  command('add <service>', 'set up discord, slack or telegram; asks for the tokens')
    .option('--api-url <url>', "in place of the service's own API")
    .action(async (service, options) => (await channels()).add(service, options));
  command('pair <service>', 'print a one-time code that makes its sender the owner').action(
    async (service, options) => (await channels()).pair(service, options),
  );
  command('set <service>', 'change its settings')
    .option('--agent <id>', 'the bot that answers in a new chat')
    .option('--notify', 'also send the cards and news of work that began elsewhere')
    .option('--no-notify', 'send only what belongs to requests made there')
    .action(async (service, options) => (await channels()).set(service, options));
  command('remove <service>', 'disconnect it and erase its tokens').action(async (service, options) =>
    (await channels()).remove(service, options),
  );
  command('retry <id>', 'send an undelivered message again').action(async (id, options) =>
    (await channels()).retry(id, options),
  );
  command('discard <id>', 'give up on an undelivered message').action(async (id, options) =>
    (await channels()).discard(id, options),
  );
}
