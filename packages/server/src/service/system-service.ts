import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import { PROVIDER_KINDS, type Service, type ServiceManager } from '@otterbot/shared';
import writeFileAtomic from 'write-file-atomic';
import { Fault } from '../core/errors.ts';
import { packageFile } from '../core/package-files.ts';
import type { Home } from '../storage/home.ts';
import { readJsonFile, writeJsonFile } from '../storage/json-file.ts';
import type { Keys } from '../storage/keys.ts';
import { findManager, MANAGERS, type Manager } from './managers.ts';

/** What OtterBot and the programs that it starts go by. A service is given none of a shell's. */
const SETTINGS =
  /^(OTTERBOT_.+|AGENT_TRANSPORT|(DOCKER|CONTAINER)_.+|KUBECONFIG|HF_ENDPOINT|NPM_CONFIG_REGISTRY|NODE_EXTRA_CA_CERTS|XDG_CACHE_HOME|LANG|TZ|(HTTPS?|NO)_PROXY)$/i;
const NOT_SETTINGS = /^OTTERBOT_(HOME|SERVER.*|.*_KEY(_FILE)?)$/;

const isSetting = (name: string) =>
  (SETTINGS.test(name) && !NOT_SETTINGS.test(name)) ||
  Object.values(PROVIDER_KINDS).some(({ urlVariable }) => urlVariable === name);

/** OtterBot as a service of the owner's user, for one home. */
export class SystemService {
  readonly #home: Home;
  readonly #env: NodeJS.ProcessEnv;
  readonly #manager?: Manager;
  /** Beside the keys, since it can hold one: outside the home, and out of every bot's reach. */
  readonly #settingsFile: string;

  constructor(home: Home, env: NodeJS.ProcessEnv, manager: ServiceManager | undefined = findManager(env)) {
    const user = env.HOME ?? homedir();
    const suffix = createHash('sha256').update(home.root).digest('hex').slice(0, 8);
    const id = home.root === join(user, '.otterbot') ? 'otterbot' : `otterbot-${suffix}`;
    this.#home = home;
    this.#env = env;
    this.#manager = manager && MANAGERS[manager](id, user, env);
    this.#settingsFile = join(home.keyFolder, `${id}.service.json`);
  }

  get isInstalled(): boolean {
    return !!this.#manager && existsSync(this.#manager.file);
  }

  status(keys: Keys): Service {
    const notes = this.#needsCopyOf(keys)
      ? [`So that it can start unattended, the service keeps a copy of your key in ${this.#settingsFile}.`]
      : [];
    return { manager: this.#manager?.name, installed: this.isInstalled, file: this.#manager?.file, notes };
  }

  /** The variables that were kept at installing. */
  settings(): NodeJS.ProcessEnv {
    return readJsonFile<NodeJS.ProcessEnv>(this.#settingsFile) ?? {};
  }

  describe(port: number): Promise<string> {
    const { name, describe } = this.#need();
    const { PATH = '', XDG_CONFIG_HOME } = this.#env;
    const folders = [...PATH.split(delimiter).filter(isAbsolute), dirname(process.execPath)];
    return describe({
      command: [packageFile('../../otterbot'), 'start', '--service', name, '--port', String(port)],
      env: {
        PATH: [...new Set(folders)].join(delimiter),
        OTTERBOT_HOME: this.#home.root,
        ...(XDG_CONFIG_HOME && { XDG_CONFIG_HOME }),
      },
      log: this.#home.log,
    });
  }

  /** It starts with the machine from now on. A first install that fails leaves nothing behind. */
  async install(keys: Keys, port: number): Promise<Service> {
    const manager = this.#need();
    const { root, keyFolder, log } = this.#home;
    if (keyFolder.startsWith(root + sep))
      throw new Fault(
        'invalid',
        `The service's settings would lie inside ${root}. Choose another OTTERBOT_HOME.`,
      );
    const wasInstalled = this.isInstalled;
    const settings = Object.entries(this.#env).filter(([name]) => isSetting(name));
    try {
      mkdirSync(keyFolder, { recursive: true, mode: 0o700 });
      mkdirSync(dirname(manager.file), { recursive: true });
      // Or the manager would make it, for all to read.
      appendFileSync(log, '', { mode: 0o600 });
      writeJsonFile(this.#settingsFile, { ...Object.fromEntries(settings), ...this.#wayTo(keys) });
      writeFileAtomic.sync(manager.file, await this.describe(port), { mode: 0o644 });
      const notes = await manager.enable();
      const service = this.status(keys);
      return { ...service, notes: [...service.notes, ...notes] };
    } catch (error) {
      if (!wasInstalled) this.#removeFiles();
      throw error;
    }
  }

  /** After the home's key has changed, so that an installed service still starts. */
  follow(keys: Keys): void {
    if (!existsSync(this.#settingsFile)) return;
    const { OTTERBOT_DB_KEY: _key, OTTERBOT_DB_KEY_FILE: _file, ...others } = this.settings();
    writeJsonFile(this.#settingsFile, { ...others, ...this.#wayTo(keys) });
  }

  start(): Promise<void> {
    return this.#need().start();
  }

  async uninstall(): Promise<void> {
    try {
      if (this.isInstalled) await this.#need().disable();
    } finally {
      this.#removeFiles();
    }
  }

  #wayTo(keys: Keys): NodeJS.ProcessEnv {
    if (this.#needsCopyOf(keys)) return { OTTERBOT_DB_KEY: keys.secret };
    return { OTTERBOT_DB_KEY_FILE: this.#home.givenKeyFile };
  }

  /** At boot there is no shell's environment, and Linux's keychain is still locked. */
  #needsCopyOf({ place, source }: Keys): boolean {
    if (place === 'environment') return source !== this.#home.givenKeyFile;
    return place === 'keychain' && this.#manager?.name === 'systemd';
  }

  #removeFiles(): void {
    for (const file of [this.#manager?.file, this.#settingsFile]) if (file) rmSync(file, { force: true });
  }

  #need(): Manager {
    if (this.#manager) return this.#manager;
    throw new Fault(
      'unavailable',
      'This system has neither systemd nor launchd. Have your own supervisor run `otterbot start --foreground`.',
    );
  }
}
