import type { z } from 'zod';
import { type Api, api } from './api.ts';
import type { Endpoint, ErrorReply, ParamsOf } from './endpoint.ts';

export class ApiError extends Error {
  /** 0 if the server could not be reached. */
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export interface Connection {
  /** Empty in the web app, which is served by the server. */
  url: string;
  /** Read afresh for each request. */
  token?: string;
}

/** The path's parameters by name, beside `query` and `body`. */
type Input<E extends Endpoint> = ParamsOf<E> &
  (E extends { query: z.ZodType } ? { query?: z.input<E['query']> } : unknown) &
  (E extends { body: z.ZodType } ? { body: z.input<E['body']> } : unknown);

type Output<E extends Endpoint> = E extends { reply: z.ZodType }
  ? z.output<E['reply']>
  : E extends { file: true }
    ? Response
    : undefined;

type Call<E extends Endpoint> =
  Record<never, never> extends Input<E>
    ? (input?: Input<E>) => Promise<Output<E>>
    : (input: Input<E>) => Promise<Output<E>>;

export type Client = { [Name in keyof Api]: Call<Api[Name]> };

type LooseInput = { query?: object; body?: unknown; [param: string]: unknown };

/** The path and query of a call, for a link or an image's source. */
export function pathOf<E extends Endpoint>(endpoint: E, input: Omit<Input<E>, 'body'>): string;
export function pathOf(endpoint: Endpoint, input: LooseInput): string {
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(input[name])));
  const query = Object.entries(input.query ?? {}).filter(([, value]) => value !== undefined);
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}

async function request({ url, token }: Connection, endpoint: Endpoint, input: LooseInput): Promise<unknown> {
  const response = await fetch(url + pathOf(endpoint, input), {
    method: endpoint.method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(endpoint.body && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(input.body),
  }).catch(() => {
    throw new ApiError(0, 'unreachable', 'OtterBot is not answering. Check that it is running.');
  });
  if (!response.ok) {
    // A proxy in front of the server can answer with anything.
    const { error }: Partial<z.infer<typeof ErrorReply>> = Object(
      await response.json().catch(() => undefined),
    );
    const message = error?.message ?? `The server answered ${response.status}.`;
    throw new ApiError(response.status, error?.code ?? 'http', message);
  }
  if (endpoint.file) return response;
  return endpoint.reply && response.json();
}

/** One method for each endpoint. A refusal is thrown as an `ApiError`. */
export function createClient(connection: Connection): Client {
  const methods = Object.entries<Endpoint>(api).map(([name, endpoint]) => [
    name,
    (input: LooseInput = {}) => request(connection, endpoint, input),
  ]);
  return Object.fromEntries(methods) as Client;
}
