import { Argument, type Command } from 'commander';
import { command } from '../command.ts';

const code = () => import('../commands/completion.ts');

export function addCompletionCommands(program: Command): void {
  command(
    program,
    'completion',
    "print a shell's completion script, or with --json the tree of commands",
    'completion fish > ~/.config/fish/completions/otterbot.fish',
  )
    .addArgument(new Argument('[shell]').choices(['bash', 'zsh', 'fish']))
    .action(async (shell, options) => (await code()).print(program, shell, options));
}
