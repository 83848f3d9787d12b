import {
  type AuthProvider,
  auth,
  extractWWWAuthenticateParams,
  type FetchLike,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type StoredOAuthClientInformation,
  type StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import type { McpService } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { SignInNeeded } from './faults.ts';

/** All that a sign-in leaves behind, and a refresh needs. */
export interface Grant {
  serverUrl: string;
  redirectUrl: string;
  client?: StoredOAuthClientInformation;
  discovery?: OAuthDiscoveryState;
  tokens?: StoredOAuthTokens;
}

interface Attempt {
  state?: string;
  verifier?: string;
  url?: URL;
}

/** The SDK's flow, which works on `grant` and `attempt` in memory. The caller stores what succeeds. */
function providerFor(grant: Grant, attempt: Attempt): OAuthClientProvider {
  return {
    redirectUrl: grant.redirectUrl,
    clientMetadata: {
      client_name: 'OtterBot',
      redirect_uris: [grant.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => attempt.state ?? '',
    clientInformation: () => grant.client,
    saveClientInformation: (client) => void Object.assign(grant, { client }),
    discoveryState: () => grant.discovery,
    saveDiscoveryState: (discovery) => void Object.assign(grant, { discovery }),
    tokens: () => grant.tokens,
    saveTokens: (tokens) => void Object.assign(grant, { tokens }),
    codeVerifier: () => attempt.verifier ?? '',
    saveCodeVerifier: (verifier) => void Object.assign(attempt, { verifier }),
    redirectToAuthorization: (url) => void Object.assign(attempt, { url }),
  };
}

/** Gives the address for the owner to visit, and what to do with the query that their browser comes back with. */
export async function beginSignIn(
  { url: serverUrl, oauth = {} }: McpService,
  fetchFn: FetchLike,
  { redirectUrl, state }: { redirectUrl: string; state: string },
) {
  const challenge = await fetchFn(serverUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
  });
  await challenge.body?.cancel();
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(challenge);
  const options = { serverUrl, resourceMetadataUrl, scope: oauth.scope ?? scope, fetchFn };
  const client = oauth.clientId
    ? { client_id: oauth.clientId, client_secret: oauth.clientSecret }
    : undefined;
  const grant: Grant = { serverUrl, redirectUrl, client };
  const attempt: Attempt = { state };
  const provider = providerFor(grant, attempt);
  await auth(provider, options);
  if (!attempt.url || !/^https?:$/.test(attempt.url.protocol))
    throw new Fault('unavailable', 'Its sign-in page is not a web address.');
  return {
    url: attempt.url.href,
    async finish(query: URLSearchParams, fetchFn: FetchLike): Promise<Grant> {
      const authorizationCode = query.get('code');
      if (!authorizationCode) throw new Fault('forbidden', 'Access was not granted.');
      await auth(provider, { ...options, fetchFn, authorizationCode, iss: query.get('iss') ?? undefined });
      return grant;
    },
  };
}

export interface GrantKeeper {
  read(serverUrl: string): Grant | undefined;
  keep(grant: Grant): void;
}

/** A transport's options, to send the stored token. It is refreshed once for all the requests that it failed. */
export function withBearer(
  serverUrl: string,
  fetchFn: FetchLike,
  keeper: GrantKeeper,
): { fetch: FetchLike; authProvider: AuthProvider } {
  const token = () => keeper.read(serverUrl)?.tokens?.access_token;
  const sentWith = new WeakMap<Response, string | null>();
  let refreshing: Promise<void> | undefined;
  async function refresh() {
    const grant = keeper.read(serverUrl);
    if (!grant?.tokens?.refresh_token) throw new SignInNeeded();
    const result = await auth(providerFor(grant, {}), { serverUrl, fetchFn }).catch((error) => {
      throw error instanceof Fault ? error : new SignInNeeded();
    });
    if (result !== 'AUTHORIZED') throw new SignInNeeded();
    keeper.keep(grant);
  }
  return {
    async fetch(url, init) {
      const response = await fetchFn(url, init);
      sentWith.set(response, new Headers(init?.headers).get('authorization'));
      return response;
    },
    authProvider: {
      token: async () => token(),
      async onUnauthorized({ response }) {
        // A refusal can arrive after another request has had the token renewed.
        if (token() && sentWith.has(response) && sentWith.get(response) !== `Bearer ${token()}`) return;
        refreshing ??= refresh().finally(() => {
          refreshing = undefined;
        });
        await refreshing;
      },
    },
  };
}
