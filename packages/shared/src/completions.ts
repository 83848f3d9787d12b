import { z } from 'zod';
import type { Endpoints } from './endpoint.ts';
import { LIMITS } from './limits.ts';

const Part = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({
    type: z.literal('image_url'),
    image_url: z.object({
      url: z.string().regex(/^data:[^,]*;base64,/, 'send an image as a base64 data: URL'),
    }),
  }),
]);

/** The part of OpenAI's request that an agent uses. It has its own tools and settings, so the rest is ignored. */
export const CompletionRequest = z.object({
  model: z.string().describe("An agent's id"),
  messages: z
    .array(z.object({ role: z.string(), content: z.union([z.string(), z.array(Part)]).nullish() }))
    .refine((messages) => messages.at(-1)?.role === 'user', 'the last message must be from the user'),
  user: z.string().nullish().describe('Names a conversation, which is then kept between requests'),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});
export type CompletionRequest = z.infer<typeof CompletionRequest>;

export const completionEndpoints = {
  createCompletion: {
    method: 'POST',
    path: '/v1/chat/completions',
    summary: "Talk to an agent in OpenAI's protocol, streaming or not",
    body: CompletionRequest,
    bodyLimit: LIMITS.messageBodyBytes,
    file: true,
  },
  listCompletionModels: {
    method: 'GET',
    path: '/v1/models',
    summary: "List the agents as OpenAI's protocol lists models",
    reply: z.object({
      object: z.literal('list'),
      data: z.array(
        z.object({ id: z.string(), object: z.literal('model'), created: z.number(), owned_by: z.string() }),
      ),
    }),
  },
} as const satisfies Endpoints;
