import {
  callsOf,
  type ReplyPart,
  type StoredMessage,
  type StoredReply,
} from '../conversations/stored-message.ts';
import type { ModelReply } from '../providers/reply-stream.ts';

function parseArgs(json: string): unknown {
  try {
    const args = JSON.parse(json.trim() || '{}');
    // Written out again, which throws for nesting too deep to store.
    return JSON.stringify(args).startsWith('{') ? args : json;
  } catch {
    return json;
  }
}

/** Gives each call an id of ours. The model's own is kept for the wire only if providers will take it back. */
export function toStoredReply(
  reply: ModelReply,
  id: string,
  model: string,
  live: StoredMessage[],
): StoredReply {
  const isTaken = (wireId: string, parts: ReplyPart[]) =>
    [{ role: 'assistant', parts } as const, ...live].some(
      (message) => message.role === 'assistant' && callsOf(message).some((call) => call.wireId === wireId),
    );
  const parts: ReplyPart[] = [];
  for (const part of reply.parts) {
    if (part.type !== 'tool-call') {
      parts.push(part);
      continue;
    }
    const { json, ...call } = part;
    const callId = `${id.replace(/^msg/, 'call')}_${parts.length}`;
    // Local servers number their calls afresh in each reply.
    const isUsable = /^[\w-]{1,64}$/.test(call.wireId) && !isTaken(call.wireId, parts);
    // The SDK writes "{}" for arguments that never began.
    const isCutOff = reply.ending === 'cut-short' && part === reply.parts.at(-1);
    parts.push({
      ...call,
      callId,
      wireId: isUsable ? call.wireId : callId,
      args: isCutOff ? json : parseArgs(json),
    });
  }
  const tokens = reply.use && reply.use.inputTokens + reply.use.outputTokens;
  return {
    role: 'assistant',
    parts,
    model,
    tokens,
    cutShort: reply.ending === 'cut-short' || undefined,
    madeUpResult: reply.ending === 'made-up' || undefined,
  };
}
