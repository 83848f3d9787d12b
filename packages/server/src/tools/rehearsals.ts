import { type CapturedCall, EFFECTS } from '@otterbot/shared';
import { eq } from 'drizzle-orm';
import type { RunRow } from '../inbox/run-store.ts';
import type { Database } from '../storage/database.ts';
import { capturedCalls, rehearsals } from './schema.ts';
import type { Effect } from './tool.ts';

/** A rehearsal sends nothing even where the owner has lifted the card. Only its shell goes on to allowed sites. */
function isOutward({ kind, outward }: Effect): boolean {
  if (kind === 'internal' || kind === 'question' || kind === 'shell-site') return false;
  return outward ?? EFFECTS[kind].byDefault === 'ask';
}

/** In a rehearsal, and in all the runs that grow from it, what would send or need a card is noted and not done. */
export class Rehearsals {
  readonly #control: Database;

  constructor(control: Database) {
    this.#control = control;
  }

  /** Call it in the transaction that starts the request. */
  begin(request: Pick<RunRow, 'rootRunId' | 'agentId'>): void {
    this.#control.orm.insert(rehearsals).values(request).run();
  }

  holdsBack({ rootRunId }: RunRow, effect: Effect, wouldAsk: boolean): boolean {
    if (!wouldAsk && !isOutward(effect)) return false;
    const { orm } = this.#control;
    return orm.select().from(rehearsals).where(eq(rehearsals.rootRunId, rootRunId)).get() !== undefined;
  }

  capture(run: RunRow, { callId, allowed, ...card }: Omit<CapturedCall, 'agentId'>): void {
    const { rootRunId, agentId, conversationId } = run;
    const row = { callId, rootRunId, agentId, conversationId, card, allowed };
    this.#control.orm.insert(capturedCalls).values(row).onConflictDoNothing().run();
  }

  captured(rootRunId: string): CapturedCall[] {
    return this.#control.orm
      .select()
      .from(capturedCalls)
      .where(eq(capturedCalls.rootRunId, rootRunId))
      .orderBy(capturedCalls.seq)
      .all()
      .map(({ card, callId, agentId, allowed }) => ({ ...card, callId, agentId, allowed }));
  }
}
