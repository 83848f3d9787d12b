import type { Command } from 'commander';
import { command, group } from '../command.ts';

const code = () => import('../commands/routines.ts');
const TIMEZONE = ['--timezone <zone>', 'such as Europe/Berlin; by default yours'] as const;

export function addRoutineCommands(program: Command): void {
  const routines = group(program, 'routines', 'work that bots do on a schedule, or on a change');

  command(routines, 'list', 'list the routines', 'routines list').action(async (options) =>
    (await code()).list(options),
  );
  command(
    routines,
    'add [prompt]',
    'add a routine',
    'routines add "Total the new invoices" --schedule "Monday 09:00"',
  )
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
  command(
    routines,
    'preview <schedule>',
    "show a schedule's next times",
    'routines preview "weekdays at 8am"',
  )
    .option(...TIMEZONE)
    .action(async (schedule, options) => (await code()).preview(schedule, options));
  command(
    routines,
    'show <routine>',
    'show a routine, by id or name, with its history',
    'routines show Invoices',
  ).action(async (id, options) => (await code()).show(id, options));
  command(routines, 'run <routine>', 'run it now', 'routines run Invoices').action(async (id, options) =>
    (await code()).run(id, options),
  );
  command(
    routines,
    'rehearse <routine>',
    'run it now, with what sends or needs a card noted and not done',
    'routines rehearse Invoices',
  ).action(async (id, options) => (await code()).run(id, options, true));
  command(
    routines,
    'allow <routine>',
    'store the rules that its last rehearsal offered',
    'routines allow Invoices',
  ).action(async (id, options) => (await code()).allow(id, options));
  command(routines, 'pause <routine>', 'pause it', 'routines pause Invoices').action(async (id, options) =>
    (await code()).setPaused(id, options, true),
  );
  command(routines, 'resume <routine>', 'resume it', 'routines resume Invoices').action(async (id, options) =>
    (await code()).setPaused(id, options, false),
  );
  command(routines, 'delete <routine>', 'delete it', 'routines delete Invoices').action(async (id, options) =>
    (await code()).remove(id, options),
  );
}
