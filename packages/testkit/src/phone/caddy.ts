import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCertificate } from '../certificate.ts';
import { type Otterbot, until } from '../otterbot.ts';
import { freePort } from '../ports.ts';

/** Browsers take any name under `localhost` for the loopback, but OtterBot does not. */
const HOST = 'otter.localhost';

/** A real Caddy in front of a server, with a self-signed certificate. It listens on the loopback alone. */
export async function startCaddy(otter: Otterbot) {
  const folder = mkdtempSync(join(otter.scratch, 'caddy-'));
  const { certificate, key } = makeCertificate(folder, [`DNS:${HOST}`]);
  const url = `https://${HOST}:${await freePort()}`;
  const site = `${url} {\n bind 127.0.0.1\n tls ${certificate} ${key}\n reverse_proxy ${otter.url}\n}`;
  writeFileSync(join(folder, 'Caddyfile'), `{\n admin off\n auto_https off\n}\n${site}\n`);
  const caddy = spawn('caddy', ['run'], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  let log = '';
  caddy.stderr.on('data', (chunk) => {
    log += chunk;
  });
  await once(caddy, 'spawn');
  const closed = once(caddy, 'close');
  await until(() => log.includes('serving initial configuration') || caddy.exitCode !== null, 'Caddy');
  if (caddy.exitCode !== null) throw new Error(`Caddy did not start:\n${log}`);
  return {
    url,
    async [Symbol.asyncDispose]() {
      caddy.kill('SIGKILL');
      await closed;
    },
  };
}
