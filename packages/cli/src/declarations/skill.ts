import { Argument, type Command } from 'commander';
import { botCommand, group } from '../command.ts';

const skills = () => import('../commands/skills.ts');

export function addSkillCommands(program: Command): void {
  const parent = group(program, 'skills', "a bot's skills");
  botCommand(parent, 'list', 'list them', 'skills list').action(async (options) =>
    (await skills()).list(options),
  );
  botCommand(
    parent,
    'add <source>',
    'scan and install a file, folder, zip, URL, git repository or shipped skill',
    'skills add ./invoices/SKILL.md --agent lead',
  )
    .option('--only <names...>', 'just these of the skills in it')
    .option('--ref <ref>', 'a branch, tag or commit of the repository')
    .option('--folder <path>', 'a folder in the repository')
    .option('--accept', "accept the scan's findings without being asked")
    .option('--replace', 'replace a skill of the same name')
    .action(async (source, options) => (await skills()).add(source, options));
  botCommand(parent, 'show <name>', 'print its findings and its SKILL.md', 'skills show invoices').action(
    async (name, options) => (await skills()).show(name, options),
  );
  botCommand(
    parent,
    'accept <name>',
    'review the findings that hold a skill back',
    'skills accept invoices',
  ).action(async (name, options) => (await skills()).accept(name, options));
  botCommand(parent, 'mode <name>', 'set when it is loaded', 'skills mode invoices always')
    .addArgument(new Argument('<mode>').choices(['on-demand', 'always', 'manual', 'off']))
    .action(async (name, mode, options) => (await skills()).setMode(name, mode, options));
  botCommand(parent, 'export <name> [file]', 'write it as a zip', 'skills export invoices').action(
    async (name, file, options) => (await skills()).exportZip(name, file, options),
  );
  botCommand(parent, 'remove <name>', 'delete it and its files', 'skills remove invoices').action(
    async (name, options) => (await skills()).remove(name, options),
  );
}
