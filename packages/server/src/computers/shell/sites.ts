import type { Agent } from '@otterbot/shared';
import type { NetworkGate } from '../../network/gate.ts';
import { destinationOf } from '../../network/hosts.ts';
import { reachOf } from '../reach.ts';

/** A program that fetches, with its arguments. */
const FETCHING =
  /(?:^|[\s;&|(`])(?:curl|wget|git\s+(?:clone|fetch|pull|push|ls-remote)|pip3?|npm)\s(?:\\\n|[^\n;|])*/g;
const ADDRESS = /https?:\/\/[\w.:@[\]-]+/gi;

/**
 * The hosts that take a Commit: of those that the model listed, and those that the command plainly fetches from.
 * Reading the command only spares a second try. The proxy refuses whatever this misses.
 */
export function sitesToAsk(network: NetworkGate, agent: Agent, command: string, listed: string[]): string[] {
  const named = (command.match(FETCHING) ?? []).flatMap((call) => call.match(ADDRESS) ?? []);
  const addresses = [...listed.map((site) => (site.includes('://') ? site : `https://${site}`)), ...named];
  const hosts = addresses.flatMap((address) => {
    const url = URL.parse(address);
    const destination = url && destinationOf(url);
    if (!destination || reachOf(agent, 'workbench', destination) !== 'ask') return [];
    try {
      network.screen(agent, destination);
      return destination.host;
    } catch {
      // It is private, and no Commit opens that.
      return [];
    }
  });
  return [...new Set(hosts)].sort();
}
