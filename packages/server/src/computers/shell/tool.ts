import { z } from 'zod';
import { CommandInput, DEFAULT_SECONDS, summaryOf } from '../../host/command-input.ts';
import type { NetworkGate } from '../../network/gate.ts';
import { defineTool, type Tool } from '../../tools/tool.ts';
import { workbenchKind } from '../workbench-kind.ts';
import type { Shell } from './shell.ts';
import { sitesToAsk } from './sites.ts';

interface Deps {
  network: NetworkGate;
  available(): boolean;
  shell(): Promise<Shell>;
}

const Input = CommandInput.extend({
  sites: z.array(z.string()).optional().describe('Hosts it needs, besides package registries'),
});

export function shellTool({ network, available, shell }: Deps): Tool {
  return defineTool({
    name: 'shell',
    description:
      'Run bash on your own Linux computer (Python with pandas, Node, git; pip and npm work), in a copy of the working folder that syncs back, except .git. No stdin or root. End with & to leave a job running.',
    input: Input,
    available,
    // It keeps its order with every call that touches a file.
    lane: () => 'file',
    prepare({ command, timeoutSeconds = DEFAULT_SECONDS, sites: listed = [] }, context) {
      const sites = sitesToAsk(network, context.agent, command, listed);
      const hasSites = sites.length > 0;
      const kind = workbenchKind(
        context.agent,
        ['file-write', 'file-read'],
        hasSites ? 'shell-site' : 'computer',
      );
      // "Always allow" for a command must not open sites that its card did not show.
      const pinned = hasSites ? `${command}\n# reaching ${sites.join(' ')}` : command;
      return {
        effect: {
          kind,
          target: kind === 'shell-site' ? sites.join(' ') : pinned,
          summary: hasSites ? `Reach ${sites.join(', ')} from its shell` : summaryOf(command),
          fields: () => [
            { label: 'Command', text: command, format: 'code' },
            ...(hasSites ? [{ label: 'May send data to', text: sites.join('\n') }] : []),
          ],
          boundTo: sites,
          reads: `The working folder, from its shell: ${command}`,
          repeatable: false,
        },
        execute: async () => (await shell()).run({ command, timeoutSeconds, sites }, context),
      };
    },
  });
}
