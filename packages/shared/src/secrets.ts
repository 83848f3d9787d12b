import { z } from 'zod';
import { type Endpoints, listOf, Timestamp } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { HttpUrl } from './providers.ts';

export const SecretName = z
  .string()
  .regex(/^[\w.-]{1,64}$/, 'use up to 64 letters, digits, ".", "-" and "_"');

export const SecretInfo = z.object({ name: z.string(), origins: z.array(z.string()), updatedAt: Timestamp });
export type SecretInfo = z.infer<typeof SecretInfo>;

export const secretEndpoints = {
  listSecrets: {
    method: 'GET',
    path: '/api/agents/:id/secrets',
    summary: "List an agent's secrets by name. No route gives a value back",
    reply: listOf(SecretInfo),
  },
  putSecret: {
    method: 'PUT',
    path: '/api/agents/:id/secrets/:name',
    summary: 'Store a secret that the agent can use as {{secret:NAME}}, at the listed origins only',
    body: z.strictObject({
      value: z.string().min(1).max(LIMITS.secretChars),
      origins: z.array(HttpUrl).max(100).default([]),
    }),
    reply: SecretInfo,
  },
  deleteSecret: { method: 'DELETE', path: '/api/agents/:id/secrets/:name', summary: 'Remove a secret' },
} as const satisfies Endpoints;
