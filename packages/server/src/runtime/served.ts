import { isSubscription } from '@otterbot/shared';
import { isServed } from '../conversations/kinds.ts';
import { Fault } from '../core/errors.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';

/** The vendors' terms forbid offering a plan as an API. That holds for all the work that such a request grows into. */
export function refuseIfServed(runs: RunStore, { rootRunId }: RunRow, modelRef: string): void {
  if (isSubscription(modelRef) && isServed(runs.find(rootRunId)?.conversationId ?? '')) {
    throw new Fault(
      'forbidden',
      `${modelRef} is on a subscription, whose terms do not let it work on a request that is served as an API.`,
    );
  }
}
