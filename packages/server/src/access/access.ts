import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Device } from '@otterbot/shared';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import type { Caller } from '../core/route.ts';
import { deviceName } from './device-name.ts';
import { type Devices, SESSION_MS } from './devices.ts';
import { Failures } from './failures.ts';
import type { PublicUrl } from './public-url.ts';
import { foreignness, isPublic } from './same-origin.ts';

const LINK_MS = 10 * 60_000;

interface Deps {
  devices: Devices;
  publicUrl: PublicUrl;
  clock: Clock;
  homeId: string;
  tokens: string[];
}

interface Request {
  headers: IncomingHttpHeaders;
  url?: string;
  socket?: { remoteAddress?: string };
}

const newSecret = () => randomBytes(32).toString('base64url');
const bearerOf = ({ authorization = '' }: IncomingHttpHeaders) => /^Bearer +(.+)$/i.exec(authorization)?.[1];
const unlessLoopback = (address?: string) =>
  /^(::1$|(::ffff:)?127\.)/.test(address ?? '') ? undefined : address;
/** A link, an image and a WebSocket can send no header. Only a browser's half is taken from here. */
const inQuery = (url = '') => new URLSearchParams(url.split('?')[1]).get('session');

/**
 * Who may use the API. Credentials are compared by their hashes, so timing tells nothing of them.
 *
 * A browser sends its cookies to every port of 127.0.0.1, and so to any other local server. There a
 * session is therefore two halves: the cookie, and a token that the app keeps under its own origin.
 */
export class Access {
  readonly #deps: Deps;
  readonly #tokens: Set<string>;
  readonly #codes = new Map<string, { expiresAt: number; limited: boolean }>();
  readonly #failures: Failures;
  /** Two homes on one machine need two names. */
  readonly #localCookie: string;
  readonly #publicCookie: string;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#tokens = new Set(deps.tokens.map(hashOf));
    this.#failures = new Failures(deps.clock);
    this.#localCookie = `otterbot_${deps.homeId.slice(0, 8)}`;
    this.#publicCookie = `__Host-${this.#localCookie}`;
  }

  foreignness(headers: IncomingHttpHeaders): string | undefined {
    return foreignness(headers, this.#deps.publicUrl.get());
  }

  /** An API token is the owner's choice and may be weak, so guesses from outside the machine are limited. */
  identify({ headers, url, socket }: Request, token = bearerOf(headers)): Caller | undefined {
    const device = this.#sessionOf(headers, token ?? inQuery(url))?.device;
    if (device) return { device };
    if (!token) return undefined;
    const source = this.#remoteSource(headers) ?? unlessLoopback(socket?.remoteAddress);
    if (source !== undefined) this.#failures.check(source);
    if (this.#tokens.has(hashOf(token))) return {};
    if (source !== undefined) this.#failures.add(source);
    return undefined;
  }

  /** A device in use stays signed in. Gives the Set-Cookie header that has its browser keep the cookie as long. */
  prolong({ headers, url }: Request, device: Device): string | undefined {
    if (!this.#deps.devices.noteUse(device)) return undefined;
    const session = this.#sessionOf(headers, bearerOf(headers) ?? inQuery(url));
    return session && this.#setCookie(session.secure, session.cookie, SESSION_MS);
  }

  createCode(limited: boolean): string {
    const code = newSecret();
    this.#codes.set(hashOf(code), { expiresAt: this.#deps.clock.now().getTime() + LINK_MS, limited });
    return code;
  }

  /** Uses up a code. A browser that is already signed in stays the same device, if its rights are the same. */
  signIn(code: string, headers: IncomingHttpHeaders): { setCookie: string; token: string } {
    const { devices, publicUrl } = this.#deps;
    const { limited } = this.#takeCode(code, headers);
    const cookie = newSecret();
    const secure = isPublic(headers, publicUrl.get());
    const token = secure ? '' : newSecret();
    const credential = hashOf([cookie, token]);
    const known = this.#sessionOf(headers, bearerOf(headers))?.device;
    if (known?.limited === limited) devices.renew(known.id, credential);
    else {
      devices.add({ credential, limited, name: deviceName(headers['user-agent']) });
      if (known) devices.revoke(known.id);
    }
    return { setCookie: this.#setCookie(secure, cookie, SESSION_MS), token };
  }

  /** Gives the Set-Cookie header that clears the session. */
  signOut({ device }: Caller, headers: IncomingHttpHeaders): string {
    if (device) this.#deps.devices.revoke(device.id);
    return this.#setCookie(isPublic(headers, this.#deps.publicUrl.get()), '', 0);
  }

  /** A code has 256 random bits. The right one passes whatever came before it, so nobody can lock the owner out. */
  #takeCode(code: string, headers: IncomingHttpHeaders) {
    const issued = this.#codes.get(hashOf(code));
    this.#codes.delete(hashOf(code));
    if (issued && issued.expiresAt >= this.#deps.clock.now().getTime()) return issued;
    const source = this.#remoteSource(headers) ?? 'this machine';
    this.#failures.check(source);
    this.#failures.add(source);
    throw new Fault('unauthorized', 'This link has been used or has expired. Make a new one.');
  }

  #sessionOf(headers: IncomingHttpHeaders, token?: string | null) {
    const cookies = parseCookie(headers.cookie ?? '');
    const find = (name: string, otherHalf: string) => {
      const cookie = cookies[name];
      const device = cookie && this.#deps.devices.withCredential(hashOf([cookie, otherHalf]));
      return device ? { device, cookie, secure: name === this.#publicCookie } : undefined;
    };
    return (token && find(this.#localCookie, token)) || find(this.#publicCookie, '');
  }

  /** Who is behind the proxy, which adds the last of these addresses. Undefined for this machine. */
  #remoteSource(headers: IncomingHttpHeaders): string | undefined {
    const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim().slice(0, 64);
    return forwarded ?? (isPublic(headers, this.#deps.publicUrl.get()) ? 'unknown' : undefined);
  }

  #setCookie(secure: boolean, value: string, ms: number): string {
    const name = secure ? this.#publicCookie : this.#localCookie;
    return stringifySetCookie({
      name,
      value,
      secure,
      path: '/',
      httpOnly: true,
      sameSite: 'strict',
      maxAge: ms / 1000,
    });
  }
}
