import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { findPrograms } from './programs.ts';
import { HOME, SCREEN } from './protocol.ts';
import { writeWindowSettings } from './window-settings.ts';

export interface DisplaySettings {
  sandbox: 'workbench' | 'browser';
  /** For VNC: one gives the keyboard and the mouse, the other only shows. */
  passwords: { control: string; view: string };
}

const FOLDER = '/tmp/.display';
const X_SOCKETS = '/tmp/.X11-unix';

const isInstalled = (program: string) => findPrograms([program]).length > 0;

/** The sandbox's screen. It starts when a program or a viewer first wants it. */
export class Display {
  #settings?: DisplaySettings;
  #started?: Promise<void>;

  /** Programs are given display 0, a door that starts display 1 and then becomes a link to it. */
  async prepare(settings: DisplaySettings): Promise<void> {
    this.#settings = settings;
    for (const folder of [FOLDER, X_SOCKETS]) mkdirSync(folder, { recursive: true, mode: 0o700 });
    Object.assign(process.env, {
      DISPLAY: ':0',
      XDG_RUNTIME_DIR: FOLDER,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${FOLDER}/bus`,
    });
    const door = createServer((client) => {
      client.on('error', () => {});
      this.start().then(
        () => pipeline(client, connect(`${X_SOCKETS}/X1`), client, () => {}),
        () => client.destroy(),
      );
    });
    await once(door.listen(`${X_SOCKETS}/X0`), 'listening');
  }

  /** Resolves once windows can be opened. */
  start(): Promise<void> {
    this.#started ??= this.#start().catch((error) => {
      this.#started = undefined;
      throw error;
    });
    return this.#started;
  }

  async connect(): Promise<Socket> {
    await this.start();
    const socket = connect(`${FOLDER}/vnc`);
    await once(socket, 'connect');
    return socket;
  }

  async #start(): Promise<void> {
    const { sandbox, passwords } = this.#settings as DisplaySettings;
    if (!['Xtigervnc', 'tigervncpasswd', 'openbox'].every(isInstalled)) {
      throw new Error(
        'This computer has no desktop, because the host lacks its programs. Install Docker, or the packages tigervnc-standalone-server, tigervnc-tools and openbox.',
      );
    }
    const input = `${passwords.control}\n${passwords.view}\n`;
    writeFileSync(`${FOLDER}/passwords`, execFileSync('tigervncpasswd', ['-f'], { input }));
    const screen = launch('Xtigervnc', [
      ...[':1', '-displayfd', '3', '-geometry', `${SCREEN.width}x${SCREEN.height}`, '-depth', '24'],
      ...['-nolisten', 'tcp', '-rfbport', '-1', '-rfbunixpath', `${FOLDER}/vnc`, '-AlwaysShared'],
      ...['-SecurityTypes', 'VncAuth', '-PasswordFile', `${FOLDER}/passwords`, '-AcceptSetDesktopSize=0'],
      // Every viewer comes from the one relay, so a stale password must not lock the owner out.
      '-UseBlacklist=0',
    ]);
    const bus =
      sandbox === 'workbench' && isInstalled('dbus-daemon')
        ? launch('dbus-daemon', [
            ...['--session', '--print-address=3'],
            `--address=${process.env.DBUS_SESSION_BUS_ADDRESS}`,
          ])
        : undefined;
    screen.once('exit', () => {
      bus?.kill();
      this.#started = undefined;
    });
    await Promise.all([isReady(screen), bus && isReady(bus)]);
    symlinkSync('X1', `${X_SOCKETS}/next`);
    renameSync(`${X_SOCKETS}/next`, `${X_SOCKETS}/X0`);

    const { windows, panel } = writeWindowSettings(FOLDER, sandbox);
    // Openbox closes descriptor 3 before it runs its start-up command.
    const manager = launch('openbox', [
      '--config-file',
      windows,
      '--startup',
      `sh -c "kill -USR2 ${process.pid}"`,
    ]);
    await Promise.race([once(process, 'SIGUSR2'), isReady(manager)]);
    launch('hsetroot', ['-solid', '#17424a']);
    if (sandbox === 'workbench') launch('tint2', ['-c', panel]);
  }
}

function launch(program: string, args: string[]): ChildProcess {
  const child = spawn(program, args, {
    cwd: HOME,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    detached: true,
  });
  return child.on('error', () => {});
}

/** Resolves when a program writes to descriptor 3, and rejects if it ends first. */
function isReady(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`The desktop could not start, because ${child.spawnfile} ended.`));
    (child.stdio[3] as Readable).on('data', resolve);
    child.once('exit', fail).once('error', fail);
  });
}
