import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Display, DisplaySettings } from './display.ts';
import { HOME, PROXY_PORT } from './protocol.ts';

interface Settings extends DisplaySettings {
  timezone: string;
  /** Authorities to trust besides the system's, each in PEM. */
  certificates: string[];
}

const SYSTEM_BUNDLE = '/etc/ssl/certs/ca-certificates.crt';
const BUNDLE_VARIABLES = [
  ...['SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE'],
  ...['PIP_CERT', 'GIT_SSL_CAINFO', 'NODE_EXTRA_CA_CERTS'],
];

/** Sets the environment that every program in the sandbox inherits. */
export async function setUp(settings: Settings, display: Display): Promise<void> {
  const proxy = `http://127.0.0.1:${PROXY_PORT}`;
  const local = 'localhost,127.0.0.1,::1';
  Object.assign(process.env, {
    ...{ HOME, USER: 'bot', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: settings.timezone },
    PATH: `${HOME}/.local/bin:${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`,
    ...{ http_proxy: proxy, https_proxy: proxy, HTTP_PROXY: proxy, HTTPS_PROXY: proxy },
    ...{ no_proxy: local, NO_PROXY: local, NODE_USE_ENV_PROXY: '1' },
    // The system is read-only, so packages go to the home.
    ...{ PIP_BREAK_SYSTEM_PACKAGES: '1', NPM_CONFIG_PREFIX: `${HOME}/.local` },
    MPLBACKEND: 'Agg',
  });
  await display.prepare(settings);
  if (settings.sandbox === 'browser') await trustInChromium(settings.certificates);
  if (settings.certificates.length === 0) return;
  const system = existsSync(SYSTEM_BUNDLE) ? readFileSync(SYSTEM_BUNDLE, 'utf8') : '';
  writeFileSync('/tmp/.certificates.pem', [system, ...settings.certificates].join('\n'));
  for (const name of BUNDLE_VARIABLES) process.env[name] = '/tmp/.certificates.pem';
}

/** Chromium reads a database of its own, which is made afresh when the list changes. */
async function trustInChromium(certificates: string[]): Promise<void> {
  const folder = `${HOME}/.pki/nssdb`;
  const done = `${folder}/${hash('sha256', certificates.join())}`;
  if (existsSync(done)) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  try {
    for (const [index, pem] of certificates.entries()) {
      writeFileSync(`${folder}/next.pem`, pem);
      const add = ['-A', '-t', 'C,,', '-n', `extra ${index}`, '-i', `${folder}/next.pem`];
      await promisify(execFile)('certutil', ['-d', `sql:${folder}`, ...add]);
    }
    writeFileSync(done, '');
  } catch (error) {
    // Under bubblewrap the host may have no certutil. Public sites still work.
    console.error(error);
  }
}
