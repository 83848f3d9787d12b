import type { Agent } from '@otterbot/shared';
import type { StoredMessage } from '../conversations/stored-message.ts';
import type { RunRow } from '../inbox/run-store.ts';

export interface BriefingRequest {
  agent: Agent;
  run: RunRow;
  /** The messages that have just joined the conversation. */
  arrived: StoredMessage[];
  /** All that the model can see, so that nothing is told twice. */
  visible: StoredMessage[];
  signal: AbortSignal;
}

/** What a feature has to tell the model about a new request. It goes in a new message, so the prefix stays cached. */
export type Briefing = (request: BriefingRequest) => Promise<string | undefined>;
