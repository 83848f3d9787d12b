// A company's network: no name resolves, and the only way out is a proxy whose sites bear the company's authority.
import { execSync } from 'node:child_process';
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Profile } from '@otterbot/shared';
import {
  call,
  ENGINE_START_MS,
  type Engine,
  makeCertificate,
  Otterbot,
  startEngine,
  until,
} from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { botOn, listen } from './computers-fixture.ts';
import { reachOf } from './reach.ts';

const NO_NAMES = `import dns from 'node:dns/promises'; import { syncBuiltinESMExports } from 'node:module';
dns.lookup = async () => { throw Object.assign(new Error(), { code: 'ENOTFOUND' }); }; syncBuiltinESMExports();`;
const HOSTS = ['pypi.org', 'registry.npmjs.org', 'code.test', 'shop.test', 'news.test', 'host.internal'];
const MAKE_SITES = String.raw`
mkdir -p pypi.org/simple/hello registry.npmjs.org code.test package wheel/hello-1.0.dist-info
(cd wheel; echo 'print("from pip")' >hello.py; cd hello-1.0.dist-info; touch RECORD
  printf 'Metadata-Version: 2.1\nName: hello\nVersion: 1.0\n' >METADATA
  printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' >WHEEL
  cd ..; python3 -m zipfile -c ../pypi.org/hello-1.0-py3-none-any.whl *)
echo '<a href="/hello-1.0-py3-none-any.whl">hello</a>' >pypi.org/simple/hello/index.html
manifest='"name":"hello","version":"1.0.0","bin":{"hello":"hello.js"}'
echo "{$manifest}" >package/package.json; printf '#!/usr/bin/env node\nconsole.log("from npm")' >package/hello.js
tar czf registry.npmjs.org/hello.tgz package
echo '{"name":"hello","dist-tags":{"latest":"1.0.0"},"versions":{"1.0.0":{'$manifest',"dist":{"tarball":"https://registry.npmjs.org/hello.tgz"}}}}' >registry.npmjs.org/hello
git init -q code.test/hello; cd code.test/hello; echo 'from git' >README; git add .
git -c user.name=Test -c user.email=test@example.com commit -qm First; git update-server-info`;

const folder = mkdtempSync(join(tmpdir(), 'otterbot-sites-'));
const tunnels: string[] = [];
const servers = new DisposableStack();
let engine: Engine;
let otter: Otterbot;
let bot: Awaited<ReturnType<typeof botOn>>;
let intranet: Awaited<ReturnType<typeof listen>>;

beforeAll(async () => {
  execSync(MAKE_SITES, { cwd: folder });
  const { certificate, key } = makeCertificate(
    folder,
    HOSTS.map((host) => `DNS:${host}`),
  );
  const sites = createTlsServer(
    { cert: readFileSync(certificate), key: readFileSync(key) },
    ({ headers, url }, response) => {
      if (url === '/') return response.end(`This is ${headers.host}`);
      const path = join(folder, headers.host, url.split('?')[0].replace(/\/$/, '/index.html'));
      if (!existsSync(path)) return response.writeHead(404).end();
      createReadStream(path).pipe(
        response.setHeader('content-type', path.endsWith('.html') ? 'text/html' : 'text/plain'),
      );
    },
  );
  const upstream = createServer().on('connect', ({ url, headers }, socket) => {
    socket.on('error', () => {});
    if (headers['proxy-authorization'] !== `Basic ${btoa('ada:p@ss')}`)
      return socket.end('HTTP/1.1 407 Who?\r\n\r\n');
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    sites.emit('connection', socket);
  });
  intranet = servers.use(await listen(sites));
  const { port } = servers.use(await listen(upstream));
  engine = await startEngine();
  const env = {
    ...engine.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NO_NAMES).replaceAll("'", '%27')}`,
    NODE_EXTRA_CA_CERTS: certificate,
    OTTERBOT_PROXY: `http://ada:p%40ss@127.0.0.1:${port}`,
  };
  otter = await Otterbot.start({ env });
  bot = await botOn(otter);
}, ENGINE_START_MS);
afterAll(async () => {
  await otter?.client.deleteAgent({ id: bot.id });
  await otter?.close();
  await engine?.[Symbol.asyncDispose]();
  servers.dispose();
  rmSync(folder, { recursive: true });
});

const setNetwork = (network: object | null) => otter.client.updateAgent({ id: bot.id, body: { network } });

async function decided(args: object, body: object) {
  const { approvalId: id, runId } = await bot.tool(args);
  const card = await otter.client.decideApproval({ id, body });
  const { output, error } = await otter.ended(runId);
  return { card, text: output ?? error };
}

test('pip and npm install into the home, unchanged and with no card', async () => {
  const install = 'pip install -q hello && npm install --silent --global hello';
  await bot.sh(install);
  await otter.client.sleepComputer({ id: bot.id });
  expect(await bot.sh('python -m hello; hello')).toBe('from pip\nfrom npm');
});

test('another site raises a card, and a Commit covers that command alone', async () => {
  const command = 'git clone -q https://code.test/hello/.git copy && cat copy/README';
  await decided({ command }, { decision: 'cancel' });
  expect(tunnels).not.toContain('code.test:443');
  const { card, text } = await decided({ command }, { decision: 'commit' });
  expect(card.fields).toMatchObject([{ text: command }, { text: 'code.test' }]);
  expect(text).toMatch(/from git$/);
  expect((await bot.shell('site=code.test; curl -sS "https://$site"')).text).toContain('403');
});

