import { Argument, type Command, Option } from 'commander';

const skills = () => import('./commands/skills.ts');
const mail = () => import('./commands/mail.ts');

const botCommand = (parent: Command, usage: string, description: string, isDefault = false) =>
  parent
    .command(usage, { isDefault })
    .description(description)
    .option('--agent <id>', 'the bot, if there are several')
    .option('--json', 'print the result as JSON');

export function addSkillCommands(program: Command): void {
  const group = program.command('skills').description("a bot's skills");
  botCommand(group, 'list', 'list them', true).action(async (options) => (await skills()).list(options));
  botCommand(
    group,
    'add <source>',
    'scan and install a file, folder, zip, URL, git repository or shipped skill',
  )
    .option('--only <names...>', 'just these of the skills in it')
    .option('--ref <ref>', 'a branch, tag or commit of the repository')
    .option('--folder <path>', 'a folder in the repository')
    .option('--accept', "accept the scan's findings without being asked")
    .option('--replace', 'replace a skill of the same name')
    .action(async (source, options) => (await skills()).add(source, options));
  botCommand(group, 'show <name>', 'print its findings and its SKILL.md').action(async (name, options) =>
    (await skills()).show(name, options),
  );
  botCommand(group, 'accept <name>', 'review the findings that hold a skill back').action(
    async (name, options) => (await skills()).accept(name, options),
  );
  botCommand(group, 'mode <name>', 'set when it is loaded')
    .addArgument(new Argument('<mode>').choices(['on-demand', 'always', 'manual', 'off']))
    .action(async (name, mode, options) => (await skills()).setMode(name, mode, options));
  botCommand(group, 'export <name> [file]', 'write it as a zip').action(async (name, file, options) =>
    (await skills()).exportZip(name, file, options),
  );
  botCommand(group, 'remove <name>', 'delete it and its files').action(async (name, options) =>
    (await skills()).remove(name, options),
  );
}

export function addMailCommands(program: Command): void {
  const group = program.command('mail').description("a bot's mail accounts");
  botCommand(group, 'list', 'list them', true).action(async (options) => (await mail()).list(options));
  botCommand(
    group,
    'add <address>',
    'add or replace an account, and test it; the password is read from stdin',
  )
    .option(
      '--preset <name>',
      'the host, if the address does not say: gmail, microsoft, icloud, fastmail, yahoo',
    )
    .option('--imap <host[:port]>', 'for any other host')
    .option('--smtp <host[:port]>', 'for any other host')
    .addOption(
      new Option('--security <kind>', 'by default tls on ports 993 and 465, else starttls').choices([
        'tls',
        'starttls',
        'none',
      ]),
    )
    .option('--user <name>', 'for signing in, if it is not the address')
    .option('--name <name>', "the sender's name")
    .option('--owner <address>', 'your own address: mail to you alone needs no card')
    .option('--client-id <id>', "for Microsoft: your app registration's ID")
    .option('--authority <url>', 'for Microsoft, if the app belongs to one organisation')
    .action(async (address, options) => (await mail()).add(address, options));
  botCommand(group, 'test <address>', 'sign in to both servers').action(async (address, options) =>
    (await mail()).test(address, options),
  );
  botCommand(group, 'remove <address>', 'remove it and its password').action(async (address, options) =>
    (await mail()).remove(address, options),
  );
}
