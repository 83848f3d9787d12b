import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '../ports.ts';
import { MAIL_TOKEN } from './mail-servers.ts';

const DEVICE_CODE = {
  device_code: 'device',
  user_code: 'ABCD',
  verification_uri: 'https://example.test/device',
  interval: 0.05,
};

/** A stand-in for Microsoft's device code and token endpoints, with refresh tokens that work once. */
export async function startAuthority() {
  const state = { entered: false, refreshToken: 'refresh-0', renewals: 0 };
  const tokens = () => ({ access_token: MAIL_TOKEN, refresh_token: state.refreshToken, expires_in: 3600 });

  function answer(path: string | undefined, form: Record<string, string>): object {
    if (form.client_id !== 'app') return { error: 'unauthorized_client', error_description: 'No such app.' };
    if (path === '/common/oauth2/v2.0/devicecode' && form.scope?.includes('offline_access'))
      return DEVICE_CODE;
    if (path !== '/common/oauth2/v2.0/token') return { error: 'invalid_request' };
    if (form.grant_type === 'urn:ietf:params:oauth:grant-type:device_code' && form.device_code === 'device') {
      return state.entered ? tokens() : { error: 'authorization_pending' };
    }
    if (form.refresh_token !== state.refreshToken) return { error: 'invalid_grant' };
    state.refreshToken = `refresh-${++state.renewals}`;
    return tokens();
  }

  const server = createServer(async (request, reply) => {
    const body = answer(request.url, Object.fromEntries(new URLSearchParams(await text(request))));
    reply.writeHead('error' in body ? 400 : 200).end(JSON.stringify(body));
  });
  const authority = `http://127.0.0.1:${await listen(server)}/common`;
  return {
    state,
    app: { clientId: 'app', authority },
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
