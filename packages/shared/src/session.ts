import { z } from 'zod';
import { type Endpoints, listOf, Timestamp } from './endpoint.ts';

export const ServerInfo = z.object({ version: z.string(), home: z.string(), startedAt: Timestamp });
export type ServerInfo = z.infer<typeof ServerInfo>;

/** A signed-in browser. A `limited` one has cards and chat, and nothing else. */
export const Device = z.object({
  id: z.string(),
  name: z.string(),
  limited: z.boolean(),
  notified: z.boolean(),
  createdAt: Timestamp,
  expiresAt: Timestamp.describe('When it is signed out, unless it is used before then'),
});
export type Device = z.infer<typeof Device>;

/** In the last two weeks of its session. */
export const isExpiring = ({ expiresAt }: Device, now: Date) =>
  Date.parse(expiresAt) - now.getTime() < 14 * 86_400_000;

export const PushSubscription = z.object({
  endpoint: z.url({ protocol: /^https$/ }).max(2000),
  keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(100) }),
});
export type PushSubscription = z.infer<typeof PushSubscription>;

/** What a push holds, once it is decrypted. */
export interface PushMessage {
  title: string;
  body: string;
  /** The screen that a tap opens. */
  path: string;
  /** A push that comes twice replaces its own notification. */
  tag: string;
}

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
  setPublicUrl: {
    method: 'PUT',
    path: '/api/server/public-url',
    summary: 'Name the HTTPS address of a proxy or tunnel in front of the server, or with null remove it',
    body: z.strictObject({ url: z.string().max(300).nullable() }),
  },
  createSignInLink: {
    method: 'POST',
    path: '/api/session/links',
    summary: 'Make a link, /#code=CODE, that signs a browser in once within ten minutes',
    query: z.object({ limited: z.stringbool().optional().describe('To cards and chat') }),
    reply: z.object({ url: z.string(), publicUrl: z.string().optional() }),
    status: 201,
  },
  signIn: {
    method: 'POST',
    path: '/api/session',
    summary: "Trade a link's code for a session cookie and, on loopback, a token that must go with it",
    body: z.strictObject({ code: z.string().max(200) }),
    bodyLimit: 4096,
    reply: z.object({ token: z.string() }),
    open: true,
  },
  getSession: {
    method: 'GET',
    path: '/api/session',
    summary: 'Read the device that is asking, and the public address',
    reply: z.object({ device: Device.optional(), publicUrl: z.string().optional() }),
  },
  signOut: {
    method: 'DELETE',
    path: '/api/session',
    summary: "End this browser's session and close its sockets",
  },
  listDevices: { method: 'GET', path: '/api/devices', summary: 'List the devices', reply: listOf(Device) },
  renameDevice: {
    method: 'PATCH',
    path: '/api/devices/:id',
    summary: 'Rename a device',
    body: z.strictObject({ name: z.string().trim().min(1).max(80) }),
  },
  revokeDevice: {
    method: 'DELETE',
    path: '/api/devices/:id',
    summary: 'Sign a device out, close its sockets and end its pushes',
  },
  getPushKey: {
    method: 'GET',
    path: '/api/push/key',
    summary: "Read the server's VAPID key",
    reply: z.object({ key: z.string() }),
  },
  subscribeToPush: {
    method: 'PUT',
    path: '/api/push',
    summary: 'Send pushes to this device',
    body: PushSubscription,
  },
  unsubscribeFromPush: { method: 'DELETE', path: '/api/push', summary: "End this device's pushes" },
  testPush: { method: 'POST', path: '/api/push/test', summary: 'Push to this device now' },
} as const satisfies Endpoints;
