import { isRequest, type StoredMessage } from '../conversations/stored-message.ts';

const LOOKBACK_MESSAGES = 200;

/**
 * How many steps in a row have brought nothing new: each of their calls had been made before in this
 * run, with the same result. A message from the owner starts the count afresh.
 */
export function staleSteps(messages: StoredMessage[], runId: string): number {
  const seen = new Set<string>();
  let stale = 0;
  let step: { counted: boolean; brought: boolean } | undefined;
  for (const message of messages.slice(-LOOKBACK_MESSAGES)) {
    if (message.runId !== runId || isRequest(message)) {
      seen.clear();
      stale = 0;
    } else if (message.role === 'assistant') {
      step = { counted: false, brought: false };
    } else if (message.role === 'tool' && step) {
      step.brought ||= !seen.has(message.digest);
      seen.add(message.digest);
      if (step.brought) stale = 0;
      else if (!step.counted) stale += 1;
      step.counted = true;
    }
  }
  return stale;
}
