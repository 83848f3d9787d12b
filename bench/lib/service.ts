import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@otterbot/testkit';
import { send } from './http.ts';
import { isIsolated } from './isolation.ts';
import { cpuMsOf, processTree, unlessGone } from './processes.ts';

export interface Launch {
  command: [string, ...string[]];
  env?: Record<string, string>;
  healthPath: string;
}

export interface Place {
  home: string;
  port: number;
  token: string;
}

/** `alone` leaves out the processes that it started. */
type Scope = 'alone';

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 30_000;

/** An empty home, a free port and a token. */
export async function newPlace(): Promise<Place> {
  const home = join(mkdtempSync(join(tmpdir(), 'service-')), 'home');
  mkdirSync(home);
  return { home, port: await freePort(), token: crypto.randomUUID() };
}

/** A server under measurement, which can be stopped and started again on the same data. */
export class Service {
  readonly url: string;
  readonly place: Place;
  readonly #launch: Launch;
  readonly #log: string;
  #child: ChildProcess | undefined;

  constructor(place: Place, launch: Launch) {
    this.url = `http://127.0.0.1:${place.port}`;
    this.place = place;
    this.#launch = launch;
    this.#log = `${place.home}.log`;
  }

  /** The environment that it runs in. */
  get env(): NodeJS.ProcessEnv {
    return { PATH: process.env.PATH, TMPDIR: tmpdir(), HOME: this.place.home, ...this.#launch.env };
  }

  /** Resolves once it is healthy. */
  async start(): Promise<void> {
    if (!isIsolated())
      throw new Error('A server is measured only in the namespace that scripts/bench makes.');
    const { home, token } = this.place;
    const [command, ...args] = this.#launch.command;
    const { env } = this;
    const log = openSync(this.#log, 'a');
    const child = spawn(command, args, { cwd: home, env, detached: true, stdio: ['ignore', log, log] });
    closeSync(log);
    await once(child, 'spawn');
    this.#child = child;

    const deadline = performance.now() + START_TIMEOUT_MS;
    while ((await send(this.url + this.#launch.healthPath, token).catch(() => undefined)) === undefined) {
      if (hasEnded(child) || performance.now() > deadline) {
        await this.stop('SIGKILL');
        throw new Error(`It did not become healthy. Its log ends:\n${this.logTail()}`);
      }
      await sleep(5);
    }
  }

  /** SIGTERM asks it to shut down; SIGKILL is a crash. Either way none of its processes is left. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<void> {
    const child = this.#child;
    if (!child?.pid || hasEnded(child)) return;
    const tree = processTree(child.pid);
    const exited = once(child, 'exit');
    if (signal === 'SIGTERM') {
      child.kill(signal);
      await Promise.race([exited, sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
    }
    for (const { pid } of tree) unlessGone(() => process.kill(pid, 'SIGKILL'));
    await exited;
  }

  /** Resident memory of all its processes. They map the same program, which is counted once. */
  memoryBytes(scope?: Scope): number {
    const tree = this.#processes(scope);
    if (tree.length === 0) throw new Error('It is not running.');
    const own = tree.reduce((sum, { ownKiB }) => sum + ownKiB, 0);
    return (own + Math.max(...tree.map(({ fileKiB }) => fileKiB))) * 1024;
  }

  /** Processor time that its processes have used, to the nearest 10 ms. */
  cpuMs(scope?: Scope): number {
    return this.#processes(scope).reduce((sum, { pid }) => sum + cpuMsOf(pid), 0);
  }

  logTail(): string {
    return readFileSync(this.#log, 'utf8').slice(-2000);
  }

  #processes(scope?: Scope) {
    return processTree(this.#child?.pid).slice(0, scope === 'alone' ? 1 : undefined);
  }
}

const hasEnded = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null;