test('a site that the command does not name is refused, with the way to ask for it', async () => {
  const command = `node -e "fetch('https://shop.test').then((reply) => reply.text()).then(console.log)" 2>/dev/null`;
  expect((await bot.shell(command)).text).toContain(
    `shop.test needs the owner's approval: run the command again with it in "sites"`,
  );
  expect(tunnels).not.toContain('shop.test:443');
  const { text } = await decided({ command, sites: ['Shop.test'] }, { decision: 'commit', always: true });
  expect([text, await bot.sh(command)]).toEqual(['Exit code 0\nThis is shop.test', 'This is shop.test']);
  expect(await bot.sh('curl -s https://shop.test')).toBe('This is shop.test');

  const [rule] = (await otter.client.listRules()).items;
  await otter.client.revokeRule({ id: rule.id });
  expect((await bot.shell(command)).ok).toBe(false);
  const { sites } = await otter.client.getComputerActivity({ id: bot.id });
  expect(sites.slice(0, 2)).toMatchObject([
    { site: 'shop.test:443', sandbox: 'workbench', allowed: false, count: 2 },
    { site: 'shop.test:443', sandbox: 'workbench', allowed: true, count: 3 },
  ]);
});

test('"Always allow" for a command does not open a site that its card did not show', async () => {
  const { id, tool } = await botOn(otter, { policy: { 'file-write': 'ask' } });
  onTestFinished(() => otter.client.deleteAgent({ id }));
  const command = 'true';
  const { approvalId, runId } = await tool({ command });
  await otter.client.decideApproval({ id: approvalId, body: { decision: 'commit', always: true } });
  await otter.ended(runId);
  expect(await tool({ command })).toMatchObject({ ok: true });
  expect(await tool({ command, sites: ['shop.test'] })).toHaveProperty('approvalId');
});

test('an address that is only written down raises no card', async () => {
  expect(await bot.sh('echo "See https://news.test" >notes.md')).toContain('Saved: notes.md');
});

test('an intranet host is reached directly, once it is listed', async () => {
  const command = `curl -sS https://${intranet.host}`;
  expect((await bot.shell(command)).text).toContain('not on the public internet');
  await setNetwork({ allow: [intranet.host] });
  expect(await bot.sh(command)).toBe(`This is ${intranet.host}`);
  expect(tunnels).not.toContain(intranet.host);
});

test("the browser reaches any public site with no card, and trusts the company's authority", async () => {
  await otter.client.wakeComputer({ id: bot.id, sandbox: 'browser' });
  await bot.reaches('awake', 'browser');
  const container = await engine.docker('ps', '--quiet', '--filter', `name=${bot.id}.*browser`);
  const chromium =
    'chromium --headless --no-sandbox --user-data-dir=/tmp/test --proxy-server=127.0.0.1:3128 --dump-dom';
  expect(await engine.docker('exec', container, ...chromium.split(' '), 'https://news.test')).toContain(
    'This is news.test',
  );
});

test('the network can be opened, and shutting it cuts a connection that is open', async () => {
  await setNetwork({ shell: 'public' });
  expect(await bot.sh('curl -s https://news.test')).toBe('This is news.test');
  const toNews = () => tunnels.filter((site) => site === 'news.test:443').length;
  const before = toNews();
  const held = bot.shell(
    'openssl s_client -quiet -proxy 127.0.0.1:3128 -connect news.test:443 2>/dev/null; echo cut',
  );
  await until(() => toNews() > before);
  await setNetwork({ shell: 'none' });
  expect((await held).text).toMatch(/cut$/);
  expect((await bot.shell('curl -sS https://pypi.org')).text).toContain(
    'pypi.org:443 is not among the sites',
  );
});

test.each([
  ['browser', {}, {}, ['allow', 'allow', 'allow']],
  ['browser', { browser: 'listed' }, {}, ['allow', 'refuse', 'refuse']],
  ['browser', { browser: 'none' }, {}, ['refuse', 'refuse', 'refuse']],
  ['workbench', {}, {}, ['allow', 'allow', 'ask']],
  ['workbench', {}, { 'shell-site': 'refuse' }, ['allow', 'allow', 'refuse']],
  ['workbench', { shell: 'listed' }, { 'shell-site': 'allow' }, ['allow', 'refuse', 'refuse']],
])(
  'the %s with %j and %j meets a listed host, a registry and another site',
  (sandbox, network, policy, verdicts) => {
    const agent = Profile.parse({
      name: 'A',
      models: { chat: 'a/b' },
      policy,
      network: { allow: ['Wiki.test'], ...network },
    });
    const hosts = ['wiki.test', 'pypi.org', 'pypi.org.other.test'];
    expect(hosts.map((host) => reachOf(agent, sandbox, { host, port: 443 }))).toEqual(verdicts);
  },
);

test("a teammate's shell does not reach the sites that its asker is refused", async () => {
  const helper = await botOn(otter, { policy: { 'shell-site': 'allow' } });
  onTestFinished(() => otter.client.deleteAgent({ id: helper.id }));
  const asker = await otter.addAgent({ policy: { 'shell-site': 'refuse' } });
  const command = 'site=news.test; curl -sS "https://$site"';
  expect(await helper.sh(command)).toBe('This is news.test');
  otter.model.play(({ last }) => (last.role === 'tool' ? last.text : call('shell', { command })));
  const body = { to: helper.id, text: 'Read the news' };
  const { runId } = await otter.client.callTool({ id: asker.id, name: 'ask_teammate', body });
  expect((await otter.ended(runId)).output).toContain('news.test:443 is not among the sites');
});
