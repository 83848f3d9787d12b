// OtterBot and its peers behind one interface. Each call gives what a model would be sent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { numberOf, type Site, until } from '@otterbot/testkit';
import { engineEnv } from '../lib/engine.ts';
import { send } from '../lib/http.ts';
import { MODEL_REF, startOtterBot } from '../lib/otterbot.ts';
import { type Peer, peerFolder } from '../lib/peers.ts';

export interface Driver extends AsyncDisposable {
  /** The site's address from the browser. */
  base: string;
  open(path: string): Promise<string>;
  look(): Promise<string>;
  /** `control` is such as `button "Pay"`. With `expected`, the result shows the page once it holds that text. */
  click(view: string, control: string, options?: { beside?: string; expected?: string }): Promise<string>;
  type(view: string, control: string, text: string): Promise<string>;
  /** The least that it must be sent to read this text on the page just opened. */
  find(view: string, text: string): Promise<string>;
}

/** Through the API, the gate and a real sandbox. Cards are committed at once. */
export async function otterbotOn(site: Site) {
  const { service, client } = await startOtterBot('http://127.0.0.1:1', undefined, engineEnv());
  const body = { id: 'bench', name: 'Bench', models: { chat: MODEL_REF }, network: { allow: [site.host] } };
  const { id } = await client.createAgent({ body });
  async function tool(name: string, args: object): Promise<string> {
    const reply = JSON.parse(
      await send(`${service.url}/api/agents/${id}/tools/${name}`, service.place.token, args),
    );
    if (!reply.approvalId) return reply.text;
    await client.decideApproval({ id: reply.approvalId, body: { decision: 'commit' } });
    return until(() => client.getRun({ id: reply.runId }).then(({ output, error }) => output ?? error));
  }
  const driver: Driver = {
    base: site.insideUrl,
    open: (path) => tool('browser_open', { url: site.insideUrl + path }),
    look: () => tool('browser_look', {}),
    click: (view, control, { beside } = {}) =>
      tool('browser_click', { index: numberOf(view, control, beside) }),
    type: (view, control, text) => tool('browser_type', { index: numberOf(view, control), text }),
    find: (_, find) => tool('browser_look', { find }),
    async [Symbol.asyncDispose]() {
      await client.deleteAgent({ id });
      await service.stop('SIGTERM');
    },
  };
  return { ...driver, tool };
}

export const AGENT_BROWSER: Peer = {
  name: 'agent-browser',
  manifest: { dependencies: { 'agent-browser': '0.41.2' } },
};
export const PLAYWRIGHT_MCP: Peer = {
  name: 'Playwright MCP',
  manifest: { dependencies: { '@playwright/mcp': '0.0.88' } },
};
const CHROMIUM = '/usr/lib/chromium/chromium';

async function connect(command: string, args: string[], env = {}) {
  const child = spawn(command, args, {
    cwd: homedir(),
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const lines = createInterface(child.stdout);
  const post = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let next = 0;
  async function request(method: string, params: object) {
    const id = ++next;
    post({ id, method, params });
    for (;;) {
      const reply = JSON.parse((await once(lines, 'line', { signal: AbortSignal.timeout(120_000) }))[0]);
      if (reply.id !== id) continue;
      if (reply.error || reply.result.isError) throw new Error(JSON.stringify(reply).slice(0, 500));
      return reply.result;
    }
  }
  await request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  post({ method: 'notifications/initialized' });
  const tool = async (name: string, given: object = {}): Promise<string> =>
    (await request('tools/call', { name, arguments: given })).content.map(({ text = '' }) => text).join('\n');
  return { tool, end: () => void child.kill() };
}

function refOf(view: string, control: string, beside = ''): string {
  const line = view
    .slice(view.indexOf(beside))
    .split('\n')
    .find((each) => each.includes(control) && each.includes('ref='));
  const ref = /ref=(\w+)/.exec(line ?? '')?.[1];
  if (!ref) throw new Error(`There is no ${control} in:\n${view.slice(0, 2000)}`);
  return ref;
}

/** Over MCP. A peer is asked for the page only when it has changed, and looks that came too early are not counted. */
export async function peerOn(peer: Peer, site: Site): Promise<Driver> {
  const modules = join(peerFolder(peer), 'node_modules');
  const isPlaywright = peer === PLAYWRIGHT_MCP;
  const binary = join(modules, `agent-browser/bin/agent-browser-linux-${process.arch}`);
  if (!isPlaywright) chmodSync(binary, 0o755);
  const flags = ['--headless', '--isolated', '--no-sandbox', '--executable-path', CHROMIUM];
  const { tool, end } = await (isPlaywright
    ? connect(process.execPath, [join(modules, '@playwright/mcp/cli.js'), ...flags])
    : connect(binary, ['mcp'], {
        AGENT_BROWSER_EXECUTABLE_PATH: CHROMIUM,
        AGENT_BROWSER_ARGS: '--no-sandbox',
      }));
  const prefix = isPlaywright ? 'browser_' : 'agent_browser_';
  const aim = (ref: string) => (isPlaywright ? { target: ref } : { selector: `@${ref}` });
  const look = () => tool(`${prefix}snapshot`, isPlaywright ? {} : { interactive: false });
  const showing = async (reply: string, expected: string) =>
    reply.includes('ref=') && reply.includes(expected)
      ? reply
      : `${reply}\n${await until(() => look().then((view) => view.includes(expected) && view), expected)}`;
  return {
    base: site.url,
    open: async (path) =>
      showing(
        await tool(isPlaywright ? 'browser_navigate' : 'agent_browser_open', { url: site.url + path }),
        '',
      ),
    look,
    async click(view, control, { beside, expected } = {}) {
      const reply = await tool(`${prefix}click`, aim(refOf(view, control, beside)));
      return expected === undefined ? reply : showing(reply, expected);
    },
    type: (view, control, text) =>
      tool(isPlaywright ? 'browser_type' : 'agent_browser_fill', { ...aim(refOf(view, control)), text }),
    find: async (view, text) => (view.includes(text) ? '' : look()),
    [Symbol.asyncDispose]: () => tool(`${prefix}close`).then(end, end),
  };
}
