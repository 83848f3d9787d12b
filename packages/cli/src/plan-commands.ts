import type { Command } from 'commander';

const plans = () => import('./commands/plans.ts');

export function addPlanCommands(program: Command): void {
  const group = program
    .command('plans')
    .description('jobs of many tasks, for a team of bots')
    .addHelpText('after', '\nExample:\n  otterbot plans run month-end.yaml --folder ./books');
  const command = (usage: string, description: string, isDefault = false) =>
    group.command(usage, { isDefault }).description(description).option('--json', 'print the result as JSON');

  command('list', 'list the plans and the templates', true).action(async (options) =>
    (await plans()).list(options),
  );
  command('run <file>', 'run a plan written in YAML, and follow it')
    .option('--template', 'take <file> as the name of a template')
    .option('--folder <dir>', 'the folder that its tasks share')
    .action(async (file, options) => (await plans()).run(file, options));
  command('show <id>', 'print how its tasks stand').action(async (id, options) =>
    (await plans()).show(id, options),
  );
  for (const [verb, description] of [
    ['pause', 'start no more tasks'],
    ['resume', 'go on with one that is paused, under review or stopped'],
    ['stop', 'stop it and its tasks'],
  ] as const) {
    command(`${verb} <id>`, description).action(async (id, options) =>
      (await plans()).change(options, (client) => client[`${verb}Plan`]({ id })),
    );
  }
  command('retry <id> <task>', 'have a task start afresh')
    .option('--agent <id>', 'reassign it to this bot')
    .action(async (id, taskId, options) =>
      (await plans()).change(options, (client) =>
        client.retryTask({ id, taskId, body: { agentId: options.agent } }),
      ),
    );
  command('skip <id> <task>', 'go on without a task').action(async (id, taskId, options) =>
    (await plans()).change(options, (client) => client.skipTask({ id, taskId })),
  );
  command('save <id-or-file> <name>', 'keep a plan as a template').action(async (source, name, options) =>
    (await plans()).save(source, name, options),
  );
}
