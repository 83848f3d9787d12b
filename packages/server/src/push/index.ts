import { api, type PushMessage } from '@otterbot/shared';
import type { FastifyRequest } from 'fastify';
import { Fault, toFault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { Outbox, type OutboxDeps } from './outbox.ts';
import { PushService, type PushServiceDeps } from './push-service.ts';

type Deps = PushServiceDeps &
  Omit<OutboxDeps, 'service' | 'nameOf' | 'redact'> & { profiles: ProfileStore; secrets: SecretsStore };

const TEST: PushMessage = { title: 'OtterBot', body: 'Notifications work.', path: '/', tag: 'test' };

function deviceIdOf({ caller }: FastifyRequest): string {
  if (!caller?.device) throw new Fault('invalid', 'Pushes go to a signed-in browser, not to an API token.');
  return caller.device.id;
}

export function createPush(deps: Deps) {
  const service = new PushService(deps);
  // A broken profile is a likely cause of the very failure that is being told.
  const nameOf = (agentId: string) => deps.profiles.find(agentId)?.name ?? agentId;
  const outbox = new Outbox({ ...deps, service, nameOf, redact: (text) => deps.secrets.redact(text) });

  const routes: Routes = (app) => {
    serve(app, api.getPushKey, async () => ({ key: await service.publicKey() }));
    serve(app, api.subscribeToPush, ({ request, body }) => {
      service.check(body);
      outbox.subscribe(deviceIdOf(request), body);
    });
    serve(app, api.unsubscribeFromPush, ({ request }) => outbox.subscribe(deviceIdOf(request), null));
    serve(app, api.testPush, async ({ request }) => {
      const deviceId = deviceIdOf(request);
      const subscription = outbox.subscriber(deviceId)?.subscription;
      if (!subscription) throw new Fault('conflict', 'Notifications are off for this device.');
      const { status } = await outbox.send(deviceId, subscription, TEST).catch((error) => {
        throw new Fault('provider', `The push service was not reached: ${toFault(error).message}`);
      });
      if (status >= 300)
        throw new Fault(
          'provider',
          `The push service answered ${status}. Turn notifications off and on again.`,
        );
    });
  };
  return { routes, resume: () => outbox.resume(), close: () => outbox.close() };
}
