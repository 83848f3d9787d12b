import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { ChannelInput, ChannelService } from '@otterbot/shared';
import { WebSocketServer } from 'ws';
import { until } from '../otterbot.ts';
import { type ChatFile, parseBody } from './body.ts';

export type Where = 'direct' | 'group' | 'thread';
export type Person = 'owner' | 'stranger';

/** What the bot has posted, as a person would see it. */
export interface Post {
  id: string;
  place: string;
  text: string;
  buttons: { label: string; data: string }[];
  file?: ChatFile;
  /** Whether the service would notify someone that it names, or fetch a link in it. */
  reachesOut: boolean;
}

export interface Writing {
  from?: Person;
  where?: Where;
  /** `role` is Discord's other way to mention a bot. */
  mention?: boolean | 'role';
  file?: ChatFile;
  replyTo?: Post;
}

export interface Call {
  path: string;
  query: URLSearchParams;
  request: IncomingMessage;
  response: ServerResponse;
  // biome-ignore lint/suspicious/noExplicitAny: whatever the client sent
  body: Record<string, any>;
  file?: ChatFile;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** What the next message meets: a status, or being posted with its answer lost. */
type Mishap = 429 | 500 | 403 | 'lost';

/** A chat service on loopback. A subclass speaks its wire protocol and enforces its limits. */
export abstract class ChatService {
  abstract readonly name: ChannelService;
  abstract readonly places: Record<Where, string>;
  abstract get input(): ChannelInput;
  readonly posts: Post[] = [];
  /** What those who pressed a button were shown. */
  readonly toasts: string[] = [];
  /** The requests that broke a rule of the service, such as one too long or too soon. */
  readonly violations: string[] = [];
  readonly mishaps: Mishap[] = [];
  /** Meets every message until it is unset. */
  outage?: Mishap;
  /** Called at the next request for earlier messages, which then fails. */
  beforeFailedRead?: () => Promise<unknown>;
  connections = 0;
  url = '';
  protected readonly server = createServer((request, response) => void this.#serve(request, response));
  readonly sockets = new WebSocketServer({ server: this.server });
  protected readonly files = new Map<string, ChatFile>();
  readonly #recent = new Map<string, number[]>();
  #barredUntil = 0;
  #lastId = 1000;

  /** Writes as a person. The result delivers the same message again. */
  abstract write(text: string, how?: Writing): () => void;
  abstract press(post: Post, data: string, from?: Person): void;
  protected abstract answer(call: Call): Answer | Promise<Answer>;
  protected abstract failure(status: 429 | 500 | 403): Answer;

  /** On the same port as before, if it has run before. */
  async start(): Promise<this> {
    await once(this.server.listen(Number(URL.parse(this.url)?.port ?? 0), '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** Waits for a post with this in its text or as its file's name. */
  posted(text: string): Promise<Post> {
    const find = () => this.posts.find((post) => post.text.includes(text) || post.file?.name.includes(text));
    return until(find, `"${text}" in ${this.name}`);
  }

  dropConnections(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.closeAllConnections();
  }

  async close(): Promise<void> {
    this.server.close();
    this.dropConnections();
  }

  protected nextId(): number {
    return ++this.#lastId;
  }

  protected violation(what: string, answer: Answer): Answer {
    this.violations.push(what);
    return answer;
  }

  protected readMishap(): Promise<Answer> | undefined {
    const before = this.beforeFailedRead;
    this.beforeFailedRead = undefined;
    return before?.().then(() => this.failure(500));
  }

  /** When the messages of the last `ms` came to a room. */
  protected recent(room: string, ms: number): number[] {
    const times = (this.#recent.get(room) ?? []).filter((time) => time > Date.now() - ms);
    this.#recent.set(room, times);
    return times;
  }

  /** Lets `post` happen, unless the room's rate limit or a mishap stands in the way. Each 429 asks for a second. */
  protected admit(
    { response }: Call,
    room: string,
    rate: { count: number; ms: number },
    post: () => Answer,
  ): Answer {
    const recent = this.recent(room, rate.ms);
    if (recent.length >= rate.count || Date.now() < this.#barredUntil)
      return this.violation('too soon', this.failure(429));
    const mishap = this.outage ?? this.mishaps.shift();
    if (mishap === 429) this.#barredUntil = Date.now() + 950;
    if (mishap && mishap !== 'lost') return this.failure(mishap);
    recent.push(Date.now());
    if (mishap) response.destroy();
    return post();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams: query } = new URL(request.url ?? '', this.url);
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const content = parseBody(request.headers['content-type'] ?? '', bytes);
    const {
      status = 200,
      headers,
      body,
    } = await this.answer({ path: decodeURIComponent(pathname), query, request, response, ...content });
    if (body === undefined || Buffer.isBuffer(body)) response.writeHead(status, headers).end(body);
    else
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
  }
}
