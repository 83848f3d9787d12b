import { type Answer, type Call, ChatService, type Person, type Post, type Writing } from './chat-service.ts';
import { Gateway } from './discord-gateway.ts';

const TOKEN = 'discord.token-for.tests';
const ME = { id: '900', username: 'otter', discriminator: '0', bot: true };
const ROLES = [{ id: '70' }, { id: '71', tags: { bot_id: ME.id } }];
const RATE = { count: 5, ms: 1000 };
const CHANNEL_TYPES: Record<string, number> = { 111: 1, 112: 1, 500: 0, 600: 11 };

const user = (from: Person) => ({ id: from === 'owner' ? '11' : '12', username: from, discriminator: '0' });
const error = (status: number, message: string, code = 0): Answer => ({ status, body: { message, code } });

/** The REST API and the gateway, version 10. */
export class Discord extends ChatService {
  readonly name = 'discord';
  readonly places = { direct: '111', group: '500', thread: '600' };
  readonly gateway = new Gateway();
  readonly #history: { id: string; channel_id: string; nonce?: string }[] = [];

  constructor() {
    super();
    this.sockets.on('connection', (socket) => {
      this.connections++;
      const session = { resume_gateway_url: this.url.replace('http', 'ws') };
      this.gateway.accept(socket, {
        v: 10,
        user: ME,
        guilds: [],
        application: { id: ME.id, flags: 0 },
        ...session,
      });
    });
  }

  get input() {
    return { token: TOKEN, apiUrl: `${this.url}/api` };
  }

  /** What people write passes a held gateway. */
  write(text: string, { from = 'owner', where = 'direct', mention, file, replyTo }: Writing = {}) {
    const id = String(this.nextId());
    if (file) this.files.set(id, file);
    const message = this.#keep(id, where === 'direct' ? `1${user(from).id}` : this.places[where], {
      author: user(from),
      content: mention ? `<@${mention === 'role' ? '&71' : ME.id}> ${text}` : text,
      mentions: mention === true ? [ME] : [],
      attachments: file
        ? [{ id, filename: file.name, size: file.data.length, url: `${this.url}/cdn/${id}` }]
        : [],
      ...(replyTo && { type: 19, message_reference: { message_id: replyTo.id } }),
    });
    const deliver = () => this.gateway.overtake('MESSAGE_CREATE', message);
    deliver();
    return deliver;
  }

  press({ id, place }: Post, custom_id: string, from: Person = 'owner'): void {
    this.gateway.overtake('INTERACTION_CREATE', {
      ...{
        id: String(this.nextId()),
        application_id: ME.id,
        type: 3,
        token: 'press',
        version: 1,
        user: user(from),
      },
      ...{
        channel: { id: place, type: CHANNEL_TYPES[place] },
        entitlements: [],
        authorizing_integration_owners: {},
      },
      message: this.#history.find((message) => message.id === id),
      data: { component_type: 2, custom_id },
    });
  }

  protected failure(status: number): Answer {
    if (status !== 429)
      return status === 403 ? error(403, 'Missing Permissions', 50013) : error(500, 'Internal Server Error');
    return {
      status,
      headers: { 'retry-after': '1' },
      body: { message: 'You are being rate limited.', retry_after: 1, global: false },
    };
  }

  protected answer(call: Call): Answer | Promise<Answer> {
    const { path, request, query, body } = call;
    const [area, place = '', isMessages, id] = path.replace(/^\/(api\/v10\/)?/, '').split('/');
    if (area === 'cdn') return { body: this.files.get(place)?.data };
    if (area === 'interactions') {
      this.toasts.push(body.data.content);
      return { status: 204 };
    }
    if (request.headers.authorization !== `Bot ${TOKEN}`) return error(401, '401: Unauthorized');
    if (area === 'users') return { body: ME };
    if (area === 'guilds') return { body: ROLES };
    if (area === 'gateway') {
      const session_start_limit = {
        total: 1000,
        remaining: 1000,
        reset_after: 86_400_000,
        max_concurrency: 1,
      };
      return { body: { url: this.url.replace('http', 'ws'), shards: 1, session_start_limit } };
    }
    if (CHANNEL_TYPES[place] === undefined) return error(404, 'Unknown Channel', 10003);
    const type = CHANNEL_TYPES[place];
    if (!isMessages) return { body: { id: place, type, guild_id: type === 1 ? undefined : '7' } };
    if (request.method !== 'GET') return this.#post(call, place, id);
    const before = Number(query.get('before') ?? Number.POSITIVE_INFINITY);
    const earlier = this.#history.filter(
      (message) => message.channel_id === place && Number(message.id) < before,
    );
    return this.readMishap() ?? { body: earlier.slice(-Number(query.get('limit'))).reverse() };
  }

  #post(call: Call, place: string, editedId: string | undefined): Answer {
    const { file, body } = call;
    const {
      content = '',
      components = [],
      allowed_mentions,
      flags,
      nonce,
      enforce_nonce,
    } = file ? JSON.parse(body.payload_json) : body;
    const rows: { label: string; custom_id: string }[][] = components.map(
      (row: { components: unknown }) => row.components,
    );
    const buttons = rows.flat().map(({ label, custom_id }) => ({ label, data: custom_id }));
    const isBad =
      content.length > 2000 ||
      (!content.trim() && !file) ||
      nonce?.length > 25 ||
      rows.some((row) => row.length > 5) ||
      buttons.some(({ label, data }) => label.length > 80 || data.length > 100) ||
      Number(file?.data.length) > 10 * 2 ** 20;
    if (isBad) return this.violation('bad message', error(400, 'Invalid Form Body', 50035));
    const reachesOut =
      (/@everyone|<@/.test(content) && allowed_mentions?.parse?.length !== 0) ||
      (content.includes('://') && !(flags & 4));
    const bucket = `${call.request.method} ${place}`;
    return this.admit(call, bucket, RATE, () => {
      const headers = {
        'x-ratelimit-limit': String(RATE.count),
        'x-ratelimit-remaining': String(RATE.count - this.recent(bucket, RATE.ms).length),
        'x-ratelimit-reset-after': String(RATE.ms / 1000),
      };
      const earlier = this.#history.find((message) =>
        editedId ? message.id === editedId : enforce_nonce && message.nonce === nonce,
      );
      const shown = { text: content, buttons, reachesOut };
      if (editedId) Object.assign(this.posts.find(({ id }) => id === editedId) ?? {}, shown);
      if (earlier) return { headers, body: earlier };
      const message = this.#keep(String(this.nextId()), place, { author: ME, content, nonce });
      this.posts.push({ id: message.id, place, file, ...shown });
      this.gateway.dispatch('MESSAGE_CREATE', message);
      return { headers, body: message };
    });
  }

  #keep(id: string, channel_id: string, fields: object) {
    const message = {
      id,
      channel_id,
      channel_type: CHANNEL_TYPES[channel_id],
      type: 0,
      mentions: [],
      attachments: [],
      ...fields,
    };
    this.#history.push(message);
    return message;
  }
}
