import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { and, eq, gt } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import type { Database } from '../storage/database.ts';
import { sessions } from './schema.ts';

const LINK_MS = 10 * 60_000;
const SESSION_MS = 90 * 86_400_000;

/** `token` for a bearer of an API token, otherwise the id of a browser's session. */
export type Caller = string;

interface Deps {
  control: Database;
  clock: Clock;
  homeId: string;
  tokens: string[];
}

const newSecret = () => randomBytes(32).toString('base64url');

/** Who may use the API. Credentials are compared by their hashes, so timing tells nothing of them. */
export class Access {
  readonly #deps: Deps;
  readonly #tokens: Set<string>;
  readonly #codeExpiries = new Map<string, number>();
  readonly #signOutListeners: ((caller: Caller) => void)[] = [];
  /** Browsers share cookies between ports, so two homes on one machine need two names. */
  readonly #cookieName: string;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#tokens = new Set(deps.tokens.map(hashOf));
    this.#cookieName = `otterbot_${deps.homeId.slice(0, 8)}`;
  }

  identify(
    { authorization, cookie = '' }: IncomingHttpHeaders,
    token = /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1],
  ): Caller | undefined {
    if (token) return this.#tokens.has(hashOf(token)) ? 'token' : undefined;
    const value = parseCookie(cookie)[this.#cookieName];
    if (!value) return undefined;
    const { control, clock } = this.#deps;
    const isLive = and(eq(sessions.id, hashOf(value)), gt(sessions.expiresAt, clock.now().toISOString()));
    return control.orm.select().from(sessions).where(isLive).get()?.id;
  }

  createCode(): string {
    const code = newSecret();
    this.#codeExpiries.set(hashOf(code), this.#deps.clock.now().getTime() + LINK_MS);
    return code;
  }

  /** Uses up a code, and gives the Set-Cookie header of a new session. */
  signIn(code: string): string {
    const now = this.#deps.clock.now().getTime();
    const expiry = this.#codeExpiries.get(hashOf(code)) ?? 0;
    this.#codeExpiries.delete(hashOf(code));
    if (expiry < now)
      throw new Fault(
        'unauthorized',
        'This link has been used or has expired. Run `otterbot open` for a new one.',
      );
    const value = newSecret();
    const session = { id: hashOf(value), expiresAt: new Date(now + SESSION_MS).toISOString() };
    this.#deps.control.orm.insert(sessions).values(session).run();
    return this.#setCookie(value, SESSION_MS);
  }

  /** Gives the Set-Cookie header that clears the session. */
  signOut(caller: Caller): string {
    const { changes } = this.#deps.control.orm.delete(sessions).where(eq(sessions.id, caller)).run();
    if (changes > 0) for (const listener of this.#signOutListeners) listener(caller);
    return this.#setCookie('', 0);
  }

  onSignOut(listener: (caller: Caller) => void): void {
    this.#signOutListeners.push(listener);
  }

  #setCookie(value: string, ms: number): string {
    return stringifySetCookie({
      name: this.#cookieName,
      value,
      path: '/',
      httpOnly: true,
      sameSite: 'strict',
      maxAge: ms / 1000,
    });
  }
}
