import { z } from 'zod';
import { AgentId } from './agents.ts';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';

interface ServiceFacts {
  label: string;
  /** The most that one message is given. */
  textChars: number;
  /** The largest file that a bot may send. */
  fileMiB: number;
  /** For a service that needs a second token: how that one starts. */
  appTokenPrefix?: string;
  steps: string[];
}

const SERVICES = {
  discord: {
    label: 'Discord',
    textChars: 2000,
    fileMiB: 10,
    steps: [
      'At discord.com/developers/applications, make an application.',
      'Under Bot, turn on Message Content Intent, then reset the token and copy it.',
      'Under OAuth2, invite it to a server of yours with the scope bot. Let it view channels, read their history, send messages (in threads too) and attach files.',
    ],
  },
  slack: {
    label: 'Slack',
    textChars: 3000,
    fileMiB: 25,
    appTokenPrefix: 'xapp-',
    steps: [
      'At api.slack.com/apps, make an app. Turn on Socket Mode, which gives the app token, and Interactivity.',
      'Under Event Subscriptions, subscribe to the bot events message.im, message.channels and message.groups. Under App Home, turn on the Messages tab and let users send messages from it.',
      'Under OAuth & Permissions, give the bot the scopes chat:write, files:read, files:write, im:history, channels:history and groups:history. Install the app, which gives the bot token.',
      'To use it in a channel, invite it there with /invite.',
    ],
  },
  telegram: {
    label: 'Telegram',
    textChars: 4096,
    fileMiB: 25,
    steps: [
      'In Telegram, send /newbot to @BotFather, and copy the token that it gives.',
      'To use it in a group, send /setprivacy to @BotFather and choose Disable before you add it. Otherwise it is not told of mentions.',
    ],
  },
} satisfies Record<string, ServiceFacts>;

export type ChannelService = keyof typeof SERVICES;
export const ChannelService = z.enum(Object.keys(SERVICES) as [ChannelService, ...ChannelService[]]);
export const CHANNEL_SERVICES: Record<ChannelService, ServiceFacts> = SERVICES;

export const PAIRING_MINUTES = 15;

/** The Discord channel of this name carries the bus. Bots cannot post to it. */
export const BUS_CHANNEL = 'bus';

export const ChannelName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,39}$/, 'use up to 40 lower-case letters, digits, "-" and "_"');

const Token = z
  .string()
  .trim()
  .regex(/^[\w.:-]{8,500}$/, 'paste the token alone, as the service shows it');

export const ChannelInput = z.strictObject({
  token: Token.describe("The bot's token"),
  appToken: Token.optional().describe('For a service that needs a second token, as Slack does'),
  apiUrl: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("In place of the service's own API"),
});
export type ChannelInput = z.infer<typeof ChannelInput>;

export const Channel = z.object({
  service: ChannelService,
  state: z.enum(['off', 'connecting', 'connected', 'failed']).describe('`off` unless the daemon runs'),
  problem: z.string().optional(),
  apiUrl: z.string().optional(),
  botName: z.string().optional(),
  ownerName: z.string().optional().describe('The paired account'),
  pairedAt: Timestamp.optional(),
  defaultAgent: z.string().optional().describe('Who answers in a new chat. By default, the first agent'),
  notify: z.boolean().describe('Whether it is also sent the cards and news of work that began elsewhere'),
  named: z.record(z.string(), z.string()).describe("Where bots may post: names, with the service's ids"),
});
export type Channel = z.infer<typeof Channel>;

export const ChannelChange = z.strictObject({
  defaultAgent: AgentId.optional(),
  notify: z.boolean().optional(),
  named: z.record(ChannelName, z.string().regex(/^[^\s/?#]{1,200}$/)).optional(),
});
export type ChannelChange = z.infer<typeof ChannelChange>;

export const Undelivered = z.object({
  id: z.string(),
  service: ChannelService,
  agentId: z.string().optional(),
  summary: z.string(),
  error: z.string(),
  retrying: z.boolean().describe('Whether it will be tried again unasked'),
  createdAt: Timestamp,
});
export type Undelivered = z.infer<typeof Undelivered>;

export const channelEndpoints = {
  listChannels: {
    method: 'GET',
    path: '/api/channels',
    summary: 'List the chat apps that are set up',
    reply: listOf(Channel),
  },
  putChannel: {
    method: 'PUT',
    path: '/api/channels/:service',
    summary: 'Set up a chat app, or replace its tokens',
    body: ChannelInput,
    reply: Channel,
  },
  updateChannel: {
    method: 'PATCH',
    path: '/api/channels/:service',
    summary: "Change a chat app's settings",
    body: ChannelChange,
    reply: Channel,
  },
  deleteChannel: {
    method: 'DELETE',
    path: '/api/channels/:service',
    summary: 'Disconnect a chat app, and erase its tokens and its unsent messages',
  },
  pairChannel: {
    method: 'POST',
    path: '/api/channels/:service/pairing',
    summary: 'Make a one-time code. The account that sends it in a direct message becomes the owner',
    reply: z.object({ code: z.string(), expiresAt: Timestamp }),
  },
  listUndelivered: {
    method: 'GET',
    path: '/api/undelivered',
    summary: 'List the messages that a chat app has not taken, newest first',
    query: PageQuery,
    reply: listOf(Undelivered),
  },
  retryUndelivered: {
    method: 'POST',
    path: '/api/undelivered/:id/retry',
    summary: 'Send the rest of an undelivered message now',
  },
  discardUndelivered: {
    method: 'DELETE',
    path: '/api/undelivered/:id',
    summary: 'Give up on an undelivered message',
  },
} as const satisfies Endpoints;
