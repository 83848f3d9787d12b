import { api, SecretName } from '@otterbot/shared';
import type { AuditLog } from '../audit/audit-log.ts';
import { Fault, parseOrFault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from './secrets-store.ts';

interface Deps {
  secrets: SecretsStore;
  profiles: ProfileStore;
  audit: AuditLog;
  events: Events;
}

export const secretRoutes =
  ({ secrets, profiles, audit, events }: Deps): Routes =>
  (app) => {
    const changed = (agentId: string, summary: string) => {
      audit.append({ kind: 'change', agentId, summary });
      events.emit({ type: 'changed', what: 'secrets' });
    };

    serve(app, api.listSecrets, ({ id }) => ({ items: secrets.listHandles(profiles.existing(id)) }));
    serve(app, api.putSecret, ({ id, name, body }) => {
      parseOrFault(SecretName, name, "The secret's name");
      const secret = secrets.putHandle(profiles.existing(id), name, body.value, body.origins);
      changed(id, `Set the secret ${name}, for ${secret.origins.join(', ') || 'no origin'}`);
      return secret;
    });
    serve(app, api.deleteSecret, ({ id, name }) => {
      if (!secrets.remove(profiles.existing(id), 'handle', name))
        throw new Fault('not_found', `There is no secret "${name}".`);
      changed(id, `Removed the secret ${name}`);
    });
  };
