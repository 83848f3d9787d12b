import { type Provider, type ProviderInput, ProviderKind } from '@otterbot/shared';
import { and, eq, sql } from 'drizzle-orm';
import { Fault } from '../core/errors.ts';
import { type SecretsStore, SHARED } from '../secrets/secrets-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { completeConfig } from './config.ts';
import type { ProviderConfig } from './kinds.ts';
import { providers } from './schema.ts';

interface Deps {
  control: Database;
  secrets: SecretsStore;
  env: NodeJS.ProcessEnv;
}

const keyName = (name: string) => `provider:${name}`;
const named = and(
  eq(providers.agentId, sql.placeholder('agentId')),
  eq(providers.name, sql.placeholder('name')),
);

const statements = (orm: Orm) => ({
  find: orm.select().from(providers).where(named).prepare(),
  remove: orm.delete(providers).where(named).prepare(),
});

export class ProviderStore {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  list(agentId: string): Provider[] {
    const { control, secrets } = this.#deps;
    const rows = control.orm.select().from(providers).where(eq(providers.agentId, agentId)).all();
    return rows.map(({ name, config }) => ({
      ...config,
      name,
      hasKey: !!secrets.credential(agentId, keyName(name)),
    }));
  }

  put(agentId: string, name: string, input: ProviderInput): Provider {
    const { control, secrets, env } = this.#deps;
    if (!/^[\w.-]{1,64}$/.test(name)) {
      throw new Fault('invalid', 'A provider\'s name has up to 64 letters, digits, ".", "-" and "_".');
    }
    const { apiKey: foundKey, ...config } = completeConfig(
      { ...input, apiKey: input.apiKey ?? this.#keptKey(agentId, name, input) },
      env,
    );
    control.transaction(() => {
      const target = [providers.agentId, providers.name];
      control.orm
        .insert(providers)
        .values({ agentId, name, config })
        .onConflictDoUpdate({ target, set: { config } })
        .run();
      if (foundKey) secrets.putCredential(agentId, keyName(name), foundKey);
      else secrets.remove(agentId, 'credential', keyName(name));
    });
    return { ...config, name, hasKey: !!foundKey };
  }

  remove(agentId: string, name: string): void {
    const { control, secrets } = this.#deps;
    control.transaction(() => {
      const { changes } = control.prepared(statements).remove.run({ agentId, name });
      if (changes === 0) throw new Fault('not_found', `There is no provider "${name}".`);
      secrets.remove(agentId, 'credential', keyName(name));
    });
  }

  /** The agent's own provider of this name, or the shared one, or the kind of this name as the environment has it. */
  resolve(agentId: string, name: string): ProviderConfig {
    const stored = this.#find(agentId, name) ?? this.#find(SHARED, name);
    if (stored) return completeConfig(stored, this.#deps.env);
    const kind = ProviderKind.safeParse(name).data;
    if (kind) return completeConfig({ kind }, this.#deps.env);
    const names = [agentId, SHARED].flatMap((owner) => this.list(owner).map((provider) => provider.name));
    const valid = [...new Set([...names, ...ProviderKind.options])].join(', ');
    throw new Fault(
      'invalid',
      `There is no provider "${name}". A model is PROVIDER/MODEL, with one of: ${valid}.`,
    );
  }

  /** A stored key never follows its provider to a new address. */
  #keptKey(agentId: string, name: string, input: ProviderInput): string | undefined {
    const old = this.#find(agentId, name);
    if (!old?.apiKey || old.kind !== input.kind) return undefined;
    const { baseUrl } = completeConfig({ ...input, apiKey: old.apiKey }, this.#deps.env);
    return baseUrl === old.baseUrl ? old.apiKey : undefined;
  }

  #find(agentId: string, name: string): ProviderInput | undefined {
    const { control, secrets } = this.#deps;
    const row = control.prepared(statements).find.get({ agentId, name });
    return row && { ...row.config, apiKey: secrets.credential(agentId, keyName(name)) };
  }
}
