import type { Command } from 'commander';
import { AGENT, command, group } from '../command.ts';

const mcp = () => import('../commands/mcp.ts');

export function addMcpCommands(program: Command): void {
  const parent = group(program, 'mcp', "a bot's MCP servers");
  const mcpCommand = (usage: string, description: string, example: string) =>
    command(parent, usage, description, `mcp ${example}`).option(...AGENT);

  mcpCommand('list', 'list them', 'list').action(async (options) => (await mcp()).list(options));
  mcpCommand(
    'add <name> <target...>',
    'add or replace one by its URL or its command, and check it',
    'add memory -- npx -y @modelcontextprotocol/server-memory',
  ).action(async (name, target, options) => (await mcp()).add(name, target, options));
  mcpCommand(
    'paste [file]',
    'add those in the usual mcpServers JSON, with their keys, from a file or stdin',
    'paste .vscode/mcp.json',
  )
    .option('--name <name>', 'for a lone entry that has none')
    .action(async (file, options) => (await mcp()).paste(file, options));
  mcpCommand('check <name>', 'start it afresh, and list its tools', 'check memory').action(
    async (name, options) => (await mcp()).check(name, options),
  );
  mcpCommand('read-only <name> <tools...>', 'let these run with no card', 'read-only memory read_graph')
    .option('--off', 'make them ask again')
    .action(async (name, tools, options) => (await mcp()).mark(name, tools, options));
  mcpCommand('sign-in <name>', 'sign in to it in a browser, by OAuth', 'sign-in notes').action(
    async (name, options) => (await mcp()).signIn(name, options),
  );
  mcpCommand('remove <name>', 'remove it and its keys', 'remove memory').action(async (name, options) =>
    (await mcp()).remove(name, options),
  );
}
