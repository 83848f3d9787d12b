import { stat } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { Fault } from '../core/errors.ts';
import { defineTool, type Tool } from '../tools/tool.ts';
import { CommandInput, DEFAULT_SECONDS, summaryOf } from './command-input.ts';
import { commandEnvironment } from './environment.ts';
import { type CommandResult, runCommand } from './run-command.ts';

export interface HostDeps {
  /** The owner's environment. */
  env: NodeJS.ProcessEnv;
  /** Whether a variable's value is one of OtterBot's keys or tokens. */
  isSecret(value: string): boolean;
}

export function createHostTools({ env, isSecret }: HostDeps): Tool[] {
  const hostShell = defineTool({
    name: 'host_shell',
    description:
      "Run a bash command on the owner's machine, in the working folder. No stdin. Background processes end with it.",
    input: CommandInput,
    async prepare({ command, timeoutSeconds = DEFAULT_SECONDS }, { folder, signal }) {
      if (!(await stat(folder).catch(() => undefined))?.isDirectory()) {
        throw new Fault('not_found', `The working folder ${folder} is missing or is not a folder.`);
      }
      return {
        effect: {
          kind: 'host',
          target: folder,
          summary: summaryOf(command),
          fields: () => [
            { label: 'Command', text: command, format: 'code' },
            { label: 'Folder', text: folder },
          ],
          repeatable: false,
        },
        async execute() {
          const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
          const result = await runCommand({
            command,
            folder,
            env: commandEnvironment(env, isSecret),
            signal: AbortSignal.any([signal, timeout]),
          });
          const cause = timeout.aborted ? `Timed out after ${timeoutSeconds} s` : 'Stopped';
          return { text: report(result, cause), failed: result.exitCode !== 0 };
        },
      };
    },
  });
  return [hostShell];
}

/** The outcome comes first, so that it is seen however little of the output is shown. */
function report({ output, exitCode, leftBackground }: CommandResult, cause: string): string {
  const outcome =
    exitCode === undefined
      ? `${cause}. The command was ended before it finished.`
      : `Exit code ${exitCode}${leftBackground ? '. Its background processes were ended.' : ''}`;
  return `${outcome}\n${stripVTControlCharacters(output).trimEnd() || '(no output)'}`;
}
