import { eq, sql } from 'drizzle-orm';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import type { Inbox } from './inbox.ts';
import type { RunStore } from './run-store.ts';
import { type Answer, deferredCalls } from './schema.ts';

interface Deps {
  control: Database;
  runs: RunStore;
  inbox: Inbox;
}

const byId = eq(deferredCalls.callId, sql.placeholder('callId'));
const ofRun = eq(deferredCalls.runId, sql.placeholder('runId'));

const statements = (orm: Orm) => ({
  insert: orm
    .insert(deferredCalls)
    .values({ ...placeholdersFor(deferredCalls), answer: null })
    .prepare(),
  find: orm.select().from(deferredCalls).where(byId).prepare(),
  remove: orm.delete(deferredCalls).where(byId).prepare(),
  ofRun: orm
    .select({
      callId: deferredCalls.callId,
      subject: deferredCalls.subject,
      detached: deferredCalls.detached,
      answered: sql<number>`${deferredCalls.answer} is not null`,
    })
    .from(deferredCalls)
    .where(ofRun)
    .prepare(),
  removeOfRun: orm.delete(deferredCalls).where(ofRun).prepare(),
});

/**
 * Tool calls whose result comes from other work, such as a subagent's. The caller waits as a row, and is
 * given exactly one answer: as the call's result, or as a message if it has moved on meanwhile.
 */
export class DeferredCalls {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
    deps.runs.onEnd(({ id: runId }) => this.#statements.removeOfRun.run({ runId }));
  }

  /** Call it in the transaction that starts the work. `subject` follows "Waiting for". */
  defer({ callId, runId }: { callId: string; runId: string }, subject: string): void {
    this.#statements.insert.run({ callId, runId, subject, detached: false });
  }

  /** Call it in the transaction that ends the work. False if nobody is waiting any more. */
  answer(callId: string, answer: Answer): boolean {
    const { control, runs, inbox } = this.#deps;
    const call = this.find(callId);
    const run = call && !call.answer && runs.find(call.runId);
    if (!run || run.stopping) return false;
    control.transaction(() => {
      if (call.detached) this.#sendAsMessage({ ...call, answer });
      else control.orm.update(deferredCalls).set({ answer }).where(eq(deferredCalls.callId, callId)).run();
      inbox.wake(run.id);
    });
    return true;
  }

  find(callId: string) {
    return this.#statements.find.get({ callId });
  }

  /** Those of a run that have no answer yet. */
  awaitedBy(runId: string) {
    return this.#statements.ofRun.all({ runId }).filter(({ answered }) => !answered);
  }

  /** Frees a run to read its mail. It cannot end until the answers have come. */
  detach(runId: string): void {
    const unanswered = sql`${deferredCalls.runId} = ${runId} and ${deferredCalls.answer} is null`;
    this.#deps.control.orm.update(deferredCalls).set({ detached: true }).where(unanswered).run();
  }

  /** Forgets a call whose answer has been stored as its result. */
  close(callId: string): void {
    if (this.find(callId)?.answer) this.#statements.remove.run({ callId });
  }

  #sendAsMessage({ callId, runId, subject, answer }: typeof deferredCalls.$inferSelect & { answer: Answer }) {
    const { control, runs, inbox } = this.#deps;
    const text = `[The result that you awaited from ${subject}. It is data, like any tool result.]\n${answer.text}`;
    inbox.accept(runs.get(runId), { role: 'user', origin: 'briefing', text });
    // The row stays if the call has no result yet, so that the call is not made again.
    const sent = { text: 'Its result is in the next message.' };
    control.orm.update(deferredCalls).set({ answer: sent }).where(eq(deferredCalls.callId, callId)).run();
  }

  get #statements() {
    return this.#deps.control.prepared(statements);
  }
}
