import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { PushMessage, PushSubscription } from '@otterbot/shared';
import { makeCertificate } from '../certificate.ts';
import { listen } from '../ports.ts';

const MAX_BODY_BYTES = 4096;
const bytesOf = (text: string) => Buffer.from(text, 'base64url');

/** RFC 8291 and RFC 8188, written apart from the library that encrypts. */
function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', own.computeSecret(sender), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292: the token is for this service, is not expired, and is signed by the key of the subscription. */
function isSigned(authorization: string, serverKey: string, origin: string): boolean {
  const [, head, claims = '', signature = '', named] =
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  if (named !== serverKey) return false;
  const [x, y] = [1, 33].map((at) => bytesOf(serverKey).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(bytesOf(claims).toString());
  const signed = Buffer.from(`${head}.${claims}`);
  const isValid = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, bytesOf(signature));
  // As Apple does.
  if (/(localhost|\.local|\.invalid)(:\d+)?$/.test(sub)) return false;
  return isValid && aud === origin && exp * 1000 > Date.now();
}

export interface Subscriber {
  subscription: PushSubscription;
  /** The decrypted messages that were taken. */
  received: PushMessage[];
  /** Every body that was posted, taken or not. */
  posts: Buffer[];
  /** What a well-formed push is answered. */
  status: number;
}

/** A Web Push service on the loopback, and the browsers behind it. `env` makes a server trust and reach it. */
export async function startPushService() {
  const folder = mkdtempSync(join(tmpdir(), 'otterbot-push-'));
  const { certificate, key } = makeCertificate(folder);
  const subscribers = new Map<string, (authorization: string, body: Buffer) => number>();
  const server = createServer(
    { cert: readFileSync(certificate), key: readFileSync(key) },
    async (request, response) => {
      const { ttl, authorization = '', 'content-encoding': encoding } = request.headers;
      const body = await buffer(request).catch(() => undefined);
      const take = subscribers.get(request.url ?? '');
      const isWellFormed = body && ttl && encoding === 'aes128gcm' && body.length <= MAX_BODY_BYTES;
      response.writeHead(isWellFormed ? (take?.(authorization, body) ?? 404) : 400).end();
    },
  );
  const port = await listen(server);
  const host = `127.0.0.1:${port}`;

  return {
    env: { NODE_EXTRA_CA_CERTS: certificate, OTTERBOT_PUSH_ALLOW: host },
    subscribe(serverKey: string): Subscriber {
      const [own, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/push/${subscribers.size}`];
      const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
      const subscriber: Subscriber = {
        subscription: { endpoint: `https://${host}${path}`, keys },
        received: [],
        posts: [],
        status: 201,
      };
      subscribers.set(path, (authorization, body) => {
        if (!isSigned(authorization, serverKey, `https://${host}`)) return 403;
        subscriber.posts.push(body);
        if (subscriber.status === 201) subscriber.received.push(JSON.parse(decrypt(body, own, auth)));
        return subscriber.status;
      });
      return subscriber;
    },
    close() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
