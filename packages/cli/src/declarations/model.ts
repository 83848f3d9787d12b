import type { Command } from 'commander';
import { command, group } from '../command.ts';

const models = () => import('../commands/models.ts');

export function addModelCommands(program: Command): void {
  const parent = group(program, 'models', 'open models that run on this machine, with no key');
  command(parent, 'list', 'list them, and say which fit', 'models list').action(async (options) =>
    (await models()).list(options),
  );
  command(parent, 'download [id]', 'get one; by default the largest that fits', 'models download').action(
    async (id, options) => (await models()).download(id, options),
  );
  command(parent, 'remove <id>', 'stop its download and delete its file', 'models remove qwen3-4b').action(
    async (id, options) => (await models()).remove(id, options),
  );
}
