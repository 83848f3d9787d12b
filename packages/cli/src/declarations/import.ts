import type { Command } from 'commander';
import { command, group } from '../command.ts';

export function addImportCommands(program: Command): void {
  command(
    group(program, 'import', 'move in from another program'),
    'openclaw [dir]',
    'bring in agents, memories, skills and scheduled jobs, after a preview. The usual dir is ~/.openclaw',
    'import openclaw ~/.openclaw --with providers,mcp',
  )
    .option('--with <parts>', 'also any of providers, mcp and channels, with their keys')
    .option('--model <ref>', "for the new bots, in place of OpenClaw's")
    .option('--dry-run', 'only show the preview')
    .option('-y, --yes', 'ask nothing. Nothing is asked in a pipe either')
    .action(async (dir, options) => (await import('../commands/import.ts')).importOpenClaw(dir, options));
}
