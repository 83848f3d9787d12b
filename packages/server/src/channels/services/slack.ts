import { SocketModeClient } from '@slack/socket-mode';
import {
  type KnownBlock,
  type Logger,
  LogLevel,
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
} from '@slack/web-api';
import { oneLine } from '../../core/text.ts';
import { untilAborted } from '../../core/until-aborted.ts';
import {
  type CreateAdapter,
  type Incoming,
  inOrder,
  type Outgoing,
  REQUEST_MS,
  Refusal,
  troubleAt,
} from '../adapter.ts';
import { isDirect, missedMessages, type SlackMessage, willPass } from './slack-history.ts';

interface Press {
  user: { id: string };
  channel?: { id: string };
  actions?: { value?: string }[];
}

type Envelope<Content> = Content & { ack(): Promise<void> };

const WRITTEN_BY_PEOPLE = [undefined, 'file_share', 'thread_broadcast'];

const ignore = () => {};
/** Errors are thrown as well as logged, and the library's own log would go past the redaction. */
const logger: Logger = {
  ...{ debug: ignore, info: ignore, warn: ignore, error: ignore, setLevel: ignore, setName: ignore },
  getLevel: () => LogLevel.ERROR,
};

/** Every mention is written in angle brackets, so escaped text pings nobody. */
const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Slack makes a link of whatever looks like an address, such as the file name main.py. */
function linkAsTyped(_: string, scheme: string, address: string, label?: string): string {
  if (label === undefined) return scheme.startsWith('http') ? scheme + address : address;
  const wasTyped = scheme === 'tel:' || label === address || label === scheme + address;
  return wasTyped ? label : `${label} (${scheme}${address})`;
}

const asTyped = (text: string) =>
  text
    .replace(/<(https?:\/\/|mailto:|tel:)([^<>|]*)(?:\|([^<>]*))?>/g, linkAsTyped)
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');

function contentOf({ text, exact, buttons }: Outgoing) {
  if (!exact) return { text: escaped(text) };
  const blocks: KnownBlock[] = [
    { type: 'rich_text', elements: [{ type: 'rich_text_preformatted', elements: [{ type: 'text', text }] }] },
  ];
  const elements = buttons?.map(({ label, data, primary }) => ({
    ...({ type: 'button', text: { type: 'plain_text', text: label }, action_id: data, value: data } as const),
    style: primary ? ('primary' as const) : undefined,
  }));
  if (elements) blocks.push({ type: 'actions', elements });
  // Beside blocks, the text is only for the notification.
  return { text: escaped(oneLine(text, 150)), blocks };
}

export const createAdapter: CreateAdapter = ({ token, appToken = '', apiUrl = 'https://slack.com/api' }) => {
  const options = {
    ...{ slackApiUrl: `${apiUrl}/`, timeout: REQUEST_MS },
    ...{ retryConfig: { retries: 0 }, rejectRateLimitedCalls: true },
  };
  const web = new WebClient(token, { ...options, logger });

  /** The token goes with the request, and a shared file may lie anywhere. */
  async function download(address: string | undefined, signal: AbortSignal): Promise<Response> {
    const origin = URL.parse(address ?? '')?.origin;
    if (!address || (origin !== 'https://files.slack.com' && origin !== new URL(apiUrl).origin))
      throw new Refusal('it is not stored in Slack');
    return fetch(address, { signal, headers: { authorization: `Bearer ${token}` } });
  }

  function toIncoming(message: SlackMessage, mention: string): Incoming {
    const { channel, user = '', text = '', ts, thread_ts, files = [] } = message;
    // Once it has replies, a message is said to be in its own thread.
    const thread = thread_ts === ts ? undefined : thread_ts;
    const room = thread ? `${channel}:${thread}` : channel;
    return {
      ...{ id: ts, room, place: isDirect(channel) ? room : `${channel}:${thread ?? ts}`, replyTo: thread },
      setting: isDirect(channel) ? 'direct' : thread ? 'thread' : 'group',
      from: { id: user, name: user },
      mentionsBot: text.includes(mention),
      text: asTyped(text.replaceAll(mention, '')),
      files: files.map(({ name = 'file', size, url_private_download: url }) => ({
        ...{ name, bytes: size },
        fetch: (signal) => download(url, signal),
      })),
    };
  }

  return {
    async listen(listener, signal) {
      const me = await web.auth.test();
      signal.throwIfAborted();
      // The library's own reconnection ends in an unhandled rejection if the network is down.
      const socket = new SocketModeClient({
        appToken,
        logger,
        clientOptions: options,
        autoReconnectEnabled: false,
      });
      const ended = Promise.withResolvers<void>();
      const queue = inOrder(signal, ended.reject);
      const mention = `<@${me.user_id}>`;
      const hear = async (message: SlackMessage) => {
        if (WRITTEN_BY_PEOPLE.includes(message.subtype)) await listener.message(toIncoming(message, mention));
      };
      socket.on('disconnected', () => ended.resolve());
      socket.on('message', ({ event, ack }: Envelope<{ event: SlackMessage }>) =>
        queue(() => hear(event).then(() => ack())),
      );
      socket.on('interactive', ({ body: { user, channel, actions }, ack }: Envelope<{ body: Press }>) => {
        const answer = async () => {
          const text = escaped(listener.press(user.id, actions?.[0]?.value ?? ''));
          await ack();
          if (channel)
            await web.chat.postEphemeral({ channel: channel.id, user: user.id, text }).catch(ignore);
        };
        answer().catch(ended.reject);
      });
      queue(async () => {
        await socket.start();
        for await (const message of missedMessages(web, listener.lastHeard(), mention)) await hear(message);
        listener.connected(`@${me.user}`);
      });
      try {
        await untilAborted(ended.promise, signal);
      } finally {
        void socket.disconnect();
      }
    },

    async send(place, message) {
      const [channel = '', thread_ts] = place.split(':');
      if (message.file) {
        const upload = { channel_id: channel, file: message.file.data, filename: message.file.name };
        await web.filesUploadV2(thread_ts ? { ...upload, thread_ts } : upload);
        return '';
      }
      const quiet = { unfurl_links: false, unfurl_media: false, link_names: false };
      return (await web.chat.postMessage({ channel, thread_ts, ...quiet, ...contentOf(message) })).ts ?? '';
    },

    async replace(place, ts, text) {
      const [channel = ''] = place.split(':');
      await web.chat.update({ channel, ts, ...contentOf({ text, exact: true }) });
    },

    pauseMs: () => 1000,

    explain(error) {
      if (error instanceof WebAPIRateLimitedError)
        return { kind: 'unsent', message: error.message, waitMs: error.retryAfter * 1000 };
      if (error instanceof WebAPIHTTPError)
        return { kind: troubleAt(error.statusCode), message: error.message };
      if (!(error instanceof WebAPIPlatformError)) return undefined;
      return { kind: willPass(error) ? 'failed' : 'refused', message: error.data.error };
    },
  };
};
