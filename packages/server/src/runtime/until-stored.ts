import type { Clock } from '../core/clock.ts';
import { toFault } from '../core/errors.ts';
import type { RunStore } from '../inbox/run-store.ts';

const RETRY_MS = 1000;

/** Does `write`, waiting out a full disk: what a run has done or paid for is not thrown away. */
export async function untilStored<Result>(
  { runs, clock }: { runs: RunStore; clock: Clock },
  { runId, signal }: { runId: string; signal: AbortSignal },
  write: () => Result | Promise<Result>,
): Promise<Result> {
  for (let hasWaited = false; ; hasWaited = true) {
    try {
      const result = await write();
      if (hasWaited) runs.explainDelay(runId, undefined);
      return result;
    } catch (error) {
      if (toFault(error).code !== 'disk_full') throw error;
      runs.explainDelay(runId, 'The disk is full. The run goes on once there is space.');
      await clock.sleep(RETRY_MS, signal);
    }
  }
}
