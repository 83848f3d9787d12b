import type { Format, Prompt, Refusal } from './request.ts';
import type { Turn } from './script.ts';

/** Marks the place in a stream where a reply pauses, fails or is cut. */
export const HALFWAY = Symbol('halfway');
export type Frames = Generator<string | typeof HALFWAY>;

/** A request as one format read it, with the ways to answer it. */
export interface Exchange extends Prompt {
  maxOutput: number;
  whole(turn: Turn): unknown;
  stream(turn: Turn): Frames;
}

/** One vendor's protocol. */
export interface Wire {
  format: Format;
  /** Throws a Refusal for what only this vendor turns down. */
  read(body: object): Exchange;
  overflow(tokens: { input: number; output: number; limit: number }): Refusal;
  errorBody(refusal: Refusal): unknown;
  errorFrame(message: string): string;
}

export const dataFrame = (data: unknown): string => `data: ${JSON.stringify(data)}\n\n`;

export const eventFrame = (type: string, data: object = {}): string =>
  `event: ${type}\n${dataFrame({ type, ...data })}`;

export function* textFrames({ halves }: Turn, frame: (text: string) => string): Frames {
  yield* halves[0].map(frame);
  yield HALFWAY;
  yield* halves[1].map(frame);
}

export function openAiError({ message, status, code }: Refusal) {
  const type = status >= 500 ? 'server_error' : 'invalid_request_error';
  const fallback = status === 429 ? 'rate_limit_exceeded' : null;
  return { error: { message, type, param: null, code: code ?? fallback } };
}
