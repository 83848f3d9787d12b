import type { WebSocket } from 'ws';
import { type Answer, type Call, ChatService, type Person, type Post, type Writing } from './chat-service.ts';

const TOKEN = 'xoxb-slack-token-for-tests';
const APP_TOKEN = 'xapp-slack-token-for-tests';
const USERS = { owner: 'UOWNER', stranger: 'USTRANGER' };

const ok = (fields: object = {}): Answer => ({ body: { ok: true, ...fields } });
const error = (code: string): Answer => ({ body: { ok: false, error: code } });
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const encode = (text: string) =>
  Object.entries(ENTITIES).reduce((all, [mark, entity]) => all.replaceAll(mark, entity), text);
/** Slack links what looks like an address, and a Markdown link becomes one with a label. */
const linked = (text: string) =>
  text.replace(/\[(.+?)\]\((\S+)\)|\b\w+\.py\b/g, (name, label, url) =>
    url ? `<${url}|${label}>` : `<http://${name}|${name}>`,
  );
const decode = (text: string) =>
  Object.entries(ENTITIES).reduceRight((all, [mark, entity]) => all.replaceAll(entity, mark), text);

/** The Web API and Socket Mode. An envelope is sent to each new socket until it is acknowledged, unless there was none at first. */
export class Slack extends ChatService {
  readonly name = 'slack';
  readonly places = { direct: 'DOWNER', group: 'CGROUP', thread: 'CGROUP:1.000007' };
  readonly #unacknowledged = new Map<string, string>();
  readonly #history: { channel?: string; ts: string; thread_ts?: string }[] = [
    { channel: 'CGROUP', ts: '1.000007' },
  ];
  #socket?: WebSocket;

  constructor() {
    super();
    this.sockets.on('connection', (socket) => {
      this.connections++;
      this.#socket = socket.on('error', () => {});
      socket.on('message', (data) => this.#unacknowledged.delete(JSON.parse(String(data)).envelope_id));
      for (const frame of [JSON.stringify({ type: 'hello' }), ...this.#unacknowledged.values()])
        socket.send(frame);
    });
  }

  get input() {
    return { token: TOKEN, appToken: APP_TOKEN, apiUrl: `${this.url}/api` };
  }

  write(text: string, { from = 'owner', where = 'direct', mention, file, replyTo }: Writing = {}) {
    const ts = `2.00${this.nextId()}`;
    const [channel, thread] = where === 'direct' ? [`D${from.toUpperCase()}`] : this.places[where].split(':');
    if (file) this.files.set(ts, file);
    const event = {
      ...{
        type: 'message',
        channel,
        channel_type: where === 'direct' ? 'im' : 'channel',
        user: USERS[from],
        ts,
      },
      thread_ts: replyTo?.id ?? thread,
      text: `${mention ? '<@UBOT> ' : ''}${linked(encode(text))}`,
      ...(file && {
        subtype: 'file_share',
        files: [
          { name: file.name, size: file.data.length, url_private_download: `${this.url}/download/${ts}` },
        ],
      }),
    };
    const { channel_type: _, ...stored } = event;
    this.#history.push(stored);
    const deliver = () => this.#push('events_api', { type: 'event_callback', event });
    deliver();
    return deliver;
  }

  press({ place }: Post, value: string, from: Person = 'owner'): void {
    const channel = { id: place.split(':')[0] };
    this.#push('interactive', {
      type: 'block_actions',
      user: { id: USERS[from] },
      channel,
      actions: [{ value }],
    });
  }

  /** As Slack does every few hours. */
  askToReconnect(): void {
    this.#socket?.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
  }

  protected failure(status: number): Answer {
    if (status === 403) return error('not_in_channel');
    return { status, headers: { 'retry-after': '1' }, body: { ok: false } };
  }

  protected answer(call: Call): Answer | Promise<Answer> {
    const { path, body, request, file } = call;
    const [, area, name = ''] = path.split('/');
    if (area === 'upload' && file) {
      Object.assign(this.files.get(name) ?? {}, { data: file.data });
      return { body: Buffer.from('OK') };
    }
    const token = name === 'apps.connections.open' ? APP_TOKEN : TOKEN;
    if (request.headers.authorization !== `Bearer ${token}`) return error('invalid_auth');
    if (area === 'download') return { body: this.files.get(name)?.data };
    if (name === 'auth.test') return ok({ user_id: 'UBOT', user: 'otter' });
    if (name === 'apps.connections.open') return ok({ url: this.url.replace('http', 'ws') });
    if (name === 'chat.postEphemeral') return ok({ message_ts: String(this.toasts.push(decode(body.text))) });
    if (name.startsWith('conversations.')) return this.readMishap() ?? this.#read(name, body);
    if (name !== 'files.getUploadURLExternal') return this.#post(call, name);
    const id = `F${this.nextId()}`;
    this.files.set(id, { name: body.filename, data: Buffer.alloc(0) });
    return ok({ file_id: id, upload_url: `${this.url}/upload/${id}` });
  }

  /** A chat's own messages, newest first, or a thread's, oldest first and always with the one that began it. */
  #read(method: string, { channel, ts, oldest = '0', limit = 100 }: Call['body']): Answer {
    const all = this.#history.filter((message) => message.channel === channel);
    const shown = all.map(({ channel: _, ...message }) => {
      const latest_reply = all.findLast(({ thread_ts }) => thread_ts === message.ts)?.ts;
      return latest_reply ? { ...message, thread_ts: message.ts, latest_reply } : message;
    });
    const messages =
      method === 'conversations.history'
        ? shown.filter((each) => (each.thread_ts ?? each.ts) === each.ts && each.ts > oldest).reverse()
        : shown.filter((each) => each.ts === ts || (each.thread_ts === ts && each.ts > oldest));
    return ok({ messages: messages.slice(0, Number(limit)) });
  }

  #post(call: Call, method: string): Answer {
    const {
      channel_id,
      channel = channel_id,
      thread_ts,
      text = '',
      ts,
      blocks = '[]',
      files,
      unfurl_links,
    } = call.body;
    const [shown, actions] = JSON.parse(blocks);
    const file = files && this.files.get(JSON.parse(files)[0].id);
    const keys: { text: { text: string }; value: string }[] = actions?.elements ?? [];
    const buttons = keys.map((key) => ({ label: key.text.text, data: key.value }));
    if (decode(text).length > 4000 || (!text && !file) || buttons.some(({ label }) => label.length > 75))
      return this.violation('bad message', error('msg_too_long'));
    const reachesOut = /<[@!]/.test(text) || (!ts && text.includes('://') && unfurl_links !== 'false');
    return this.admit(call, channel, { count: 1, ms: 950 }, () => {
      const id = ts ?? `2.00${this.nextId()}`;
      const content = { text: shown?.elements[0].elements[0].text ?? decode(text), buttons, reachesOut };
      if (method === 'chat.update') Object.assign(this.posts.find((post) => post.id === id) ?? {}, content);
      else this.posts.push({ id, place: thread_ts ? `${channel}:${thread_ts}` : channel, file, ...content });
      if (!ts) this.#history.push({ channel, ts: id, thread_ts });
      return ok({ ts: id, channel });
    });
  }

  #push(type: string, payload: object): void {
    if (this.sockets.clients.size === 0) return;
    const id = String(this.nextId());
    const frame = JSON.stringify({ envelope_id: id, type, payload });
    this.#unacknowledged.set(id, frame);
    this.#socket?.send(frame, () => {});
  }
}
