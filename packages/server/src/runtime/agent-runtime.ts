import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import { isRequest, type ToolCall } from '../conversations/stored-message.ts';
import { Fault, toFault } from '../core/errors.ts';
import { createPace } from '../core/pace.ts';
import { oneLine } from '../core/text.ts';
import type { Alarms } from '../inbox/alarms.ts';
import type { DeferredCalls } from '../inbox/deferred-calls.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunEnd, RunRow } from '../inbox/run-store.ts';
import { ModelFailure } from '../providers/failure.ts';
import type { Database } from '../storage/database.ts';
import { AgentContext, type ContextDeps } from './agent-context.ts';
import type { Briefing } from './briefing.ts';
import { ModelStep, type StepDeps } from './model-step.ts';
import { type Action, nextAction, type OpenCall, type RunState } from './next-action.ts';
import { pauseFor } from './pause.ts';
import { RunningCalls, type RunningCallsDeps } from './running-calls.ts';
import { isPartOfServed } from './served.ts';
import { untilStored } from './until-stored.ts';

export interface RuntimeDeps extends ContextDeps, StepDeps, RunningCallsDeps {
  control: Database;
  inbox: Inbox;
  alarms: Alarms;
  deferred: DeferredCalls;
  approvals: ApprovalStore;
  briefings: Briefing[];
  log: Logger;
}

/** How long tool calls get to finish at shutdown, and to wind up once aborted. */
const GRACE_MS = 3000;
/** Each start waits for the disk, so other bots get a turn before the rest of a large step is started. */
const STARTED_AT_ONCE = 4;

/** Drives one run from the moment that it wakes until it waits or ends. It holds nothing that is not stored. */
export class AgentRuntime {
  readonly #deps: RuntimeDeps;
  readonly #run: RunRow;
  readonly #context: AgentContext;
  readonly #step: ModelStep;
  readonly #calls: RunningCalls;
  readonly #loopAbort = new AbortController();
  readonly #callsAbort = new AbortController();
  readonly #wokeAt = performance.now();
  #interruption?: RunEnd | 'shutdown';
  #onChange?: () => void;

  constructor(deps: RuntimeDeps, run: RunRow) {
    this.#deps = deps;
    this.#run = run;
    this.#context = new AgentContext(deps, run);
    this.#step = new ModelStep(deps, this.#context, this.#loopAbort.signal);
    this.#calls = new RunningCalls(deps, this.#context, this.#callsAbort.signal);
    if (run.stopping) this.interrupt({ status: 'stopped' });
  }

  /** Something that the run may be waiting on has changed. */
  nudge(): void {
    this.#onChange?.();
  }

  /** At shutdown the run is left as it stands, to go on at the next start. */
  interrupt(how: RunEnd | 'shutdown'): void {
    this.#interruption ??= how;
    this.#loopAbort.abort();
    this.nudge();
  }

