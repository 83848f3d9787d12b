import type { SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ToolContent, UserContent } from '@otterbot/shared';
import { newId } from '../core/ids.ts';

// A stored message is the public one plus what only the runtime needs. Replies drop the extra fields.

/** Signatures and the like, which the model that made a part needs to be given back. */
interface Replayed {
  providerData?: SharedV4ProviderOptions;
}

export interface ToolCall extends Replayed {
  type: 'tool-call';
  /** Ours, and unique everywhere. It is also the id of the result's message. */
  callId: string;
  /** What the model calls it. */
  wireId: string;
  tool: string;
  /** A string if what the model wrote was not a JSON object. */
  args: unknown;
}

export type ReplyPart = ({ type: 'text' | 'reasoning'; text: string } & Replayed) | ToolCall;

export interface StoredUser extends UserContent {
  /** When it was sent, in the words that the model is given. Fixed, so that the prompt's prefix is. */
  stamp?: string;
}

export interface StoredReply {
  role: 'assistant';
  parts: ReplyPart[];
  model?: string;
  /** The request and this reply together, as the provider counted them. */
  tokens?: number;
  /** It ended at the output limit. */
  cutShort?: boolean;
  /** It went on to write a tool's result itself, which was dropped. */
  madeUpResult?: boolean;
}

export interface StoredResult extends ToolContent {
  /** Equal for two calls with the same arguments and the same whole result. */
  digest: string;
  /** The bot gives up: its run fails with this text. */
  givesUp?: true;
  /** A page or a screen, which later ones outdate. */
  isView?: true;
}

export interface StoredSummary {
  role: 'summary';
  text: string;
  /** The last message that it stands for. */
  throughSeq: number;
  /** The owner's requests among those, which do not depend on the summariser. */
  requests: KeptRequest[];
}

export interface KeptRequest {
  runId: string;
  text: string;
  pinned?: boolean;
}

export type MessageContent = StoredUser | StoredReply | StoredResult | StoredSummary;

export interface Envelope {
  id: string;
  conversationId: string;
  runId: string;
  createdAt: string;
}

export type StoredMessage<Content extends MessageContent = MessageContent> = Content &
  Envelope & { seq: number };

/** Whether someone is asking for something, as against OtterBot telling the model something. */
export function isRequest<Content extends MessageContent>(message: Content): message is Content & StoredUser {
  return message.role === 'user' && message.origin !== 'system' && message.origin !== 'briefing';
}

export function textOf(reply: { parts: { type: string; text?: string }[] }): string {
  return reply.parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
}

export function callsOf(reply: StoredReply): ToolCall[] {
  return reply.parts.filter((part) => part.type === 'tool-call');
}

/** The one message of a `tool` run. */
export function directCall(tool: string, args: unknown, callId = newId('call')): StoredReply {
  return { role: 'assistant', parts: [{ type: 'tool-call', callId, wireId: callId, tool, args }] };
}
