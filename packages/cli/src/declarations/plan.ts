import type { Command } from 'commander';
import { command, group } from '../command.ts';

const plans = () => import('../commands/plans.ts');

export function addPlanCommands(program: Command): void {
  const parent = group(program, 'plans', 'jobs of many tasks, for a team of bots');

  command(parent, 'list', 'list the plans and the templates', 'plans list').action(async (options) =>
    (await plans()).list(options),
  );
  command(
    parent,
    'run <file>',
    'run a plan written in YAML, and follow it',
    'plans run month-end.yaml --folder ./books',
  )
    .option('--template', 'take <file> as the name of a template')
    .option('--folder <dir>', 'the folder that its tasks share')
    .action(async (file, options) => (await plans()).run(file, options));
  command(parent, 'show <id>', 'print how its tasks stand', 'plans show ID').action(async (id, options) =>
    (await plans()).show(id, options),
  );
  for (const [verb, description] of [
    ['pause', 'start no more tasks'],
    ['resume', 'go on with one that is paused, under review or stopped'],
    ['stop', 'stop it and its tasks'],
  ] as const) {
    command(parent, `${verb} <id>`, description, `plans ${verb} ID`).action(async (id, options) =>
      (await plans()).change(options, (client) => client[`${verb}Plan`]({ id })),
    );
  }
  command(parent, 'retry <id> <task>', 'have a task start afresh', 'plans retry ID totals --agent analyst')
    .option('--agent <id>', 'reassign it to this bot')
    .action(async (id, taskId, options) =>
      (await plans()).change(options, (client) =>
        client.retryTask({ id, taskId, body: { agentId: options.agent } }),
      ),
    );
  command(parent, 'skip <id> <task>', 'go on without a task', 'plans skip ID totals').action(
    async (id, taskId, options) =>
      (await plans()).change(options, (client) => client.skipTask({ id, taskId })),
  );
  command(
    parent,
    'save <id-or-file> <name>',
    'keep a plan as a template',
    'plans save month-end.yaml month-end',
  ).action(async (source, name, options) => (await plans()).save(source, name, options));
}
