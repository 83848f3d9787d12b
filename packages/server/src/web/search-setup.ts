import { type SearchInput, searchEndpoints } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import { type SecretsStore, SHARED } from '../secrets/secrets-store.ts';
import type { Setting, SettingsStore } from '../settings/settings-store.ts';
import type { Database } from '../storage/database.ts';
import { SEARCH_SERVICES } from './search-services.ts';

const KEY_NAME = 'search';

export type Service = Omit<SearchInput, 'apiKey'>;

export interface SearchSetupDeps {
  control: Database;
  secrets: SecretsStore;
  settings: SettingsStore;
}

/** Takes the service's root or its whole endpoint, since people paste either. */
export function endpointOf({ kind, baseUrl }: Service): URL {
  const { label, defaultUrl, path } = SEARCH_SERVICES[kind];
  const url = URL.parse(baseUrl ?? defaultUrl ?? '');
  if (!url) throw new Fault('invalid', `${label} needs baseUrl, the address of your instance.`);
  if (url.username || url.password)
    throw new Fault('invalid', 'baseUrl cannot hold a user name or password.');
  const root = url.pathname.replace(/\/+$/, '');
  url.pathname = root.endsWith(path) ? root : root + path;
  return url;
}

/** Which service is behind `web_search`. Its address and its key change together or not at all. */
export class SearchSetup {
  readonly #deps: SearchSetupDeps;
  readonly #service: Setting<Service>;

  constructor(deps: SearchSetupDeps) {
    this.#deps = deps;
    this.#service = deps.settings.setting<Service>('search');
  }

  service(): Service | undefined {
    return this.#service.get();
  }

  key(): string | undefined {
    return this.#deps.secrets.credential(SHARED, KEY_NAME);
  }

  /** With no `apiKey` the stored one stays, unless that would send it to another address. */
  set({ apiKey, ...service }: SearchInput): void {
    const { label, needsKey } = SEARCH_SERVICES[service.kind];
    const { href } = endpointOf(service);
    const old = this.service();
    const key = apiKey ?? (old && endpointOf(old).href === href ? this.key() : undefined);
    if (needsKey && !key) throw new Fault('invalid', `${label} needs apiKey.`);
    if (key && /[^\x20-\x7e]/.test(key))
      throw new Fault('invalid', 'apiKey must be one line of plain ASCII.');
    this.#store(service, needsKey ? key : undefined);
  }

  clear(): void {
    this.#store(undefined, undefined);
  }

  #store(service: Service | undefined, key: string | undefined): void {
    const { control, secrets } = this.#deps;
    control.transaction(() => {
      if (key) secrets.putCredential(SHARED, KEY_NAME, key);
      else secrets.remove(SHARED, 'credential', KEY_NAME);
      this.#service.set(service);
    });
  }
}

export function searchRoutes(setup: SearchSetup): Routes {
  return (app) => {
    serve(app, searchEndpoints.getSearch, () => ({ service: setup.service() }));
    serve(app, searchEndpoints.putSearch, ({ body }) => {
      setup.set(body);
      return { service: setup.service() };
    });
    serve(app, searchEndpoints.deleteSearch, () => setup.clear());
  };
}
