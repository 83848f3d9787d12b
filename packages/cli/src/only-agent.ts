import type { Client } from '@otterbot/shared';

export async function onlyAgent(client: Client): Promise<string> {
  const ids = (await client.listAgents()).items.map(({ id }) => id);
  if (ids.length === 0) throw new Error('There is no bot yet. Run otterbot to make one.');
  if (ids.length > 1) throw new Error(`Say which bot with --agent: ${ids.join(', ')}.`);
  return ids[0] as string;
}
