import type { Command } from 'commander';
import { between, botCommand, command, group } from '../command.ts';

const agents = () => import('../commands/agents.ts');
const secrets = () => import('../commands/secrets.ts');
const providers = () => import('../commands/providers.ts');

const withProfile = (parent: Command) =>
  parent
    .option('--name <name>', 'what it is called')
    .option('--role <text>', 'its job, in a line')
    .option('--model <ref>', 'PROVIDER/MODEL')
    .option('--fallbacks [refs...]', 'models to try in order when that one fails; with none, it has none')
    .option('--background [ref]', 'a cheap model for learning from conversations; with none, its own')
    .option('--allow-cloud', 'let a local bot use a hosted fallback or background model')
    .option('--no-allow-cloud', 'keep a local bot local, as it is by default')
    .option('--folder <dir>', 'its working folder')
    .option('--soul <file>', 'a text file with its persona');

function addRosterCommands(parent: Command): void {
  command(parent, 'list', 'list them', 'agents list').action(async (options) =>
    (await agents()).list(options),
  );
  withProfile(command(parent, 'add <id>', 'make one', 'agents add scout --template researcher'))
    .option('--template <id>', 'start from a template, such as lead or researcher')
    .action(async (id, options) => (await agents()).add(id, options));
  command(parent, 'show <id>', 'print its profile and persona', 'agents show scout').action(
    async (id, options) => (await agents()).show(id, options),
  );
  withProfile(command(parent, 'set <id>', 'change one', 'agents set scout --folder ~/research')).action(
    async (id, options) => (await agents()).set(id, options),
  );
  command(
    parent,
    'remove <id>',
    'delete one with its conversations, memories and secrets',
    'agents remove scout',
  )
    .option('--yes', 'do not ask first')
    .action(async (id, options) => (await agents()).remove(id, options));
}

function addSecretCommands(parent: Command): void {
  botCommand(parent, 'list', 'list their names; no command shows a value', 'secrets list').action(
    async (options) => (await secrets()).list(options),
  );
  botCommand(
    parent,
    'set <name>',
    'store one, read from a prompt or stdin',
    'secrets set PORTAL --origin https://portal.example.com',
  )
    .option('--origin <urls...>', 'the sites where it may be used; by default those that it had')
    .action(async (name, options) => (await secrets()).set(name, options));
  botCommand(parent, 'remove <name>', 'erase one', 'secrets remove PORTAL').action(async (name, options) =>
    (await secrets()).remove(name, options),
  );
}

function addProviderCommands(parent: Command): void {
  const own = (...declaration: [string, string, string]) =>
    command(parent, ...declaration).option('--agent <id>', "this bot's own, in place of the shared ones");
  own('list', 'list them', 'providers list').action(async (options) => (await providers()).list(options));
  own(
    'set <name>',
    'test one and store it; its key is read from a prompt or stdin',
    'providers set anthropic',
  )
    .option('--kind <kind>', 'by default its name, or else openai-compatible')
    .option('--base-url <url>', 'where it is served')
    .option('--no-test', 'store it without trying it')
    .action(async (name, options) => (await providers()).set(name, options));
  own('test <name>', 'try one, and list its models', 'providers test anthropic').action(
    async (name, options) => (await providers()).test(name, options),
  );
  own(
    'override <ref>',
    'correct what is known of one of its models',
    'providers override vllm/qwen --context-tokens 65536 --price 0,0',
  )
    .option('--context-tokens <count>', 'its window', between(2000, 100_000_000))
    .option('--images', 'it can be shown images')
    .option('--no-images', 'it cannot')
    .option('--tools <way>', 'native, or prompt to list them in its instructions')
    .option('--price <dollars>', 'per million tokens: INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]]')
    .option('--reset', 'forget the earlier overrides')
    .action(async (ref, options) => (await providers()).override(ref, options));
  own('remove <name>', 'remove one and erase its key', 'providers remove anthropic').action(
    async (name, options) => (await providers()).remove(name, options),
  );
}

export function addAgentCommands(program: Command): void {
  addRosterCommands(group(program, 'agents', 'your bots').alias('bots'));
  addSecretCommands(group(program, 'secrets', 'passwords and tokens that a bot uses without seeing them'));
  addProviderCommands(group(program, 'providers', 'the services and servers that run models'));
}
