import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { api, ROUTINE_LIMITS } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { History } from './history.ts';
import type { Launcher } from './launcher.ts';
import type { RoutineStore } from './routine-store.ts';

interface Deps {
  store: RoutineStore;
  history: History;
  launcher: Launcher;
  secrets: SecretsStore;
  clock: Clock;
}

const TOLERANCE_SECONDS = 300;

export const secretNameOf = (routineId: string) => `webhook:${routineId}`;

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Standard Webhooks libraries read a secret as base64, with or without its prefix, unless told that it is raw. */
function keysOf(secret: string): Buffer[] {
  const encoded = secret.replace(/^whsec_/, '');
  // Buffer skips what is not base64, which would leave a key short enough to guess.
  const decoded = /^[\w+/-]+={0,2}$/.test(encoded) ? [Buffer.from(encoded, 'base64')] : [];
  return [...decoded, Buffer.from(secret)];
}

/** If the signature is right, a name for the delivery that the signature covers. */
function verify(secret: string, headers: IncomingHttpHeaders, body: Buffer, now: Date): string | undefined {
  const github = headers['x-hub-signature-256'];
  if (github) {
    const expected = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
    return isSame(String(github).toLowerCase(), expected) ? expected : undefined;
  }
  const { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures = '' } = headers;
  if (!id || !(Math.abs(now.getTime() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) return undefined;
  const expected = keysOf(secret).map(
    (key) => `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64')}`,
  );
  const given = String(signatures).split(' ');
  return expected.some((right) => given.some((each) => isSame(each, right))) ? `id:${id}` : undefined;
}

export const webhookRoutes =
  ({ store, history, launcher, secrets, clock }: Deps): Routes =>
  (parent) =>
    // In a scope of its own, since a signature covers the bytes as they were sent.
    parent.register(async (app) => {
      app.removeAllContentTypeParsers();
      app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));

      serve(app, api.deliverWebhook, ({ id, request }) => {
        const body = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
        const routine = store.find(id);
        const secret = routine && secrets.credential(routine.agentId, secretNameOf(id));
        const delivery = secret && verify(secret, request.headers, body, clock.now());
        if (!routine || !delivery)
          throw new Fault(
            'unauthorized',
            'The signature is missing, wrong or over five minutes old, or there is no such webhook.',
          );

        const earlier = history.ofDelivery(id, delivery);
        if (earlier) return { firingId: earlier.id };
        if (routine.paused) throw new Fault('conflict', 'This routine is paused.');
        const open = history.open(id);
        if (open[0]) launcher.remind(routine, open[0]);
        if (open.length > ROUTINE_LIMITS.queued)
          throw new Fault(
            'rate_limited',
            `${ROUTINE_LIMITS.queued} deliveries are already waiting for this routine.`,
          );
        const data = new TextDecoder().decode(body);
        return {
          firingId: launcher.fire(routine, { cause: 'webhook', dueAt: clock.now().getTime(), data, delivery })
            .id,
        };
      });
    });
