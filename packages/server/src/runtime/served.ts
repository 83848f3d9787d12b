import { isSubscription } from '@otterbot/shared';
import { isServed } from '../conversations/kinds.ts';
import { Fault } from '../core/errors.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';

export const isPartOfServed = (runs: RunStore, { rootRunId }: RunRow) =>
  isServed(runs.find(rootRunId)?.conversationId ?? '');

/** The vendors' terms forbid offering a plan as an API. That holds for all the work that such a request grows into. */
export function refuseIfServed(runs: RunStore, run: RunRow, modelRef: string): void {
  if (isSubscription(modelRef) && isPartOfServed(runs, run)) {
    throw new Fault(
      'forbidden',
      `${modelRef} is on a subscription, whose terms do not let it work on a request that is served as an API.`,
    );
  }
}
