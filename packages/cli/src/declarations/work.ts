import { type Command, Option } from 'commander';
import { between, command, group } from '../command.ts';

const cards = () => import('../commands/cards.ts');
const runs = () => import('../commands/runs.ts');
const ONE_BOT = ['--agent <id>', "only this bot's"] as const;
const STATUSES = ['active', 'queued', 'running', 'waiting', 'succeeded', 'failed', 'stopped'];

function addCardCommands(parent: Command): void {
  command(parent, 'list', 'list those that wait', 'cards list')
    .option(...ONE_BOT)
    .action(async (options) => (await cards()).list(options));
  command(parent, 'show <id>', 'print one in full', 'cards show ID').action(async (id, options) =>
    (await cards()).show(id, options),
  );
  command(parent, 'commit <id>', 'let it happen, exactly as shown', 'cards commit ID')
    .option('--for-run', 'also allow its site for the rest of the run')
    .option('--always', 'also store the standing rule that it offers')
    .action(async (id, options) => (await cards()).commit(id, options));
  command(parent, 'cancel <id> [reason...]', 'refuse it', 'cards cancel ID "Use the other address"').action(
    async (id, words, options) => (await cards()).cancel(id, words, options),
  );
  command(
    parent,
    'answer <id> <answer...>',
    "answer a question, in words or by an option's number",
    'cards answer ID 2',
  ).action(async (id, words, options) => (await cards()).answer(id, words, options));
}

function addRunCommands(parent: Command): void {
  command(parent, 'list', 'list the latest', 'runs list --status failed')
    .option(...ONE_BOT)
    .addOption(new Option('--status <status>', 'only these').choices(STATUSES))
    .option('--limit <number>', 'how many to show', between(1, 1000), 20)
    .action(async (options) => (await runs()).list(options));
  command(parent, 'show <id>', 'print how one stands, and its result', 'runs show ID').action(
    async (id, options) => (await runs()).show(id, options),
  );
  command(parent, 'stop <id>', 'stop one, and all that grew from it', 'runs stop ID').action(
    async (id, options) => (await runs()).stop(id, options),
  );
  command(parent, 'resume <id>', 'go on with one that a restore paused', 'runs resume ID').action(
    async (id, options) => (await runs()).resume(id, options),
  );
  command(parent, 'retry <id>', 'go on from one that failed or was stopped', 'runs retry ID').action(
    async (id, options) => (await runs()).retry(id, options),
  );
}

export function addWorkCommands(program: Command): void {
  program
    .command('chat')
    .description('talk to your bots in this terminal')
    .option('--agent <id>', 'the bot to begin with')
    .option('--resume [conversation]', 'go on with this conversation, or with the latest')
    .option('--server <url>', 'an OtterBot on another machine; its token is asked for')
    .option('--port <number>', 'the port to start OtterBot on, if it is not running', between(0, 65_535))
    .addHelpText('after', '\nExample:\n  otterbot chat --agent lead --resume')
    .action(async (options) => (await import('../commands/chat.ts')).chat(options));

  command(
    program,
    'run',
    'do one task in this terminal',
    'run "Total the invoices by vendor and write summary.md" --folder ./invoices',
  )
    .argument('<goal>', 'what to do')
    .option('--agent <id>', 'the bot that does it')
    .option('--folder <dir>', "the folder to work in, in place of the bot's own")
    .option('--model <ref>', "PROVIDER/MODEL, in place of the bot's own")
    .option('--base-url <url>', 'where that model is served; PROVIDER is then a kind')
    .action(async (goal, options) => (await import('../commands/run.ts')).run(goal, options));

  addCardCommands(group(program, 'cards', 'what waits for your Commit or your answer'));
  addRunCommands(group(program, 'runs', 'what the bots are doing, and have done'));

  command(program, 'undo <id>', 'put back what a run or a plan changed, after showing it', 'undo ID')
    .option('--dry-run', 'only show what would change')
    .option('-y, --yes', 'do not ask')
    .option('--overwrite', 'also undo what was edited since, and lose those edits')
    .action(async (id, options) => (await import('../commands/undo.ts')).undo(id, options));

  command(program, 'usage', 'show tokens and cost by day, bot and model', 'usage --days 7')
    .option('--days <number>', 'counted back from today', between(1, 3660), 30)
    .option(...ONE_BOT)
    .action(async (options) => (await import('../commands/usage.ts')).usage(options));

  const audit = group(program, 'audit', 'the record of what the bots did');
  command(audit, 'verify', 'check that no entry was changed or removed', 'audit verify').action(
    async (options) => (await import('../commands/audit.ts')).verify(options),
  );
}
