import {
  type APIChannel,
  type APIInteraction,
  type APIMessage,
  type APIRole,
  type APIUser,
  ButtonStyle,
  ChannelType,
  Client,
  ComponentType,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  HTTPError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  MessageType,
  Options,
  REST,
  type RESTOptions,
  type RouteLike,
  Routes,
} from 'discord.js';
import { untilAborted } from '../../core/until-aborted.ts';
import {
  type CreateAdapter,
  type Incoming,
  inOrder,
  type Listener,
  type Outgoing,
  REQUEST_MS,
  Refusal,
  troubleAt,
} from '../adapter.ts';

const PAGE = 100;
const PAGES_CAUGHT_UP = 5;
const BUTTONS_PER_ROW = 5;
const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;

const SETTINGS: Partial<Record<ChannelType, Incoming['setting']>> = {
  [ChannelType.DM]: 'direct',
  [ChannelType.PublicThread]: 'thread',
  [ChannelType.PrivateThread]: 'thread',
  [ChannelType.AnnouncementThread]: 'thread',
};

function bodyOf({ text, exact, buttons = [] }: Outgoing) {
  const components = buttons.map(({ label, data, primary }) => ({
    ...{ type: ComponentType.Button, label, custom_id: data },
    style: primary ? ButtonStyle.Success : ButtonStyle.Secondary,
  }));
  const rows = Map.groupBy(components, (_, index) => Math.floor(index / BUTTONS_PER_ROW));
  return {
    content: exact ? `\`\`\`\n${text}\n\`\`\`` : text,
    components: [...rows.values()].map((row) => ({ type: ComponentType.ActionRow, components: row })),
    allowed_mentions: { parse: [] },
    flags: MessageFlags.SuppressEmbeds,
  };
}

const refusalFor = (code: number) =>
  new Refusal(
    code === GatewayCloseCodes.DisallowedIntents
      ? 'turn on Message Content Intent for the bot, at discord.com/developers/applications'
      : (GatewayCloseCodes[code] ?? `close code ${code}`),
  );

