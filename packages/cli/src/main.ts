import { VERSION } from '@otterbot/shared/version';
import { Command } from 'commander';
import { command } from './command.ts';
import { addAgentCommands } from './declarations/agent.ts';
import { addBackupCommands } from './declarations/backup.ts';
import { addChannelCommands } from './declarations/channel.ts';
import { addCompletionCommands } from './declarations/completion.ts';
import { addDaemonCommands } from './declarations/daemon.ts';
import { addDeviceCommands } from './declarations/device.ts';
import { addImportCommands } from './declarations/import.ts';
import { addMailCommands } from './declarations/mail.ts';
import { addMcpCommands } from './declarations/mcp.ts';
import { addMemoryCommands } from './declarations/memory.ts';
import { addModelCommands } from './declarations/model.ts';
import { addPlanCommands } from './declarations/plan.ts';
import { addRoutineCommands } from './declarations/routine.ts';
import { addSkillCommands } from './declarations/skill.ts';
import { addSubscriptionCommands } from './declarations/subscription.ts';
import { addWorkCommands } from './declarations/work.ts';
import { plain, toJson } from './terminal.ts';

// `declarations/` only names each command. Its code, in `commands/`, loads when it runs, so that --help answers at once.
const program = new Command('otterbot')
  .description('Hand real work to a team of AI bots. With no command, starts OtterBot and opens the app.')
  .version(VERSION)
  .showHelpAfterError('Run otterbot --help for the commands.');

command(program, 'demo', 'watch a scripted team do a real job; needs no key', 'demo')
  .option('--check', 'run it unattended, and exit with 0 if its results are right')
  .action(async (options) => (await import('./commands/demo.ts')).demo(options));

addWorkCommands(program);
addDaemonCommands(program);
addBackupCommands(program);
addAgentCommands(program);
addSubscriptionCommands(program);
addModelCommands(program);
addDeviceCommands(program);
addSkillCommands(program);
addMailCommands(program);
addMcpCommands(program);
addImportCommands(program);
addChannelCommands(program);
addMemoryCommands(program);
addPlanCommands(program);
addRoutineCommands(program);
addCompletionCommands(program);

const args = process.argv.slice(2);
try {
  await program.parseAsync(
    args.length === 0 || /^--(port|public-url)/.test(args[0] ?? '') ? ['open', ...args] : args,
    {
      from: 'user',
    },
  );
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  if (args.includes('--json')) console.log(toJson({ status: 'failed', error: message }));
  console.error(`otterbot: ${plain(message)}`);
  process.exitCode = 1;
  process.send?.({ error: message });
  if (process.connected) process.disconnect();
}
