import { hash, randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { fileURLToPath } from 'node:url';
import { startSite, type Visit } from '../sites/site.ts';

export const MCP_FIXTURE = fileURLToPath(import.meta.resolve('./fixture.ts'));

export const referenceServer = (name: 'everything' | 'filesystem' | 'memory') =>
  fileURLToPath(import.meta.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`));

/** The fixture over Streamable HTTP, of the 2026 protocol only. With `oauth` it is also its own authorization server. */
export async function startMcpService(folder: string, { oauth = false, issuer = '' } = {}) {
  const { createMcpHandler } = await import('@modelcontextprotocol/server');
  const { fixtureServer } = await import('./fixture.ts');
  const handler = createMcpHandler(() => fixtureServer(folder), { legacy: 'reject' });
  const state = {
    requests: [] as { path: string; headers: IncomingHttpHeaders }[],
    /** Change it to expire the token that was given out. */
    accessToken: randomUUID() as string,
    refreshToken: randomUUID() as string,
    refreshes: 0,
    /** Awaited before a request is refused for its token. */
    onRefusal: undefined as (() => unknown) | undefined,
    /** Answers a call in place of the server. */
    onCall: undefined as ((visit: Visit) => void) | undefined,
  };
  const grants = new Map<string, URLSearchParams>();

  function token(form: URLSearchParams) {
    const asked = grants.get(form.get('code') ?? '');
    grants.delete(form.get('code') ?? '');
    const isRefresh = form.get('refresh_token') === state.refreshToken;
    const isProven =
      asked?.get('code_challenge') === hash('sha256', form.get('code_verifier') ?? '', 'base64url');
    if (!(isRefresh || isProven) || form.get('resource') !== `${site.url}/mcp`)
      return { error: 'invalid_grant' };
    if (isRefresh) state.refreshes++;
    state.refreshToken = randomUUID();
    return { token_type: 'Bearer', access_token: state.accessToken, refresh_token: state.refreshToken };
  }

  function authority({ url, body }: Visit): object | undefined {
    if (url.pathname === '/resource')
      return { resource: `${site.url}/mcp`, authorization_servers: [issuer || site.url] };
    if (url.pathname === '/register') return { ...JSON.parse(body), client_id: 'registered' };
    if (url.pathname === '/token') return token(new URLSearchParams(body));
    if (url.pathname !== '/.well-known/oauth-authorization-server') return undefined;
    return {
      issuer: site.url,
      authorization_endpoint: `${site.url}/authorize`,
      token_endpoint: `${site.url}/token`,
      registration_endpoint: `${site.url}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
    };
  }

  async function answer(visit: Visit) {
    const { url, method, body, request, response } = visit;
    const document = oauth && authority(visit);
    if (document) {
      response.writeHead('error' in document ? 400 : 200, { 'content-type': 'application/json' });
      response.end(JSON.stringify(document));
    } else if (url.pathname === '/authorize') {
      const code = randomUUID();
      grants.set(code, url.searchParams);
      const query = new URLSearchParams({ code, state: url.searchParams.get('state') ?? '', iss: site.url });
      response.writeHead(302, { location: `${url.searchParams.get('redirect_uri')}?${query}` }).end();
    } else if (oauth && request.headers.authorization !== `Bearer ${state.accessToken}`) {
      await state.onRefusal?.();
      response
        .writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${site.url}/resource"` })
        .end();
    } else if (state.onCall && body.includes('tools/call')) state.onCall(visit);
    else {
      const headers = request.headers as Record<string, string>;
      const reply = await handler.fetch(new Request(url, { method, headers, body: body || undefined }));
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
    }
  }

  const site = await startSite(async (visit) => {
    state.requests.push({ path: visit.url.pathname, headers: visit.request.headers });
    await answer(visit);
    return undefined;
  });
  return Object.assign(state, { url: `${site.url}/mcp`, port: site.port, [Symbol.dispose]: site.close });
}
