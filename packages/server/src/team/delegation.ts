import { type Agent, type BusMessage, LIMITS } from '@otterbot/shared';
import type { Bus } from '../bus/bus.ts';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, isDamage, toFault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import type { DeferredCalls } from '../inbox/deferred-calls.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Database } from '../storage/database.ts';

export interface DelegationDeps {
  control: Database;
  bus: Bus;
  profiles: ProfileStore;
  runs: RunStore;
  inbox: Inbox;
  deferred: DeferredCalls;
  conversations: ConversationStore;
  notices: NoticeBoard;
  time: OwnerTime;
  clock: Clock;
}

interface Call {
  runId: string;
  callId: string;
}

/** Hands work from one run to a new one, and brings back exactly one outcome. */
export class Delegation {
  readonly #deps: DelegationDeps;
  readonly #asWork;
  readonly #asAnswer;

  constructor(deps: DelegationDeps) {
    this.#deps = deps;
    this.#asWork = deps.bus.receiver('work', (message, { callId }: Partial<Call>) =>
      this.#take(message, callId),
    );
    this.#asAnswer = deps.bus.receiver('answer', ({ kind, text }, callId: string) =>
      deps.deferred.answer(callId, { text, failed: kind === 'error' }),
    );
    deps.runs.onEnd((run) => this.#conclude(run));
  }

  /** The teammate gets a run of its own whatever else it is doing, so that no two bots can wait on each other. */
  ask(call: Call, teammate: Agent, text: string): void {
    const { control, bus, deferred } = this.#deps;
    const sender = this.#sender(call);
    control.transaction(() => {
      deferred.defer(call, teammate.name);
      bus.send(sender, { kind: 'request', to: teammate.id, text }, this.#asWork({ callId: call.callId }));
    });
  }

  tell(call: Call, teammates: Agent[], text: string, isBroadcast: boolean): void {
    const { control, bus, deferred } = this.#deps;
    const sender = this.#sender(call, teammates.length);
    const kind = isBroadcast ? 'broadcast' : 'request';
    control.transaction(() => {
      // Answered at once, but as a row, so that a crash cannot have it sent twice.
      deferred.defer(call, 'delivery');
      for (const teammate of teammates) {
        bus.send(sender, { kind, to: teammate.id, text }, this.#asWork({}));
      }
      deferred.answer(call.callId, {
        text: `Sent to ${teammates.map(({ id }) => id).join(', ')}. No reply will come.`,
      });
    });
  }

  spawn(call: Call, { team }: Agent, goal: string): void {
    const { control, bus, runs, deferred } = this.#deps;
    const parent = runs.get(call.runId);
    const line = this.lineOf(parent);
    if (line.findIndex(({ kind }) => kind !== 'subagent') >= team.subagentDepth) {
      throw new Fault('forbidden', 'A subagent this deep cannot have subagents. Do the work yourself.');
    }
    if (bus.count(parent.rootRunId, ['spawn'], parent.id) >= team.subagents) {
      throw new Fault('forbidden', `You have had your ${team.subagents} subagents. Do the rest yourself.`);
    }
    control.transaction(() => {
      deferred.defer(call, `the subagent "${oneLine(goal, 60)}"`);
      bus.send(
        parent,
        { kind: 'spawn', to: parent.agentId, text: goal },
        this.#asWork({ callId: call.callId }),
      );
    });
  }

  /** A run and those that it grew from, nearest first. Throws if it may hand work on no further. */
  lineOf(run: RunRow): RunRow[] {
    const line = [run];
    for (let next = run.parentRunId; next; next = line.at(-1)?.parentRunId) {
      const parent = this.#deps.runs.find(next);
      if (!parent) break;
      line.push(parent);
    }
    if (line.length > LIMITS.hops) this.#stopChain(run, `had been handed on ${LIMITS.hops} times in a row`);
    return line;
  }

  #sender({ runId }: Call, messages = 1): RunRow {
    const run = this.#deps.runs.get(runId);
    this.lineOf(run);
    if (
      this.#deps.bus.count(run.rootRunId, ['request', 'broadcast']) + messages >
      LIMITS.messagesPerRequest
    ) {
      this.#stopChain(run, `needed more than ${LIMITS.messagesPerRequest} messages between bots`);
    }
    return run;
  }

  #stopChain({ rootRunId, request }: RunRow, what: string): never {
    const root = this.#deps.runs.find(rootRunId);
    this.#deps.notices.post(`hops ${rootRunId}`, {
      tone: 'trouble',
      title: 'A chain of messages between bots was stopped',
      text: `"${root?.request ?? request}" ${what}.`,
      link: `/activity/bus?rootRunId=${rootRunId}`,
    });
    throw new Fault(
      'forbidden',
      `Not sent: this request ${what}, which is its hop limit. Finish with what you have.`,
    );
  }

  /** Time may have passed since it was sent, so either end may be gone or broken. */
  #take({ kind, runId = '', to = '', text }: BusMessage, callId: string | undefined): void {
    const { profiles, runs, inbox, deferred, conversations } = this.#deps;
    const sender = runs.find(runId);
    if (!sender || sender.stopping || (callId && !deferred.find(callId))) return;
    const errand = { ...this.#errand(sender, text, callId), agentId: to };
    try {
      profiles.get(to);
      const overrides = conversations.overrides(sender);
      const askedBy = [...(overrides.askedBy ?? []), sender.agentId];
      if (kind === 'spawn') inbox.begin({ ...errand, kind: 'subagent', overrides });
      else
        inbox.begin({
          ...errand,
          kind: 'teammate',
          conversationId: this.#threadWith(sender, to, askedBy),
          overrides: { askedBy },
        });
    } catch (error) {
      if (!(error instanceof Fault || isDamage(error))) throw error;
      if (callId) deferred.answer(callId, { text: toFault(error).message, failed: true });
    }
  }

  /** A follow-up finds what was said before, unless that conversation is busy. */
  #threadWith(sender: RunRow, agentId: string, askedBy: string[]): string | undefined {
    // A conversation keeps the askers that it began with.
    const conversationId = `conv_${hashOf([sender.conversationId, agentId, askedBy]).slice(0, 20)}`;
    return this.#deps.runs.active({ agentId, conversationId }).length > 0 ? undefined : conversationId;
  }

  #errand(parent: RunRow, text: string, parentCallId: string | undefined) {
    const stamp = this.#deps.time.stamp(this.#deps.clock.now());
    return {
      ...{
        title: text,
        tree: parent,
        parentRunId: parent.id,
        parentCallId,
        quiet: parentCallId !== undefined,
      },
      content: { role: 'user', origin: 'agent', from: parent.agentId, text, stamp },
    } as const;
  }

  #conclude(run: RunRow): void {
    const { bus, runs, inbox } = this.#deps;
    // Nobody is left to hear from these.
    const orphans = runs
      .childrenOf(run.id)
      .filter(({ parentCallId, finishedAt }) => parentCallId && !finishedAt);
    inbox.stop(orphans.map(({ id }) => id));
    if (run.kind !== 'teammate' && run.kind !== 'subagent') return;

    const failed = run.status !== 'succeeded';
    const text = failed
      ? `It did not finish: ${run.error ?? 'it was stopped.'}`
      : run.output || 'It ended without a word.';
    const kind = failed ? 'error' : run.kind === 'subagent' ? 'report' : 'response';
    const to = runs.find(run.parentRunId ?? '')?.agentId;
    bus.send(run, { kind, to, text }, run.parentCallId ? this.#asAnswer(run.parentCallId) : undefined);
  }
}
