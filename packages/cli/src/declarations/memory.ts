import type { Command } from 'commander';
import { between, botCommand, group } from '../command.ts';

const code = () => import('../commands/memory.ts');

export function addMemoryCommands(program: Command): void {
  const memory = group(program, 'memory', 'what a bot remembers');
  botCommand(memory, 'list [words...]', 'search the memories, or list the latest', 'memory search invoices')
    .alias('search')
    .option('--limit <number>', 'how many to show', between(1, 1000), 20)
    .action(async (words, options) => (await code()).list(words, options));
  botCommand(memory, 'add <text...>', 'add a memory', 'memory add "Invoices are due in 30 days" --pin')
    .option('--pin', 'recall it in every conversation')
    .action(async (words, options) => (await code()).add(words, options));
  botCommand(memory, 'forget <id>', 'erase a memory', 'memory forget ID').action(async (id, options) =>
    (await code()).forget(id, options),
  );
  botCommand(memory, 'index', 'finish indexing, and show its progress', 'memory index --rebuild')
    .option('--rebuild', 'make the indexes afresh')
    .action(async (options) => (await code()).index(options));
}
