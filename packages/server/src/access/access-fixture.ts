import { type IncomingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Otterbot } from '@otterbot/testkit';

type Headers = Record<string, string>;

/** Unlike fetch, this sends the Host header that it is given. */
export function send(otter: Otterbot, route: string, headers: Headers = {}, body?: unknown) {
  const [method, path] = route.split(' ');
  return new Promise<{ status?: number; headers: IncomingHttpHeaders; body: string }>((resolve, reject) => {
    request(otter.url + path, { method, headers }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export async function newCode(otter: Otterbot, limited = false): Promise<string> {
  const { url } = await otter.client.createSignInLink({ query: { limited: String(limited) } });
  return url.slice(url.indexOf('=') + 1);
}

/** Signs in as a browser does. `via` are the headers that it sends with each request. */
export async function pairDevice(otter: Otterbot, { limited = false, via = {} as Headers } = {}) {
  const answer = await send(otter, 'POST /api/session', via, { code: await newCode(otter, limited) });
  const [setCookie = ''] = answer.headers['set-cookie'] ?? [];
  const [cookie = ''] = setCookie.split(';');
  const { token } = JSON.parse(answer.body);
  const headers = { ...via, cookie, ...(token && { authorization: `Bearer ${token}` }) };
  const call = (route: string, body?: unknown) => send(otter, route, headers, body);
  const { id } = JSON.parse((await call('GET /api/session')).body).device;
  return { id, setCookie, cookie, token, headers, call };
}
