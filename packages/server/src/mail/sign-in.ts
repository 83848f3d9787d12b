import { z } from 'zod';
import type { Clock } from '../core/clock.ts';
import { Fault, found } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { dial } from '../network/dial.ts';
import { destinationOf } from '../network/hosts.ts';
import { readBody, send } from '../web/exchange.ts';
import { type Account, type Accounts, isLoopback, keyOf } from './accounts.ts';

const AUTHORITY = 'https://login.microsoftonline.com/common';
const SCOPE =
  'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send';
const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
const ASK_MS = 30_000;
const RENEW_EARLY_MS = 120_000;
/** RFC 8628's default pause between polls, and what `slow_down` adds to it. */
const POLL_SECONDS = 5;

const Refusal = z.object({ error: z.string(), error_description: z.string().optional() });
const Tokens = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number(),
});
const DeviceCode = z.object({
  device_code: z.string(),
  user_code: z.string(),
  verification_uri: z.url({ protocol: /^https?$/ }),
  interval: z.coerce.number().default(POLL_SECONDS),
});

export type Credentials = { user: string; pass: string } | { user: string; accessToken: string };

const refused = ({ error, error_description = error }: z.infer<typeof Refusal>, advice = '') =>
  new Fault(
    'provider',
    `Microsoft refused: ${oneLine(error_description.replace(/\s*Trace ID.*/s, ''), 300)}${advice}`,
  );

/** What an account signs in with: its password, or a token from Microsoft's device code flow. */
export class SignIn {
  readonly #accounts: Accounts;
  readonly #clock: Clock;
  readonly #codes = new Map<string, z.infer<typeof DeviceCode>>();
  readonly #tokens = new Map<string, { value: string; goodUntil: number }>();
  /** One at a time for an account, since each renewal replaces the refresh token. */
  readonly #renewals = new Map<string, Promise<string>>();

  constructor({ accounts, clock }: { accounts: Accounts; clock: Clock }) {
    this.#accounts = accounts;
    this.#clock = clock;
  }

  async credentials(account: Account): Promise<Credentials> {
    const user = account.user ?? account.address;
    const secret = this.#accounts.secretOf(account);
    if (!secret) throw new Fault('unavailable', `The owner has yet to sign in to ${account.address}.`);
    if (!account.microsoft) return { user, pass: secret };
    const key = keyOf(account);
    const token = this.#tokens.get(key);
    if (token && token.goodUntil > this.#clock.now().getTime()) return { user, accessToken: token.value };
    const renewal =
      this.#renewals.get(key) ?? this.#renew(account, secret).finally(() => this.#renewals.delete(key));
    this.#renewals.set(key, renewal);
    return { user, accessToken: await renewal };
  }

  async start(account: Account): Promise<{ userCode: string; url: string }> {
    const code = await ask(account, 'devicecode', { scope: SCOPE }, DeviceCode);
    if ('error' in code) throw refused(code);
    this.#codes.set(keyOf(account), code);
    return { userCode: code.user_code, url: code.verification_uri };
  }

  /** One poll, after the pause that Microsoft asks for. True once the owner has signed in. */
  async wait(account: Account): Promise<boolean> {
    const code = found(this.#codes.get(keyOf(account)), 'sign-in under way');
    await this.#clock.sleep(code.interval * 1000);
    const reply = await ask(
      account,
      'token',
      { grant_type: DEVICE_GRANT, device_code: code.device_code },
      Tokens,
    );
    if ('error' in reply) {
      if (reply.error === 'slow_down') code.interval += POLL_SECONDS;
      else if (reply.error !== 'authorization_pending') throw refused(reply);
      return false;
    }
    if (!reply.refresh_token)
      throw new Fault('provider', 'Microsoft gave no lasting access. Allow offline_access for the app.');
    this.#codes.delete(keyOf(account));
    this.#keep(account, reply);
    return true;
  }

  forget(account: Account): void {
    this.#tokens.delete(keyOf(account));
    this.#codes.delete(keyOf(account));
  }

  async #renew(account: Account, refreshToken: string): Promise<string> {
    const reply = await ask(
      account,
      'token',
      { grant_type: 'refresh_token', refresh_token: refreshToken, scope: SCOPE },
      Tokens,
    );
    if (!('error' in reply)) return this.#keep(account, reply);
    throw refused(
      reply,
      reply.error === 'invalid_grant' ? ` The owner must sign in to ${account.address} again.` : '',
    );
  }

  #keep(account: Account, { access_token, refresh_token, expires_in }: z.infer<typeof Tokens>): string {
    if (refresh_token) this.#accounts.setSecret(account, refresh_token);
    const goodUntil = this.#clock.now().getTime() + expires_in * 1000 - RENEW_EARLY_MS;
    this.#tokens.set(keyOf(account), { value: access_token, goodUntil });
    return access_token;
  }
}

async function ask<Reply>(
  account: Account,
  path: string,
  form: Record<string, string>,
  schema: z.ZodType<Reply>,
) {
  if (!account.microsoft) throw new Fault('invalid', `${account.address} signs in with a password.`);
  const { clientId, authority = AUTHORITY } = account.microsoft;
  const url = new URL(`${authority.replace(/\/+$/, '')}/oauth2/v2.0/${path}`);
  if (url.protocol !== 'https:' && !isLoopback(destinationOf(url).host)) {
    throw new Fault('invalid', 'The authority must start with https://.');
  }
  const body = String(new URLSearchParams({ client_id: clientId, ...form }));
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const signal = AbortSignal.timeout(ASK_MS);
  const response = await send({ url, method: 'POST', headers, body }, dial, signal);
  const text = String(await readBody(response, signal));
  try {
    return z.union([Refusal, schema]).parse(JSON.parse(text));
  } catch {
    throw new Fault(
      'provider',
      `${url.host} answered ${response.statusCode}, and not as a sign-in service does.`,
    );
  }
}
