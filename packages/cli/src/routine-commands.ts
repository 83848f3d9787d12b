import type { Command } from 'commander';

const code = () => import('./commands/routines.ts');
const TIMEZONE = ['--timezone <zone>', 'such as Europe/Berlin; by default yours'] as const;

export function addRoutineCommands(program: Command): void {
  const routines = program.command('routines').description('work that bots do on a schedule, or on a change');
  const command = (usage: string, description: string, isDefault = false) =>
    routines
      .command(usage, { isDefault })
      .description(description)
      .option('--json', 'print the result as JSON');

  command('list', 'list the routines', true).action(async (options) => (await code()).list(options));
  command('add [prompt]', 'add a routine')
    .option('--template <name>', 'a plan template, in place of a prompt')
    .option('--schedule <when>', 'cron or words, such as "Monday 09:00"; for a watch or mail, when to check')
    .option(...TIMEZONE)
    .option('--agent <id>', 'the bot that does it')
    .option('--name <name>', 'by default, the start of the prompt')
    .option('--skip-missed', 'make no catch-up run after downtime')
    .option('--page <url>', 'run when this page changes')
    .option('--file <path>', 'run when this file, or folder/, changes in the working folder')
    .option('--command <command>', "run when this command's output changes, on the bot's computer")
    .option('--only <text>', 'compare only the lines that hold this text')
    .option('--mail', 'run on new mail')
    .option('--webhook', 'run on a signed webhook')
    .action(async (prompt, options) => (await code()).add(prompt, options));
  command('preview <schedule>', "show a schedule's next times")
    .option(...TIMEZONE)
    .action(async (schedule, options) => (await code()).preview(schedule, options));
  command('show <routine>', 'show a routine, by id or name, with its history').action(async (id, options) =>
    (await code()).show(id, options),
  );
  command('run <routine>', 'run it now').action(async (id, options) => (await code()).run(id, options));
  command('rehearse <routine>', 'run it now, with what needs a card noted and not done').action(
    async (id, options) => (await code()).run(id, options, true),
  );
  command('allow <routine>', 'store the rules that its last rehearsal offered').action(async (id, options) =>
    (await code()).allow(id, options),
  );
  command('pause <routine>', 'pause it').action(async (id, options) =>
    (await code()).setPaused(id, options, true),
  );
  command('resume <routine>', 'resume it').action(async (id, options) =>
    (await code()).setPaused(id, options, false),
  );
  command('delete <routine>', 'delete it').action(async (id, options) => (await code()).remove(id, options));
}
