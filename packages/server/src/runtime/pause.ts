import type { StoredMessage } from '../conversations/stored-message.ts';
import type { RunRow } from '../inbox/run-store.ts';
import type { ModelFailure } from '../providers/failure.ts';

const SHORTEST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 10 * 60_000;
/** A shorter outage is not worth waking the owner for. */
const QUIET_MS = 30 * 60_000;
/** A night. */
const PATIENCE_MS = 8 * 3_600_000;

interface Pause {
  until: Date;
  note: string;
  isWorthTelling?: boolean;
}

interface Occasion {
  run: Pick<RunRow, 'id' | 'kind'>;
  /** Its request came through OpenAI's protocol. */
  isServed: boolean;
  messages: Pick<StoredMessage, 'role' | 'runId' | 'createdAt'>[];
  now: Date;
}

/**
 * Until when a run whose model cannot answer should wait, or undefined if it should fail. An outage is dated from the
 * last message, so it outlasts a restart with nothing more stored.
 */
export function pauseFor(
  { remedy, message }: ModelFailure,
  { run, isServed, messages, now }: Occasion,
): Pause | undefined {
  if (remedy.type === 'wait') return { until: remedy.until, note: message };
  if (remedy.type !== 'retry' || !remedy.isOutage) return undefined;
  // Its caller would time out and ask again, and both runs would then do the work.
  if (isServed) return undefined;
  const hasBegun = messages.some(({ role, runId }) => role === 'assistant' && runId === run.id);
  // Whoever has only just asked is still there, and would rather be told.
  if (run.kind === 'chat' && !hasBegun) return undefined;

  const lastedMs = now.getTime() - Date.parse(messages.at(-1)?.createdAt ?? now.toISOString());
  const pauseMs = Math.max(remedy.afterMs ?? 0, SHORTEST_PAUSE_MS, Math.min(lastedMs / 4, LONGEST_PAUSE_MS));
  if (lastedMs + pauseMs > PATIENCE_MS) return undefined;
  const note = `${message} Waiting ${Math.round(pauseMs / 60_000)} min to try again.`;
  return { until: new Date(now.getTime() + pauseMs), note, isWorthTelling: lastedMs + pauseMs > QUIET_MS };
}
