import type { IncomingHttpHeaders } from 'node:http';

export type Format = 'chat' | 'responses' | 'anthropic';

export interface ModelMessage {
  role: 'user' | 'assistant' | 'tool';
  text: string;
  images: number;
  /** `args` is the parsed value, or the raw string if it is not JSON. */
  calls?: { id: string; name: string; args: unknown }[];
  callId?: string;
}

export interface Prompt {
  system: string;
  tools: string[];
  messages: ModelMessage[];
}

/** A request as a script sees it: the same shape whichever format carried it. */
export interface ModelRequest extends Prompt {
  format: Format;
  model: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  bytes: number;
  last: ModelMessage;
  /** The texts of the tool results that end the conversation. */
  results: string[];
}

/** A request that the real provider would turn down. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string | undefined;

  constructor(message: string, status = 400, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export type Content = string | { type: string; text?: string }[] | null | undefined;

export function readContent(content: Content): { text: string; images: number } {
  if (!Array.isArray(content)) return { text: content ?? '', images: 0 };
  return {
    text: content.flatMap((part) => part.text ?? []).join('\n'),
    images: content.filter((part) => part.type.includes('image')).length,
  };
}

export function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

export function trailingResults(messages: ModelMessage[]): string[] {
  return messages.slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1).map(({ text }) => text);
}

/** Every tool call has an id of its own and exactly one result, which comes before anything else is said. */
export function checkToolPairing(messages: ModelMessage[]): void {
  const seen = new Set<string>();
  const open = new Set<string>();
  const requireAnswers = () => {
    if (open.size > 0) throw new Refusal(`Tool calls have no result directly after them: ${[...open]}`);
  };
  for (const { role, calls = [], callId = '' } of messages) {
    if (role !== 'tool') requireAnswers();
    else if (!open.delete(callId)) {
      const fault = seen.has(callId) ? 'has more than one result' : 'has a result but was never made';
      throw new Refusal(`Tool call ${callId} ${fault}`);
    }
    for (const { id } of calls) {
      if (seen.has(id)) throw new Refusal(`Tool call ids must be unique, but ${id} is repeated`);
      seen.add(id);
      open.add(id);
    }
  }
  requireAnswers();
}
