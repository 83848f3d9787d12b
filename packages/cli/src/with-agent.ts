import type { Client } from '@otterbot/shared';
import { withServer } from './connect.ts';
import { onlyAgent } from './only-agent.ts';

export interface AgentOptions {
  agent?: string;
  json?: boolean;
}

/** Works on the bot that `--agent` names, or on the only one. */
export function withAgent(
  { agent }: AgentOptions,
  work: (client: Client, id: string) => Promise<void>,
): Promise<void> {
  return withServer(async ({ client }) => work(client, agent ?? (await onlyAgent(client))));
}
