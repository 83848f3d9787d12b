import { z } from 'zod';
import { type Endpoints, Timestamp } from './endpoint.ts';

export const ServerInfo = z.object({ version: z.string(), home: z.string(), startedAt: Timestamp });
export type ServerInfo = z.infer<typeof ServerInfo>;

export const sessionEndpoints = {
  health: {
    method: 'GET',
    path: '/api/health',
    summary: 'Answers 200 once the server is ready for work',
    reply: z.object({ ok: z.literal(true) }),
    open: true,
  },
  getServer: { method: 'GET', path: '/api/server', summary: 'About this server', reply: ServerInfo },
  getOpenApi: { method: 'GET', path: '/api/openapi.json', summary: 'This API, as OpenAPI 3.1', file: true },
  createSignInLink: {
    method: 'POST',
    path: '/api/session/links',
    summary: 'Make a link, /#code=CODE, that signs a browser in once within ten minutes',
    reply: z.object({ url: z.string() }),
    status: 201,
  },
  signIn: {
    method: 'POST',
    path: '/api/session',
    summary: "Trade a link's code for a session cookie",
    body: z.strictObject({ code: z.string().max(200) }),
    open: true,
  },
  signOut: {
    method: 'DELETE',
    path: '/api/session',
    summary: "End this browser's session and close its sockets",
  },
} as const satisfies Endpoints;
