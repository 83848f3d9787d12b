import type { Client, ProviderInput } from '@otterbot/shared';
import { useRead } from '../app/hooks.ts';

/** A bot's own providers or, with no bot, the shared ones. */
export function useProviders(agentId?: string) {
  const shared = useRead('listProviders', undefined, { enabled: !agentId });
  const own = useRead('listAgentProviders', { id: agentId ?? '' }, { enabled: Boolean(agentId) });
  return agentId ? own : shared;
}

export function putProvider(client: Client, agentId: string | undefined, name: string, body: ProviderInput) {
  return agentId ? client.putAgentProvider({ id: agentId, name, body }) : client.putProvider({ name, body });
}
