import type { Client } from '@otterbot/shared';
import { withServer } from './connect.ts';

export interface AgentOptions {
  agent?: string;
  json?: boolean;
}

/** Works on the bot that `--agent` names, or on the only one. */
export function withAgent(
  { agent }: AgentOptions,
  work: (client: Client, id: string) => Promise<void>,
): Promise<void> {
  return withServer(async ({ client }) => {
    const ids = agent ? [agent] : (await client.listAgents()).items.map(({ id }) => id);
    if (!ids[0]) throw new Error('There is no bot yet. Run otterbot to make one.');
    if (ids.length > 1) throw new Error(`Say which bot with --agent: ${ids.slice(0, 20).join(', ')}.`);
    await work(client, ids[0]);
  });
}
