import { z } from 'zod';
import { errorCode, Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';

/** What the caller can do about a failed call. */
export type Remedy =
  | { type: 'none' }
  /** With `isOutage` the request is not at fault, so it may be worth waiting long after the attempts. */
  | { type: 'retry'; attempts: number; afterMs?: number; isOutage?: true }
  | { type: 'shorten'; contextTokens?: number }
  /** A plan's usage limit. No other model is tried, since that would be other billing. */
  | { type: 'wait'; until: Date }
  | { type: 'drop-images' }
  | { type: 'tools-in-prompt' };

export class ModelFailure extends Fault {
  readonly remedy: Remedy;

  constructor(message: string, remedy: Remedy) {
    super('provider', message);
    this.remedy = remedy;
  }
}

/** The fields that the AI SDK's errors, and the error events in a stream, may have. */
export interface ProviderError {
  message?: string;
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
  cause?: unknown;
}

const ATTEMPTS = 8;
const TOO_LONG =
  /context[ _-]?(length|window|size|limit)|prompt is too long|input is too long|too many tokens|input token count|request_too_large/i;
const WINDOW_SIZE =
  /maximum context length is (\d+)|> (\d+) maximum|context (?:length|size|window)(?: of| is)?(?: only)? \(?(\d+)|"n_ctx":\s*(\d+)|\+ \d+ > (\d+)|tokens allowed \(?(\d+)/i;
const NO_CREDIT = /insufficient_quota|credit balance|insufficient balance/i;

// Gemini answers a wrong key with 400.
const WRONG_KEY = /API key not valid|pass a valid API key/i;
// Ollama, vLLM, llama.cpp and OpenRouter, in that order.
const NO_TOOLS = /does not support tools|--enable-auto-tool-choice|requires --jinja|support tool use/i;
// Groq and Ollama read the model's calls themselves, and fail the request if one is malformed.
const BAD_CALL = /tool_use_failed|failed to call a function|error parsing tool call/i;

const ErrorBody = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) });

/** Gemini wraps its error in a list, and Ollama's is a bare string. The SDKs read neither. */
function messageIn(body: string): string | undefined {
  try {
    const { error } = ErrorBody.parse([JSON.parse(body)].flat()[0]);
    return typeof error === 'string' ? error : error.message;
  } catch {
    return undefined;
  }
}

export function retryAfterMs(headers: Record<string, string> = {}, now: Date): number | undefined {
  const after = headers['retry-after'] ?? '';
  const readings = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now.getTime(),
  ];
  return readings.find((ms) => ms >= 0);
}

function networkCode(error: ProviderError | undefined): string | undefined {
  return error && (networkCode(error.cause as ProviderError | undefined) ?? errorCode(error));
}

function failureIn(error: ProviderError | undefined): ModelFailure | undefined {
  return error instanceof ModelFailure ? error : error && failureIn(error.cause as ProviderError | undefined);
}

/** Says in plain words why a provider failed, and whether anything would help. */
export function explainFailure(error: ProviderError, config: ProviderConfig, now: Date): ModelFailure {
  const explained = failureIn(error);
  if (explained) return explained;
  const { label } = KINDS[config.kind];
  const { statusCode: status, responseBody = '' } = error;
  const said = oneLine(messageIn(responseBody) || error.message || responseBody || 'no reason given', 400);
  const everything = `${said} ${responseBody.slice(0, 4000)}`;
  const retry: Remedy = {
    type: 'retry',
    attempts: ATTEMPTS,
    afterMs: retryAfterMs(error.responseHeaders, now),
  };
  const outage = (message: string) => new ModelFailure(message, { ...retry, isOutage: true });
  const final = (message: string) => new ModelFailure(message, { type: 'none' });

  if (status === 402 || NO_CREDIT.test(everything))
    return final(`${label} says that the account is out of credit: ${said}`);
  if (status === 429) return outage(`${label} is rate-limiting`);
  if (status === 401 || WRONG_KEY.test(said)) return final(`${label} refused the API key: ${said}`);
  if (BAD_CALL.test(everything))
    return new ModelFailure(`${label} could not read the model's tool call`, { type: 'retry', attempts: 4 });
  if (NO_TOOLS.test(said))
    return new ModelFailure(`${label} cannot give this model tools: ${said}`, { type: 'tools-in-prompt' });
  if (status === 413 || TOO_LONG.test(everything)) {
    const size = WINDOW_SIZE.exec(everything)?.slice(1).find(Boolean);
    const remedy = { type: 'shorten', contextTokens: size ? Number(size) : undefined } as const;
    return new ModelFailure(`The request is too long for the model: ${said}`, remedy);
  }
  if (status === 404) return final(`${label} has no such model or path at ${config.baseUrl}: ${said}`);
  // From 502 on it is a gateway that speaks, and its page may name an image of its own.
  if (
    status &&
    status >= 400 &&
    status < 502 &&
    /\b(image|vision|multimodal|image_url)s?\b/i.test(everything)
  ) {
    return new ModelFailure(`${label} refused an image: ${said}`, { type: 'drop-images' });
  }
  if (status && (status >= 500 || status === 408 || status === 409)) {
    return outage(`${label} is failing (${status}: ${said})`);
  }
  if (status && status >= 400) return final(`${label} refused the request (${status}): ${said}`);

  const code = networkCode(error);
  if (code === 'ECONNREFUSED') {
    return new ModelFailure(`Nothing is listening at ${config.baseUrl}`, { type: 'retry', attempts: 4 });
  }
  if (status === undefined && code)
    return outage(`${label} cannot be reached at ${config.baseUrl} (${code})`);
  return new ModelFailure(`${label} broke off its reply (${said})`, retry);
}
