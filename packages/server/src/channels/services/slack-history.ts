import { WebAPIPlatformError, type WebClient } from '@slack/web-api';
import type { Listener } from '../adapter.ts';

export interface SlackMessage {
  subtype?: string;
  channel: string;
  user?: string;
  text?: string;
  ts: string;
  thread_ts?: string;
  files?: { name?: string; size?: number; url_private_download?: string }[];
}

type Stored = Omit<SlackMessage, 'channel'> & { latest_reply?: string };

const MESSAGES_READ = 500;
/** Slack allows about fifty such requests a minute. */
const THREADS_READ = 10;
const PASSING_ERRORS = ['internal_error', 'fatal_error', 'service_unavailable', 'request_timeout'];

export const willPass = ({ data }: WebAPIPlatformError) => PASSING_ERRORS.includes(data.error);

export const isDirect = (channel: string) => channel.startsWith('D');

/** Gives none if the chat is gone, or closed to the bot. */
async function messagesOf(request: Promise<{ messages?: object[] }>): Promise<Stored[]> {
  try {
    return ((await request).messages ?? []) as Stored[];
  } catch (error) {
    if (error instanceof WebAPIPlatformError && !willPass(error)) return [];
    throw error;
  }
}

/** What has been written in each chat since the last message heard there, oldest first. Slack keeps no queue. */
export async function* missedMessages(
  web: WebClient,
  heard: ReturnType<Listener['lastHeard']>,
  mention: string,
): AsyncGenerator<SlackMessage> {
  for (const [channel, places] of Map.groupBy(heard, ({ place }) => place.split(':', 1).join())) {
    // A message's id is its time, in digits of one length.
    const oldest =
      places
        .map(({ id }) => id)
        .sort()
        .at(-1) ?? '';
    const isOurs = ({ ts, text }: Stored) =>
      isDirect(channel) ||
      text?.includes(mention) ||
      places.some(({ place }) => place === `${channel}:${ts}`);
    const messages = await messagesOf(web.conversations.history({ channel, limit: MESSAGES_READ }));
    const threads = messages.filter((first) => (first.latest_reply ?? '') > oldest && isOurs(first));
    for (const { ts } of threads.slice(0, THREADS_READ))
      messages.push(...(await messagesOf(web.conversations.replies({ channel, ts, oldest }))));
    const missed = messages.filter(({ ts }) => ts > oldest).sort((a, b) => a.ts.localeCompare(b.ts));
    for (const message of missed) yield { ...message, channel };
  }
}