  async drive(): Promise<void> {
    const timeLimit = this.#startTimeLimit();
    try {
      await untilStored(this.#deps, { runId: this.#run.id, signal: this.#loopAbort.signal }, () =>
        this.#loop(),
      );
    } catch (error) {
      const fault = toFault(error);
      if (!this.#interruption && fault.code === 'internal')
        this.#deps.log.error({ err: error, runId: this.#run.id }, 'run failed');
      await this.#windUp(this.#interruption ?? { status: 'failed', error: fault.message });
    } finally {
      clearTimeout(timeLimit);
    }
  }

  async #loop(): Promise<void> {
    const { control, runs } = this.#deps;
    this.#calls.recordMissedOutcomes();
    this.#loopAbort.signal.throwIfAborted();
    control.lazily(() => runs.move(this.#run.id, { status: 'running' }));
    // From reading the state to waiting or ending there is no `await`, so no message or decision slips between.
    for (const pace = createPace(); ; await pace()) {
      this.#loopAbort.signal.throwIfAborted();
      this.#calls.throwIfFailed();
      const action = nextAction(this.#state());
      if (action.type === 'end') return this.#finish(action.end);
      if (action.type === 'wait') return this.#wait(action.waitingFor);
      // Time that goes on a model that cannot answer is not held against the run.
      const workedMs = this.#workedMs();
      try {
        await this.#perform(action);
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        return this.#waitOut(error, workedMs);
      }
    }
  }

  async #perform(action: Exclude<Action, { type: 'end' | 'wait' }>): Promise<void> {
    const { transcript } = this.#context;
    switch (action.type) {
      case 'read-mail':
        return this.#readMail();
      case 'detach':
        return this.#deps.deferred.detach(this.#run.id);
      case 'notify':
        return transcript.append({ role: 'user', origin: 'system', text: action.text });
      case 'think':
        return this.#step.take();
      case 'start-calls': {
        const room =
          this.#run.kind === 'tool' ? Number.POSITIVE_INFINITY : await this.#step.tokensForResults();
        for (const call of action.calls.slice(0, STARTED_AT_ONCE))
          this.#calls.start(call, room, () => this.nudge());
        return;
      }
      case 'await-calls':
        return new Promise((resolve) => {
          this.#onChange = resolve;
        });
    }
  }

  async #readMail(): Promise<void> {
    const { inbox, briefings, log } = this.#deps;
    const { transcript } = this.#context;
    const arrived = inbox.deliver(this.#run, transcript);
    if (!arrived.some(isRequest)) return;
    const request = {
      agent: this.#context.agent,
      run: this.#run,
      arrived,
      visible: transcript.live,
      signal: this.#loopAbort.signal,
    };
    for (const brief of briefings) {
      // The request can be served without it.
      const text = await brief(request).catch(
        (err) => void log.warn({ err, runId: this.#run.id }, 'a briefing failed'),
      );
      if (text) transcript.append({ role: 'user', origin: 'briefing', text });
    }
  }

  #state(): RunState {
    const { approvals, inbox, toolbox, deferred, budgets } = this.#deps;
    const { transcript } = this.#context;
    const cards = approvals.pendingFor(this.#run.id).filter(({ kind }) => kind !== 'budget');
    const awaited = deferred.awaitedBy(this.#run.id);
    const stateOf = ({ callId }: ToolCall): OpenCall['state'] => {
      if (this.#calls.has(callId)) return 'running';
      if (cards.some((card) => card.callId === callId)) return 'carded';
      return awaited.some((call) => call.callId === callId && !call.detached) ? 'deferred' : 'ready';
    };
    return {
      run: this.#run,
      messages: transcript.messages,
      // A call counts as running until its outcome is recorded, which is a moment after it has a result.
      openCalls: transcript.calls
        .filter(({ callId }) => this.#calls.has(callId) || !transcript.resultOf(callId))
        .map((call) => ({
          call,
          lane: toolbox.laneOf(call),
          state: stateOf(call),
        })),
      hasPendingCard: cards.length > 0,
      isOverBudget: budgets.isHeld(this.#run),
      awaitsAnswer: awaited.length > 0,
      hasMail: inbox.count(this.#run.conversationId) > 0,
    };
  }

  #wait(waitingFor: Extract<Action, { type: 'wait' }>['waitingFor']): void {
    const { control, approvals, deferred, runs } = this.#deps;
    const { id } = this.#run;
    const subjects = {
      owner: () =>
        approvals.pendingFor(id).map(({ kind }) => (kind === 'question' ? 'your answer' : 'your Commit')),
      budget: () => ['a higher budget'],
      team: () => deferred.awaitedBy(id).map(({ subject }) => subject),
    }[waitingFor]();
    const note = oneLine(`Waiting for ${[...new Set(subjects)].join(' and ')}`, 200);
    control.lazily(() => runs.move(id, { status: 'waiting', waitingFor, note }, this.#workedMs()));
  }

  /** Puts the run away until the model may answer again, or throws the failure if waiting would not help. */
  #waitOut(failure: ModelFailure, workedMs: number): void {
    const { runs, drafts, alarms, clock, secrets, notices } = this.#deps;
    const { id, agentId, conversationId } = this.#run;
    const { messages } = this.#context.transcript;
    const [run, now] = [this.#run, clock.now()];
    const pause = pauseFor(failure, { run, isServed: isPartOfServed(runs, run), messages, now });
    if (!pause) throw failure;
    this.#loopAbort.signal.throwIfAborted();
    drafts.drop(conversationId);
    const [resumesAt, note] = [pause.until.toISOString(), secrets.redact(pause.note, agentId)];
    runs.move(id, { status: 'waiting', waitingFor: 'limit', resumesAt, note }, workedMs);
    alarms.watch();
    if (!pause.isWorthTelling) return;
    notices.post(`outage ${agentId} ${now.toISOString().slice(0, 10)}`, {
      ...{ tone: 'trouble', agentId, text: note },
      title: `${this.#context.agent.name} is waiting for its model`,
    });
  }

  async #windUp(how: RunEnd | 'shutdown'): Promise<void> {
    const { drafts, inbox } = this.#deps;
    const { transcript } = this.#context;
    const settle = () => Promise.race([this.#calls.settled(), delay(GRACE_MS, undefined, { ref: false })]);
    if (how === 'shutdown') await settle();
    this.#callsAbort.abort();
    await settle();

    const draft = drafts.get(this.#run.conversationId);
    // The owner has read it, so it stays in the conversation.
    const keepsDraft = how !== 'shutdown' && how.status === 'stopped' && draft?.text.trim();
    if (keepsDraft && draft) {
      drafts.close(this.#run.conversationId);
      transcript.append({ role: 'assistant', parts: [{ type: 'text', text: draft.text }] }, draft.id);
    }
    drafts.drop(this.#run.conversationId);
    if (how === 'shutdown') return;

    // Stop means stop: what was sent meanwhile is kept in the conversation, and starts nothing.
    const hasBegun = transcript.messages.some(({ runId }) => runId === this.#run.id);
    await this.#calls.abandon();
    if (how.status === 'stopped' || !hasBegun) inbox.deliver(this.#run, transcript);
    await this.#calls.abandon();
    this.#finish(how);
  }

  #finish(end: RunEnd): void {
    const { control, approvals, runs, inbox, secrets } = this.#deps;
    const { id, agentId, kind } = this.#run;
    // A lone call's result is on the disk already, and recovery would end its run in the same way.
    const commit = kind === 'tool' && end.status === 'succeeded' ? 'lazily' : 'transaction';
    control[commit](() => {
      approvals.withdraw(approvals.pendingFor(id));
      runs.move(
        id,
        end.status === 'failed' ? { ...end, error: secrets.redact(end.error, agentId) } : end,
        this.#workedMs(),
      );
      inbox.startRunForLeftovers(this.#run);
    });
  }

  #startTimeLimit(): NodeJS.Timeout | undefined {
    try {
      const minutes = this.#context.agent.limits.minutesPerRun;
      const error = `The run timed out: it reached its limit of ${minutes} minutes of work.`;
      return setTimeout(
        () => this.interrupt({ status: 'failed', error }),
        Math.max(0, minutes * 60_000 - this.#run.workedMs),
      );
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.interrupt({ status: 'failed', error: error.message });
      return undefined;
    }
  }

  #workedMs(): number {
    return Math.round(performance.now() - this.#wokeAt);
  }
}
