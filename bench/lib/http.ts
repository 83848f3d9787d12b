import { request } from 'node:http';

/** A lean keep-alive client, as `fetch` would add a large share to a turn of a few milliseconds. */
export function send(url: string, token: string, body?: unknown): Promise<string> {
  const method = body ? 'POST' : 'GET';
  const headers = {
    authorization: `Bearer ${token}`,
    ...(body ? { 'content-type': 'application/json' } : {}),
  };
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers, timeout: 300_000 }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('data', (chunk) => {
        text += chunk;
      });
      response.on('end', () => {
        if (response.statusCode && response.statusCode < 300) resolve(text);
        else reject(new Error(`${method} ${url} answered ${response.statusCode}: ${text}`));
      });
    });
    outgoing.on('timeout', () => outgoing.destroy(new Error(`${method} ${url} timed out`)));
    outgoing.on('error', reject).end(JSON.stringify(body));
  });
}
