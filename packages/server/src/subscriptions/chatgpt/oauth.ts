import { createHash, randomBytes } from 'node:crypto';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { z } from 'zod';
import { Fault } from '../../core/errors.ts';
import { apiError } from '../vendor.ts';

const RESOURCE = 'https://api.openai.com/v1';
const PLAN_SCOPE = 'chatgpt.tokens.use.direct';
const TIMEOUT_MS = 30_000;

const Granted = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  expires_in: z.number(),
  id_token: z.string().optional(),
  scope: z.string().optional(),
});
export type Granted = z.infer<typeof Granted>;

const Refused = z.object({
  error: z.union([z.string(), z.object({ code: z.string() }).transform(({ code }) => code)]),
});
const SPENT =
  /^(invalid_grant|invalid_refresh_token|token_expired|refresh_token_(expired|invalidated|reused))$/;

/** One try at signing in. */
export interface Attempt {
  url: string;
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
}

const random = () => randomBytes(32).toString('base64url');

/** OpenAI's Sign in with ChatGPT for open-source apps: OpenID Connect with PKCE, and a client registered at the first sign-in. */
export class OpenAiOAuth {
  readonly apiUrl: string;
  readonly #issuer: string;

  /** `standIn` is an address that plays both of OpenAI's hosts. */
  constructor(standIn?: string) {
    this.#issuer = standIn ?? 'https://auth.openai.com';
    this.apiUrl = standIn ? `${standIn}/v1` : RESOURCE;
  }

  begin(redirectUri: string, { hostId, clientId }: { hostId: string; clientId?: string }): Attempt {
    const secrets = { state: random(), nonce: random(), verifier: random() };
    const query = new URLSearchParams({
      ...(clientId
        ? { client_id: clientId }
        : { client_id: 'dynamic_agent_client', agent_name_hint: 'OtterBot' }),
      ext_agent_host_id: hostId,
      response_type: 'code',
      redirect_uri: redirectUri,
      scope: `openid profile email offline_access resource.invoke ${PLAN_SCOPE}`,
      resource: RESOURCE,
      state: secrets.state,
      nonce: secrets.nonce,
      code_challenge_method: 'S256',
      code_challenge: createHash('sha256').update(secrets.verifier).digest('base64url'),
    });
    return { ...secrets, redirectUri, url: `${this.#issuer}/api/accounts/authorize?${query}` };
  }

  async exchange({ redirectUri, verifier, nonce }: Attempt, code: string, clientId: string) {
    const granted = await this.#token(clientId, {
      grant_type: 'authorization_code',
      code,
      code_verifier: verifier,
      redirect_uri: redirectUri,
    });
    if (!granted) throw new Fault('provider', 'OpenAI refused the sign-in. It needs a Plus or Pro account.');
    const keys = createRemoteJWKSet(new URL(`${this.#issuer}/.well-known/jwks.json`));
    const { payload } = await jwtVerify(granted.id_token ?? '', keys, {
      issuer: this.#issuer,
      audience: clientId,
      algorithms: ['RS256'],
      clockTolerance: 300,
    });
    if (payload.nonce !== nonce) throw new Fault('provider', 'OpenAI answered for another sign-in.');
    if (!granted.scope?.split(' ').includes(PLAN_SCOPE))
      throw new Fault('provider', 'You signed in, but did not let OtterBot use your plan.');
    return { granted, email: z.string().safeParse(payload.email).data };
  }

  /** Undefined if the token will never work again. */
  refresh(refreshToken: string, clientId: string): Promise<Granted | undefined> {
    return this.#token(clientId, { grant_type: 'refresh_token', refresh_token: refreshToken });
  }

  /** Whether OpenAI confirmed it. */
  revoke(token: string, clientId: string): Promise<boolean> {
    return this.#post('revoke', { token, token_type_hint: 'refresh_token', client_id: clientId }).then(
      ({ ok }) => ok,
      () => false,
    );
  }

  async #token(clientId: string, grant: Record<string, string>): Promise<Granted | undefined> {
    const response = await this.#post('token', { ...grant, client_id: clientId, resource: RESOURCE });
    const body = await response.json().catch(() => undefined);
    if (response.ok) return Granted.parse(body);
    const code = Refused.safeParse(body).data?.error ?? response.statusText;
    if (SPENT.test(code)) return undefined;
    throw apiError(`its sign-in service said ${code}`, response.status);
  }

  #post(endpoint: string, form: Record<string, string>): Promise<Response> {
    return fetch(`${this.#issuer}/api/accounts/oauth/${endpoint}`, {
      method: 'POST',
      body: new URLSearchParams(form),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }
}
