import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { sendJson } from '../model/deliver.ts';
import { listen } from '../ports.ts';

export const CHATGPT_EMAIL = 'owner@example.com';

const RESOURCE = 'https://api.openai.com/v1';
const UNSUPPORTED =
  'background conversation max_output_tokens max_tool_calls metadata moderation multi_agent previous_response_id prompt prompt_cache_retention safety_identifier temperature top_logprobs top_p truncation user';

interface PlanRequest {
  store?: boolean;
  stream?: boolean;
  input: { role?: string }[];
  tools?: { type: string }[];
}

function brokenRule(body: PlanRequest): string | undefined {
  if (body.store !== false || body.stream !== true) return 'store and stream';
  if (body.input.some(({ role }) => role === 'system')) return 'input.role';
  if (body.tools?.some(({ type }) => type !== 'namespace')) return 'tools';
  return UNSUPPORTED.split(' ').find((field) => field in body);
}

/** Sign in with ChatGPT, and the plan's rules in front of the scripted model. A refresh token works once. */
export async function startOpenAi(modelUrl: string) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const codes = new Map<string, URLSearchParams>();
  const state = {
    /** The access tokens that work. */
    access: new Set<string>(),
    refresh: new Set<string>(),
    issued: [] as string[],
    refreshes: 0,
    authorizations: [] as URLSearchParams[],
    expiresIn: 3600,
    /** In place of the scopes that were asked for. */
    scope: undefined as string | undefined,
    tokenStatus: 200,
    /** Ends each reply, after its stream has begun, with this error. */
    streamError: undefined as string | undefined,
  };

  function grant(fields: object = {}) {
    const [access_token, refresh_token] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`];
    state.access.add(access_token);
    state.refresh.add(refresh_token);
    state.issued.push(access_token, refresh_token);
    return { access_token, refresh_token, token_type: 'Bearer', expires_in: state.expiresIn, ...fields };
  }

  function idToken(claims: object): string {
    const parts = [
      { alg: 'RS256' },
      { iss: url, sub: 'user', exp: Math.floor(Date.now() / 1000) + 600, ...claims },
    ];
    const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  function authorize(query: URLSearchParams): string {
    state.authorizations.push(query);
    const isNew = query.get('client_id') === 'dynamic_agent_client';
    const back = new URLSearchParams({ code: randomUUID(), state: `${query.get('state')}` });
    if (isNew) back.set('client_id', `oaiapp_${randomUUID()}`);
    codes.set(
      `${back.get('code')}`,
      new URLSearchParams({ ...Object.fromEntries(query), ...Object.fromEntries(back) }),
    );
    return `${query.get('redirect_uri')}?${back}`;
  }

  function token(form: URLSearchParams): object | undefined {
    if (form.get('resource') !== RESOURCE || !form.get('client_id')?.startsWith('oaiapp_')) return undefined;
    if (form.get('grant_type') === 'refresh_token') {
      state.refreshes++;
      return state.refresh.delete(`${form.get('refresh_token')}`) ? grant() : undefined;
    }
    const asked = codes.get(`${form.get('code')}`);
    codes.delete(`${form.get('code')}`);
    const challenge = createHash('sha256')
      .update(`${form.get('code_verifier')}`)
      .digest('base64url');
    if (asked?.get('code_challenge') !== challenge) return undefined;
    if (['redirect_uri', 'client_id', 'resource'].some((name) => asked.get(name) !== form.get(name)))
      return undefined;
    const id_token = idToken({ aud: form.get('client_id'), nonce: asked.get('nonce'), email: CHATGPT_EMAIL });
    return grant({ id_token, scope: state.scope ?? asked.get('scope') });
  }

  async function respond(body: string, response: ServerResponse) {
    const param = brokenRule(JSON.parse(body));
    const code = 'subscription_sharing_unsupported_capability';
    if (param) return sendJson(response, 400, { error: { code, param, message: `Unsupported: ${param}` } });
    if (state.streamError) {
      const failed = {
        type: 'response.failed',
        response: { error: { code: state.streamError, message: 'Failed' } },
      };
      return response.end(
        [{ type: 'response.created' }, failed].map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
      );
    }
    const reply = await fetch(`${modelUrl}/responses`, { method: 'POST', body });
    const retryAfter = reply.headers.get('retry-after');
    response.writeHead(reply.status, retryAfter ? { 'retry-after': retryAfter } : {});
    for await (const chunk of reply.body ?? []) response.write(chunk);
    return response.end();
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(`${url}${request.url}`);
    const body = await text(request);
    const form = new URLSearchParams(body);
    if (pathname === '/api/accounts/authorize')
      return response.writeHead(302, { location: authorize(searchParams) }).end();
    if (pathname === '/.well-known/jwks.json')
      return sendJson(response, 200, { keys: [publicKey.export({ format: 'jwk' })] });
    if (pathname.startsWith('/api/') && state.tokenStatus !== 200)
      return response.writeHead(state.tokenStatus).end();
    if (pathname === '/api/accounts/oauth/token') {
      const granted = token(form);
      return sendJson(response, granted ? 200 : 400, granted ?? { error: 'invalid_grant' });
    }
    if (pathname === '/api/accounts/oauth/revoke') {
      state.refresh.delete(`${form.get('token')}`);
      return response.end();
    }
    if (!state.access.has(`${request.headers.authorization?.replace('Bearer ', '')}`))
      return sendJson(response, 401, { detail: 'Unauthorized' });
    if (pathname === '/v1/responses') return respond(body, response);
    const models = [
      { slug: 'gpt-5.5', visibility: 'list' },
      { slug: 'internal', visibility: 'hide' },
    ];
    return sendJson(response, 200, { models });
  }

  const server = createServer((request, response) =>
    handle(request, response).catch(() => response.destroy()),
  );
  const port = await listen(server);
  const url = `http://127.0.0.1:${port}`;
  return Object.assign(state, { url, close: () => server.close().closeAllConnections() });
}