export const createAdapter: CreateAdapter = ({ token, apiUrl: api = 'https://discord.com/api' }) => {
  // The library's own copy of undici cannot upload once Slack's has set the global dispatcher.
  const options = { api, makeRequest: fetch as RESTOptions['makeRequest'] };
  const rest = new REST({ ...options, retries: 0, timeout: REQUEST_MS }).setToken(token);
  const channels = new Map<string, APIChannel | undefined>();
  const ownRoles = new Map<string, string | undefined>();

  /** Gives undefined if the channel is gone, or closed to the bot. */
  function read<Reply>(route: RouteLike, query?: URLSearchParams): Promise<Reply | undefined> {
    return (rest.get(route, { query }) as Promise<Reply>).catch((error) => {
      if (error instanceof DiscordAPIError) return undefined;
      throw error;
    });
  }

  async function channelAt(place: string): Promise<APIChannel | undefined> {
    if (!channels.get(place)) channels.set(place, await read<APIChannel>(Routes.channel(place)));
    return channels.get(place);
  }

  /** A server gives a bot a role of the same name, which people pick when they mean to mention the bot. */
  async function ownRoleIn(channel: APIChannel | undefined, me: APIUser): Promise<string | undefined> {
    const guild = channel && 'guild_id' in channel ? channel.guild_id : undefined;
    if (guild && !ownRoles.has(guild)) {
      const roles = await read<APIRole[]>(Routes.guildRoles(guild));
      ownRoles.set(guild, roles?.find(({ tags }) => tags?.bot_id === me.id)?.id);
    }
    return guild && ownRoles.get(guild);
  }

  async function hear(listener: Listener, me: APIUser, message: APIMessage): Promise<void> {
    const { id, channel_id: place, author, content, type } = message;
    if (author.id === me.id) return listener.echo(content);
    if (author.bot || (type !== MessageType.Default && type !== MessageType.Reply)) return;
    const channel = await channelAt(place);
    const role = content.includes('<@&') ? await ownRoleIn(channel, me) : undefined;
    const text = role ? content.replaceAll(`<@&${role}>`, '') : content;
    await listener.message({
      ...{ id, place, room: place, setting: (channel && SETTINGS[channel.type]) ?? 'group' },
      from: { id: author.id, name: author.username },
      mentionsBot: text !== content || message.mentions.some((user) => user.id === me.id),
      text: text.replace(new RegExp(`<@!?${me.id}>`, 'g'), ''),
      replyTo: message.message_reference?.message_id,
      files: message.attachments.map(({ filename, size, url }) => ({
        ...{ name: filename, bytes: size },
        fetch: (signal) => fetch(url, { signal }),
      })),
    });
  }

  /** A new session is told nothing of what was written before it. */
  async function catchUp(listener: Listener, me: APIUser): Promise<void> {
    for (const { place, id } of listener.lastHeard()) {
      // Newest first, as Discord gives them.
      const missed: APIMessage[] = [];
      for (let pages = 0; pages < PAGES_CAUGHT_UP && missed.length === pages * PAGE; pages++) {
        const before = missed.at(-1)?.id;
        const query = new URLSearchParams({ limit: String(PAGE), ...(before && { before }) });
        const page = (await read<APIMessage[]>(Routes.channelMessages(place), query)) ?? [];
        missed.push(...page.filter((message) => BigInt(message.id) > BigInt(id)));
      }
      for (const message of missed.reverse()) await hear(listener, me, message);
    }
  }

  async function answer(listener: Listener, press: APIInteraction): Promise<void> {
    if (press.type !== InteractionType.MessageComponent) return;
    const content = listener.press((press.member?.user ?? press.user)?.id ?? '', press.data.custom_id);
    const data = { content, flags: MessageFlags.Ephemeral, allowed_mentions: { parse: [] } };
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    // Discord waits three seconds for this. The card itself is changed with the bot's token, at any time.
    await rest.post(Routes.interactionCallback(press.id, press.token), { body, auth: false }).catch(() => {});
  }

  return {
    async listen(listener, signal) {
      const me = (await rest.get(Routes.user(), { signal })) as APIUser;
      const client = new Client({
        intents: [Guilds, GuildMessages, DirectMessages, MessageContent],
        makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
        rest: options,
      });
      const ended = Promise.withResolvers<never>();
      const queue = inOrder(signal, ended.reject);
      const connected = () => listener.connected(me.username);
      client.ws.on(GatewayDispatchEvents.Ready, () => queue(() => catchUp(listener, me).then(connected)));
      client.ws.on(GatewayDispatchEvents.MessageCreate, (message) =>
        queue(() => hear(listener, me, message)),
      );
      client.ws.on(GatewayDispatchEvents.InteractionCreate, (press) =>
        answer(listener, press).catch(ended.reject),
      );
      client.on(Events.ShardResume, connected);
      let isUp = false;
      client.on(Events.Raw, () => {
        isUp = true;
      });
      client.on(Events.ShardReconnecting, () => {
        isUp = false;
        listener.reconnecting();
      });
      client.on(Events.ShardDisconnect, ({ code }) => ended.reject(refusalFor(code)));
      client.on(Events.Error, ended.reject);
      try {
        await untilAborted(
          Promise.race([ended.promise, client.login(token).then(() => ended.promise)]),
          signal,
        );
      } finally {
        client.ws.removeAllListeners();
        // Between two tries the library ignores being destroyed, and during one it throws out of reach.
        if (isUp) await client.destroy();
        else client.once(Events.Raw, () => setImmediate(() => client.destroy()));
      }
    },

    async send(place, message, nonce) {
      const body = { ...bodyOf(message), nonce, enforce_nonce: true };
      const files = message.file && [message.file];
      return ((await rest.post(Routes.channelMessages(place), { body, files })) as APIMessage).id;
    },

    // Discord's documentation says "the past few minutes".
    dropsRepeatsMs: 120_000,

    async replace(place, id, text) {
      await rest.patch(Routes.channelMessage(place, id), { body: bodyOf({ text, exact: true }) });
    },

    // The library keeps to the limits that Discord's headers name, and waits out a 429.
    pauseMs: () => 0,

    explain(error) {
      if (error instanceof HTTPError) return { kind: troubleAt(error.status), message: error.message };
      return error instanceof DiscordAPIError ? { kind: 'refused', message: error.message } : undefined;
    },
  };
};
