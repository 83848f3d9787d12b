import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { lock } from '../computers/lock.ts';
import { isAlive, linesIn } from '../disk.ts';
import { sendJson } from '../model/deliver.ts';
import type { Otterbot } from '../otterbot.ts';
import { listen } from '../ports.ts';

export const INSTALL_MS = 300_000;

const CLAUDE = '2.1.358';
const CODEX = '0.177.4';

/** The makers' own packages, outside the repository. Gives each program's path. */
async function install() {
  const folder = join(homedir(), `.cache/otterbot-tests/claude-${CLAUDE}-codex-${CODEX}`);
  mkdirSync(folder, { recursive: true });
  await using _installing = await lock(join(folder, 'install.lock'), 'exclusive');
  if (!existsSync(join(folder, 'installed'))) {
    const packages = [`@anthropic-ai/claude-code@${CLAUDE}`, `@openai/codex@${CODEX}`];
    await promisify(execFile)('npm', [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--no-audit',
      ...packages,
    ]);
    writeFileSync(join(folder, 'installed'), '');
  }
  return {
    claude: join(folder, `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`),
    codex: join(folder, 'node_modules/.bin/codex'),
  };
}

const unsignedJwt = (claims: object) =>
  [{ alg: 'none' }, claims, 'unsigned']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');

/**
 * Puts the real `claude` and `codex` in the scratch user's `~/.local/bin`, signed in to made-up plans at the scripted
 * model. All their other traffic goes to a proxy that refuses it. Call it before the server starts.
 */
export async function signInPrograms(otter: Otterbot) {
  const programs = await install();
  const home = String(otter.env.HOME);
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text, { mode: 0o700 });
  };
  const backend = { isDown: false };
  const proxy = createServer(({ url, headers }, response) => {
    // `codex` asks where its workspace is before it does anything else.
    if (url !== '/api/codex/accounts/check' || backend.isDown) return void response.writeHead(403).end();
    const routing = {
      workspace_backend_origin: `https://${headers.host}`,
      account_routing_override: 'NO_CONSTRAINT',
    };
    sendJson(response, 200, { accounts: [{ id: 'account', ...routing }] });
  });
  proxy.on('connect', (_request, socket) =>
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'),
  );
  const port = await listen(proxy.unref());
  const nowhere = `http://127.0.0.1:${port}`;
  // Ahead of any that the machine has.
  otter.env.PATH = `${join(home, '.local/bin')}:${otter.env.PATH}`;

  /** `args` follow the server's own. */
  const launch = (name: keyof typeof programs, args = '') =>
    write(
      `.local/bin/${name}`,
      `#!/bin/sh
echo $$ >> ~/pids; env > ~/${name}.env
export HTTPS_PROXY=${nowhere} HTTP_PROXY=${nowhere} NO_PROXY=127.0.0.1 ANTHROPIC_BASE_URL=${new URL(otter.model.url).origin}
exec ${programs[name]} "$@" ${args}`,
    );
  launch('claude');
  launch('codex');

  const expiresAt = Date.now() + 86_400_000;
  const claudeAiOauth = {
    accessToken: 'claude-plan-token',
    expiresAt,
    scopes: ['user:inference'],
    subscriptionType: 'max',
  };
  write('.claude/.credentials.json', JSON.stringify({ claudeAiOauth }));
  const jwt = unsignedJwt({
    email: 'owner@example.com',
    exp: Math.floor(expiresAt / 1000),
    'https://api.openai.com/auth': {
      chatgpt_plan_type: 'plus',
      chatgpt_account_id: 'account',
      chatgpt_user_id: 'user',
    },
  });
  const tokens = {
    id_token: jwt,
    access_token: jwt,
    refresh_token: 'codex-refresh-token',
    account_id: 'account',
  };
  write('.codex/auth.json', JSON.stringify({ auth_mode: 'chatgpt', tokens, last_refresh: new Date() }));
  const codexConfig = `model_provider = "scripted"
chatgpt_base_url = "${nowhere}"
analytics.enabled = false
features.enable_request_compression = false
model_providers.scripted = { name = "scripted", base_url = "${otter.model.url}", wire_api = "responses", requires_openai_auth = true }
`;
  write('.codex/config.toml', codexConfig);

  return {
    home,
    write,
    launch,
    codexConfig,
    backend,
    started: () => linesIn(home, 'pids').length,
    /** Each leads a group, which holds what it started. */
    running: () => linesIn(home, 'pids').filter(isAlive),
  };
}
