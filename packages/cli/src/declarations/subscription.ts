import type { Command } from 'commander';
import { command, group } from '../command.ts';

const code = () => import('../commands/subscriptions.ts');

export function addSubscriptionCommands(program: Command): void {
  const plans = group(program, 'subscriptions', 'run bots on your ChatGPT or Claude plan');
  command(plans, 'list', 'list the plans, connected or not', 'subscriptions list').action(async (options) =>
    (await code()).list(options),
  );
  command(
    plans,
    'connect <name>',
    'connect chatgpt-plan, claude-plan or codex-plan',
    'subscriptions connect chatgpt-plan',
  )
    .option('--agree', "agree to the vendor's terms and to background use, without being asked")
    .action(async (name, options) => (await code()).connect(name, options));
  command(
    plans,
    'retry <name>',
    "have the work that waits at a plan's limit try again now",
    'subscriptions retry claude-plan',
  ).action(async (name, options) => (await code()).retry(name, options));
  command(plans, 'disconnect <name>', 'stop using a plan', 'subscriptions disconnect chatgpt-plan').action(
    async (name, options) => (await code()).disconnect(name, options),
  );
}
