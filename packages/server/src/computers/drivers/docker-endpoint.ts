import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import type { DockerOptions } from 'dockerode';
import { Fault } from '../../core/errors.ts';
import { readJsonFile } from '../../storage/json-file.ts';

export interface Endpoint {
  /** As `DOCKER_HOST` writes it. */
  address: string;
  /** Holds ca.pem, cert.pem and key.pem. */
  tlsFolder?: string;
}

/** Where to look for an engine, in the order of Docker's own client, and then where others put their sockets. */
export function findEndpoints(env: NodeJS.ProcessEnv): Endpoint[] {
  const home = env.HOME ?? homedir();
  const config = env.DOCKER_CONFIG || join(home, '.docker');
  if (env.DOCKER_HOST) {
    const tlsFolder = env.DOCKER_CERT_PATH || (env.DOCKER_TLS_VERIFY ? config : undefined);
    return [{ address: env.DOCKER_HOST, tlsFolder }];
  }
  const context =
    env.DOCKER_CONTEXT ||
    readJsonFile<{ currentContext?: string }>(join(config, 'config.json'))?.currentContext;
  if (context && context !== 'default') return [ofContext(config, context)];
  const runtime = env.XDG_RUNTIME_DIR ?? `/run/user/${process.getuid?.()}`;
  return [
    '/var/run/docker.sock',
    ...['.docker/run', '.colima/default', '.orbstack/run', '.rd'].map((at) => join(home, at, 'docker.sock')),
    ...['docker.sock', 'podman/podman.sock'].map((name) => join(runtime, name)),
  ]
    .filter((socket) => existsSync(socket))
    .map((socket) => ({ address: `unix://${socket}` }));
}

function ofContext(config: string, name: string): Endpoint {
  const id = hash('sha256', name);
  const meta = join(config, 'contexts/meta', id, 'meta.json');
  const address = readJsonFile<{ Endpoints?: { docker?: { Host?: string } } }>(meta)?.Endpoints?.docker?.Host;
  if (!address) throw new Fault('unavailable', `There is no Docker context "${name}".`);
  const tlsFolder = join(config, 'contexts/tls', id, 'docker');
  return { address, tlsFolder: existsSync(tlsFolder) ? tlsFolder : undefined };
}

export function clientOptions({ address, tlsFolder }: Endpoint, env: NodeJS.ProcessEnv): DockerOptions {
  // Every field is given, since dockerode would fill the others from the process's environment.
  if (address.startsWith('unix://'))
    return { socketPath: address.slice(7), host: undefined, protocol: 'http' };
  const url = URL.parse(address.includes('://') ? address : `tcp://${address}`);
  if (url?.protocol === 'ssh:')
    return { host: 'docker', protocol: 'http', agent: overSsh(url, env) } as object;
  if (url?.protocol !== 'tcp:') {
    throw new Fault('unavailable', `${address} is not a Docker address. Use unix://, tcp:// or ssh://.`);
  }
  const [ca, cert, key] = ['ca', 'cert', 'key'].map((name) => {
    const file = tlsFolder && join(tlsFolder, `${name}.pem`);
    return file && existsSync(file) ? readFileSync(file) : undefined;
  });
  const port = url.port || (tlsFolder ? 2376 : 2375);
  return { host: url.hostname, port, protocol: tlsFolder ? 'https' : 'http', ca, cert, key };
}

/** Through the system's ssh, as Docker's client does it, so that the owner's keys and known hosts apply. */
function overSsh({ username, hostname, port }: URL, env: NodeJS.ProcessEnv): Agent {
  const args = [
    ...['-T', '-o', 'BatchMode=yes', '-o', 'ConnectTimeout=10'],
    ...(username ? ['-l', decodeURIComponent(username)] : []),
    ...(port ? ['-p', port] : []),
    ...['--', hostname, 'docker', 'system', 'dial-stdio'],
  ];
  const agent = new Agent();
  agent.createConnection = () => {
    const ssh = spawn('ssh', args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    const stream = Duplex.from({ readable: ssh.stdout, writable: ssh.stdin });
    ssh.on('error', (error) => stream.destroy(error));
    return stream.on('close', () => ssh.kill());
  };
  return agent;
}
