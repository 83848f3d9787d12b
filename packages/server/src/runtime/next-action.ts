import {
  callsOf,
  isRequest,
  type StoredMessage,
  type ToolCall,
  textOf,
} from '../conversations/stored-message.ts';
import type { RunEnd, RunRow } from '../inbox/run-store.ts';
import { staleSteps } from './loop-guard.ts';

export interface OpenCall {
  call: ToolCall;
  lane?: string;
  state: 'ready' | 'running' | 'carded' | 'deferred';
}

export interface RunState {
  run: Pick<RunRow, 'id' | 'kind' | 'parentCallId'>;
  messages: StoredMessage[];
  /** The calls of the latest reply that have no result. */
  openCalls: OpenCall[];
  hasPendingCard: boolean;
  /** A cap that it counts towards has a card, perhaps another run's. */
  isOverBudget: boolean;
  /** Other work owes it an answer. */
  awaitsAnswer: boolean;
  hasMail: boolean;
}

export type Action =
  | { type: 'start-calls'; calls: ToolCall[] }
  | { type: 'await-calls' }
  | { type: 'wait'; waitingFor: 'owner' | 'budget' | 'team' }
  | { type: 'detach' }
  | { type: 'read-mail' }
  | { type: 'notify'; text: string }
  | { type: 'think' }
  | { type: 'end'; end: RunEnd };

const WARN_AT_STALE_STEPS = 3;
const STUCK_AT_STALE_STEPS = 6;
const MAX_CUT_REPLIES = 4;
const MAX_EMPTY_REPLIES = 3;
const MAX_MADE_UP_RESULTS = 3;

/** What a run does next. It looks only at what is stored, so a run resumes by asking it again. */
export function nextAction(state: RunState): Action {
  const action = nextUnhindered(state);
  if (action.type === 'think' && state.isOverBudget) return { type: 'wait', waitingFor: 'budget' };
  const isDone = action.type === 'end' && action.end.status === 'succeeded';
  return isDone && state.awaitsAnswer ? { type: 'wait', waitingFor: 'team' } : action;
}

const overlap = (a: string | undefined, b: string) =>
  a !== undefined && (`${a}:`.startsWith(`${b}:`) || b.startsWith(`${a}:`));

function nextUnhindered({ run, messages, openCalls, hasPendingCard, hasMail }: RunState): Action {
  const startable = openCalls.filter(
    ({ state, lane }, index) =>
      state === 'ready' && (!lane || openCalls.findIndex((other) => overlap(other.lane, lane)) === index),
  );
  if (startable.length > 0) return { type: 'start-calls', calls: startable.map(({ call }) => call) };
  if (openCalls.some(({ state }) => state === 'running')) return { type: 'await-calls' };
  if (hasPendingCard) return { type: 'wait', waitingFor: 'owner' };
  if (openCalls.length > 0) return hasMail ? { type: 'detach' } : { type: 'wait', waitingFor: 'team' };
  if (hasMail) return { type: 'read-mail' };

  const last = messages.findLast(({ role }) => role !== 'summary');
  if (last?.role === 'tool')
    return run.kind === 'tool' ? endWithResult(last) : afterResults(messages, run.id);
  return last?.role === 'assistant' ? afterReply(messages, run, last.cutShort) : { type: 'think' };
}

function endWithResult({ outcome, text }: { outcome: string; text: string }): Action {
  return {
    type: 'end',
    end: outcome === 'ok' ? { status: 'succeeded', output: text } : { status: 'failed', error: text },
  };
}

function hasOnlyBrokenCalls(message: StoredMessage): boolean {
  const calls = message.role === 'assistant' ? callsOf(message) : [];
  return calls.length > 0 && calls.every(({ args }) => typeof args === 'string');
}

function afterResults(messages: StoredMessage[], runId: string): Action {
  const results = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  for (const result of results) {
    if (result.role === 'tool' && result.givesUp)
      return { type: 'end', end: { status: 'failed', error: result.text } };
  }
  const latest = messages
    .slice(-100)
    .filter((message) => message.role === 'assistant' || isRequest(message))
    .slice(-MAX_CUT_REPLIES);
  if (latest.length === MAX_CUT_REPLIES && latest.every(hasOnlyBrokenCalls)) {
    const error = `The model's calls were cut off or malformed ${MAX_CUT_REPLIES} times in a row. None was run.`;
    return { type: 'end', end: { status: 'failed', error } };
  }
  const stale = staleSteps(messages, runId);
  if (stale >= STUCK_AT_STALE_STEPS) {
    const error = `The bot is stuck: ${stale} steps in a row repeated earlier calls and got the same results.`;
    return { type: 'end', end: { status: 'failed', error } };
  }
  if (stale !== WARN_AT_STALE_STEPS) return { type: 'think' };
  const text =
    'You are repeating calls and getting the same results. Try another way, or say what is in your way.';
  return { type: 'notify', text };
}

/** A routine may have nothing to report, and a teammate's word may need no answer. */
const maySayNothing = ({ kind, parentCallId }: RunState['run']) =>
  kind === 'routine' || (kind === 'teammate' && !parentCallId);

function afterSilence(emptyReplies: number): Action {
  if (emptyReplies < MAX_EMPTY_REPLIES)
    return { type: 'notify', text: 'Your reply was empty. Answer the request, or call a tool.' };
  const error = `The model gave an empty reply ${emptyReplies} times in a row, and did nothing.`;
  return { type: 'end', end: { status: 'failed', error } };
}

function afterMadeUpResult(times: number): Action {
  const text =
    'Only OtterBot writes <tool_response>, so yours was dropped. Call a tool, or answer in plain words.';
  if (times < MAX_MADE_UP_RESULTS) return { type: 'notify', text };
  const error = `The model made up a tool's result ${times} times, in place of a call or an answer.`;
  return { type: 'end', end: { status: 'failed', error } };
}

function afterReply(messages: StoredMessage[], run: RunState['run'], cutShort = false): Action {
  const start = messages.findLastIndex((message) =>
    message.role === 'assistant' ? callsOf(message).length > 0 : isRequest(message),
  );
  const replies = messages.slice(start + 1).filter((message) => message.role === 'assistant');
  if (replies.at(-1)?.madeUpResult)
    return afterMadeUpResult(replies.filter((reply) => reply.madeUpResult && reply.runId === run.id).length);
  const pieces = replies.filter(
    (reply) => reply === replies.at(-1) || (reply.cutShort && reply.runId === replies.at(-1)?.runId),
  );
  const output = pieces.map(textOf).join('');
  const didNothing = messages[start]?.role !== 'assistant' && replies.every((reply) => !textOf(reply).trim());
  if (didNothing && !cutShort && !maySayNothing(run))
    return afterSilence(replies.filter(({ runId }) => runId === run.id).length);
  if (!cutShort) return { type: 'end', end: { status: 'succeeded', output } };
  if (pieces.length < MAX_CUT_REPLIES)
    return { type: 'notify', text: 'Your reply was cut off. Go on from where it stopped.' };
  return {
    type: 'end',
    end: {
      status: 'failed',
      output,
      error: `The model's reply was cut off ${pieces.length} times in a row.`,
    },
  };
}
