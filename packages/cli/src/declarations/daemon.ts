import { DEFAULT_PORT } from '@otterbot/shared/version';
import { type Command, Option } from 'commander';
import { between, command, group } from '../command.ts';

const daemon = () => import('../commands/daemon.ts');
const service = () => import('../commands/service.ts');
const PORT = [
  '--port <number>',
  `the port on 127.0.0.1 (default: ${DEFAULT_PORT})`,
  between(0, 65_535),
] as const;
const PUBLIC_URL = [
  '--public-url <url>',
  'the HTTPS address of your proxy or tunnel, or none; it is remembered',
] as const;

function addServiceCommands(parent: Command): void {
  command(parent, 'install', 'install it for your user, and start it', 'service install')
    .option(...PORT)
    .action(async (options) => (await service()).install(options));
  command(parent, 'uninstall', 'stop it and remove it; your data stays', 'service uninstall').action(
    async (options) => (await service()).uninstall(options),
  );
  command(parent, 'print', 'print the file that it would install', 'service print --for launchd')
    .addOption(new Option('--for <manager>', "by default this system's").choices(['systemd', 'launchd']))
    .option(...PORT)
    .action(async (options) => (await service()).print(options));
}

export function addDaemonCommands(program: Command): void {
  command(program, 'open', 'start OtterBot if need be, and open the app with a one-time link', 'open')
    .option(...PORT)
    .option(...PUBLIC_URL)
    .action(async (options) => (await daemon()).open(options));

  command(program, 'start', 'start OtterBot in the background', 'start --port 8080')
    .option(...PORT)
    .option(...PUBLIC_URL)
    .option('--foreground', 'stay in this terminal, and log to it')
    .addOption(new Option('--service <manager>').choices(['systemd', 'launchd']).hideHelp())
    .action(async (options) => {
      if (options.service) await (await import('../commands/serve-as-service.ts')).serveAsService(options);
      else if (options.foreground) await (await import('../commands/serve.ts')).serve(options);
      else await (await daemon()).start(options);
    });

  command(program, 'stop', 'stop OtterBot; unfinished work goes on at the next start', 'stop')
    .option('--force', 'kill it, if it does not answer')
    .action(async (options) => (await daemon()).stop(options));

  command(program, 'status', 'say whether OtterBot is running, and what it is doing', 'status').action(
    async (options) => (await import('../commands/status.ts')).status(options),
  );

  command(program, 'logs', "print the end of the server's log", 'logs --follow')
    .option('-f, --follow', 'go on printing what is added')
    .option('-n, --lines <number>', 'how many', between(0, 1_000_000), 50)
    .action(async (options) => (await import('../commands/logs.ts')).logs(options));

  command(
    program,
    'doctor',
    'check the key, the data, the disk, the models and the chat apps',
    'doctor',
  ).action(async (options) => (await import('../commands/doctor.ts')).doctor(options));

  addServiceCommands(group(program, 'service', 'start OtterBot with the machine, by systemd or launchd'));
}
