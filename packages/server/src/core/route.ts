import type { Duplex } from 'node:stream';
import type { Device, Endpoint, ParamsOf } from '@otterbot/shared';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { parseOrFault } from './errors.ts';

/** Who is asking: a signed-in browser, or with no `device` the bearer of an API token. */
export interface Caller {
  device?: Device;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Undefined on an open route. */
    caller?: Caller;
  }
  interface FastifyContextConfig {
    /** Served without a credential. */
    open?: true;
  }
}

/** A feature's routes. `http/` mounts them behind sign-in. */
export type Routes = (app: FastifyInstance) => void;

/** A WebSocket, which `http/` also mounts behind sign-in. */
export interface StreamRoute {
  path: RegExp;
  /** Takes the path's groups, and refuses by throwing. Each read of the stream is one message. */
  accept(...groups: string[]): (stream: Duplex) => Promise<void>;
}

type Input<E extends Endpoint> = ParamsOf<E> & {
  query: z.output<E['query']>;
  body: z.output<E['body']>;
  request: FastifyRequest;
  reply: FastifyReply;
};

type Output<E extends Endpoint> = E extends { reply: z.ZodType } ? z.input<E['reply']> : unknown;

/** Serves an endpoint. The reply passes through its schema, so that no field leaves that it does not name. */
export function serve<E extends Endpoint>(
  app: FastifyInstance,
  endpoint: E,
  handle: (input: Input<E>) => Output<E> | Promise<Output<E>>,
): void {
  app.route({
    method: endpoint.method,
    url: endpoint.path,
    bodyLimit: endpoint.bodyLimit,
    config: { open: endpoint.open },
    async handler(request, reply) {
      const query = endpoint.query && parseOrFault(endpoint.query, request.query, 'Bad query');
      const body = endpoint.body && parseOrFault(endpoint.body, request.body, 'Bad request');
      if (endpoint.status) reply.code(endpoint.status);
      const result = await handle({ ...(request.params as object), query, body, request, reply } as Input<E>);
      if (endpoint.file) return result;
      return endpoint.reply ? endpoint.reply.parse(result) : reply.code(204).send();
    },
  });
}
