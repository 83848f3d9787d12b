import { ECDH } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { PushMessage, PushSubscription } from '@otterbot/shared';
import type { PublicUrl } from '../access/public-url.ts';
import { Fault } from '../core/errors.ts';
import type { NetworkGate } from '../network/gate.ts';
import { destinationOf } from '../network/hosts.ts';
import type { Setting, SettingsStore } from '../settings/settings-store.ts';

export const PUSH_LIFE_MS = 86_400_000;
const TIMEOUT_MS = 15_000;

export interface PushServiceDeps {
  settings: SettingsStore;
  publicUrl: PublicUrl;
  network: NetworkGate;
  env: NodeJS.ProcessEnv;
}

const webPush = () => import('web-push');

/** Apple refuses every push whose sender names a host that the public internet cannot have. */
export function contactFor(publicUrl: string | undefined): string {
  const isPublic = /\.(?!(local|localhost|localdomain|internal|lan|home|arpa|test|invalid)$)[a-z][\w-]+$/;
  return publicUrl && isPublic.test(new URL(publicUrl).hostname) ? publicUrl : 'mailto:otterbot@example.com';
}

/** Speaks Web Push. A device chooses the address, so it passes the network gate as a bot's would. */
export class PushService {
  readonly #deps: PushServiceDeps;
  readonly #vapid: Setting<{ publicKey: string; privateKey: string }>;

  constructor(deps: PushServiceDeps) {
    this.#deps = deps;
    this.#vapid = deps.settings.setting('vapid');
  }

  async publicKey(): Promise<string> {
    return (await this.#keys()).publicKey;
  }

  /** Refuses a subscription that could never be pushed to. */
  check({ endpoint, keys }: PushSubscription): void {
    this.#deps.network.screen(this.#traveller, destinationOf(new URL(endpoint)));
    try {
      ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
    } catch {
      throw new Fault('invalid', 'keys.p256dh is not a P-256 public key.');
    }
    if (Buffer.from(keys.auth, 'base64url').length !== 16)
      throw new Fault('invalid', 'keys.auth is not 16 bytes.');
  }

  /** Encrypts and posts a message. Gives the service's status, and its Retry-After header. */
  async send(subscription: PushSubscription, message: PushMessage, stop: AbortSignal) {
    const { network, publicUrl } = this.#deps;
    const [library, https, tls] = await Promise.all([webPush(), import('node:https'), import('node:tls')]);
    const subject = contactFor(publicUrl.get());
    const { method, headers, body } = library.generateRequestDetails(subscription, JSON.stringify(message), {
      vapidDetails: { ...(await this.#keys()), subject },
      TTL: PUSH_LIFE_MS / 1000,
      urgency: 'high',
    });
    const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);
    const { host, port } = destinationOf(new URL(subscription.endpoint));
    const socket = await network.connect(this.#traveller, { host, port }, signal);
    try {
      const createConnection = () => tls.connect({ socket, host, servername: isIP(host) ? undefined : host });
      const request = https.request(subscription.endpoint, {
        method,
        headers,
        signal,
        createConnection,
        defaultPort: 443,
      });
      const [response] = (await once(request.on('error', () => {}).end(body), 'response')) as [
        IncomingMessage,
      ];
      response.destroy();
      return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] };
    } finally {
      socket.destroy();
    }
  }

  get #traveller() {
    const allow = this.#deps.env.OTTERBOT_PUSH_ALLOW?.split(/[\s,]+/).filter(Boolean) ?? [];
    return { id: 'push', network: { allow } };
  }

  async #keys() {
    const library = await webPush();
    const stored = this.#vapid.get();
    const keys = stored ?? library.generateVAPIDKeys();
    if (!stored) this.#vapid.set(keys);
    return keys;
  }
}
