import { BUS_CHANNEL, ChannelName } from '@otterbot/shared';
import { Fault, parseOrFault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Address, ChannelStore } from './channel-store.ts';
import type { Outbox } from './outbox.ts';
import type { Threads } from './threads.ts';

export interface CommandDeps {
  profiles: ProfileStore;
  runs: RunStore;
  inbox: Inbox;
  store: ChannelStore;
  threads: Threads;
  outbox: Outbox;
}

export const HELP = `Write to talk to a bot. These are commands:
!bots: list the bots
!bot ID: talk to that bot here
!new: begin a new conversation
!stop: stop what was asked for here
!resend: send again the last message that did not arrive here
!name NAME: let bots post to this channel by that name`;

/** Slack keeps "/" for itself, and Telegram users expect it, so both marks work. */
export function parseCommand(text: string) {
  const [, name, argument = ''] =
    /^[!/](help|start|bots|bot|new|stop|resend|name)(?:\s+(\S+))?$/.exec(text.toLowerCase()) ?? [];
  return name ? { name, argument } : undefined;
}

export function agentAt({ profiles, store, threads }: CommandDeps, address: Address): string {
  const ids = profiles.ids();
  const wanted = [threads.find(address)?.agentId, store.get(address.service).defaultAgent, ids[0]];
  const id = wanted.find((candidate) => candidate && ids.includes(candidate));
  if (!id) throw new Fault('not_found', 'There is no bot yet. Make one in the app.');
  return id;
}

/** Gives the answer. It joins the caller's transaction. */
export function obey(
  deps: CommandDeps,
  address: Address,
  room: string,
  { name, argument }: { name: string; argument: string },
): string {
  const { profiles, runs, inbox, store, threads, outbox } = deps;
  if (name === 'help' || name === 'start') return HELP;
  if (name === 'bots' || (name === 'bot' && !argument))
    return `You are talking to ${agentAt(deps, address)}. The bots are: ${profiles.ids().join(', ')}.`;
  if (name === 'stop') {
    // Work may go on in a conversation that !new or !bot has left.
    const asked = [threads.find(address) ?? [], threads.requestsAt(address)].flat();
    const from = asked.flatMap((conversation) => runs.active(conversation)).map(({ id }) => id);
    inbox.stop(runs.active({ from }).map(({ id }) => id));
    return from.length > 0 ? 'Stopping.' : 'Nothing is running here.';
  }
  if (name === 'resend') {
    const id = outbox.lastFailed(address);
    if (id) outbox.retry(id);
    return id ? 'Tried again, as you asked.' : 'Nothing here is waiting to be sent again.';
  }
  if (name === 'name') {
    const given = parseOrFault(ChannelName, argument.replace(/^#/, ''), 'Bad name');
    store.update(address.service, { named: { ...store.get(address.service).named, [given]: room } });
    return given === BUS_CHANNEL
      ? 'This channel is now for the bus.'
      : `Bots can now ask to post here, as "${given}".`;
  }
  const agent = profiles.get(name === 'bot' ? argument : agentAt(deps, address));
  threads.bind(address, { agentId: agent.id, conversationId: newId('conv') });
  return `This is a new conversation with ${agent.name}.`;
}
