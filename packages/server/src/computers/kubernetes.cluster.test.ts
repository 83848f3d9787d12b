// What only a cluster can do to a computer. Unless a test says otherwise, the server has the shipped RBAC and no more.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  apply,
  clusterEnv,
  killApiServer,
  kubectl,
  NO_NETWORK,
  NODE_OPEN,
  Otterbot,
  UNENFORCED,
  until,
} from '@otterbot/testkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { botOn, listen, obedient } from './computers-fixture.ts';

let env: NodeJS.ProcessEnv;
let otter: Otterbot;
let bot: Awaited<ReturnType<typeof botOn>>;

beforeAll(async () => {
  env = await clusterEnv();
  otter = await Otterbot.start({ script: obedient, env });
  bot = await botOn(otter, { computer: { memoryMiB: 1024 } });
  await bot.sh('echo kept >~/note');
});
afterAll(() => otter?.close());

const here = (...args: string[]) => kubectl('--namespace', 'otterbot-computers', ...args);
const all = async (kind: string, agentId: string) =>
  JSON.parse(await kubectl('get', kind, '--all-namespaces', '-o', 'json')).items.filter(({ metadata }) =>
    metadata.name.includes(agentId),
  );
const podOf = async (agentId: string) => (await all('pods', agentId))[0];

async function serverWith(more: NodeJS.ProcessEnv) {
  const started = await Otterbot.start({ script: obedient, env: { ...env, ...more } });
  onTestFinished(() => started.close());
  return started;
}

/** Starts a run whose command counts its starts and then waits. */
async function midCommand(name: string) {
  const command = `echo once >>~/${name}; sleep 600`;
  const { runId } = await bot.start(command);
  await until(async () =>
    (await otter.client.listComputerFiles({ id: bot.id, query: {} })).items.some(
      (file) => file.name === name,
    ),
  );
  const result = async () =>
    (await otter.messages(await otter.ended(runId))).find(({ role }) => role === 'tool');
  return { command, result, pod: (await podOf(bot.id)).metadata.name };
}

test('a pod is admitted as restricted, with limits, no token, no log and no zombies', async () => {
  const { spec, metadata } = await podOf(bot.id);
  expect(await kubectl('get', 'namespace', metadata.namespace, '--show-labels')).toContain(
    'enforce=restricted',
  );
  expect(spec.containers[0].resources).toEqual({
    requests: { cpu: '50m', memory: '512Mi' },
    limits: { cpu: '2', memory: '1Gi' },
  });
  await bot.sh('(true &); pkill -x bash -P 0; sleep 0.2');
  expect(await bot.sh('ls /run/secrets 2>/dev/null | wc -l; ps -eo stat | grep -c Z; true')).toBe('0\n0');
  expect(await here('logs', metadata.name)).toBe('');
});

test('the shipped account can do nothing else', async () => {
  const can = (what: string) =>
    kubectl('auth', 'can-i', '--as', 'system:serviceaccount:otterbot:otterbot', ...what.split(' ')).catch(
      ({ stdout }) => stdout.trim(),
    );
  const others = [
    ...['get secrets', 'create networkpolicies', 'delete networkpolicies', 'patch pods'].map(
      (what) => `${what} -n otterbot-computers`,
    ),
    ...['get secrets -n otterbot', 'create pods -n otterbot', 'list nodes'],
  ];
  expect(await Promise.all(others.map(can))).toEqual(others.map(() => 'no'));
  expect(await can('create pods -n otterbot-computers')).toBe('yes');
});

test('sleep deletes the pod and keeps the volume', async () => {
  const { id, sh } = await botOn(otter, { id: 'under_score' });
  await sh('echo kept >~/note');
  await otter.client.sleepComputer({ id });
  await otter.client.resetComputer({ id: (await botOn(otter)).id });
  expect([await all('pods', 'under-score'), await all('pvc', 'under-score')]).toMatchObject([
    [],
    [{ status: { phase: 'Bound' } }],
  ]);
  expect(await sh('cat ~/note')).toBe('kept');
  await otter.client.deleteAgent({ id });
  await expect.poll(() => all('pvc', 'under-score')).toEqual([]);
});

test('the browser and the desktop work', async () => {
  using site = await listen((_, reply) => reply.setHeader('content-type', 'text/html').end('<button>Shown'));
  const { id } = await botOn(otter, { network: { allow: [site.host] } });
  onTestFinished(() => otter.client.deleteAgent({ id }));
  const call = (name: string, body) => otter.client.callTool({ id, name, body });
  expect((await call('browser_open', { url: `http://${site.host}` })).text).toContain('button "Shown"');
  expect(await call('desktop', { action: 'look' })).toMatchObject({ ok: true });
});

describe('a command that is cut off has an unknown outcome, and is not run again', () => {
  async function expectUnknown({ command, result }, name: string, cause: RegExp) {
    expect(await result()).toMatchObject({ outcome: 'unknown', text: expect.stringMatching(cause) });
    expect(await bot.sh(`cat ~/${name} ~/note`)).toBe('once\nkept');
    const { approvalId } = await bot.tool({ command });
    expect((await otter.decide({ id: approvalId }, 'cancel')).warning).toContain('cut off');
  }

  test('when its pod is deleted', async () => {
    const cut = await midCommand('deleted');
    await here('delete', 'pod', cut.pod, '--wait=false');
    await expectUnknown(cut, 'deleted', /^The computer stopped. Its pod was deleted/);
  });

  test('when its pod is evicted', async () => {
    const cut = await midCommand('evicted');
    await kubectl('drain', 'node', '--force', '--delete-emptydir-data');
    await kubectl('uncordon', 'node');
    await expect
      .poll(() => bot.status())
      .toEqual({ state: 'asleep', note: expect.stringContaining('was evicted') });
    await expectUnknown(cut, 'evicted', /Its pod was evicted from its node/);
  });

  test('when the API server restarts, which the next command waits for', async () => {
    const cut = await midCommand('restarted');
    killApiServer();
    await expectUnknown(cut, 'restarted', /The connection to the cluster was cut/);
    expect(await all('pods', bot.id)).toHaveLength(1);
  });
});

describe('a pod that cannot start', () => {
  test('says that it waits for a node, and starts on one that has its labels and whose taint it tolerates', async () => {
    const server = await serverWith({
      OTTERBOT_KUBERNETES_NODE_SELECTOR: 'pool=bots',
      OTTERBOT_KUBERNETES_TOLERATIONS: 'dedicated=bots:NoSchedule',
    });
    await kubectl('taint', 'node', 'node', 'dedicated=bots:NoSchedule');
    onTestFinished(() => kubectl('taint', 'node', 'node', 'dedicated-'));
    const { sh, status } = await botOn(server);
    const output = sh('echo placed');
    await expect
      .poll(async () => (await status()).note)
      .toMatch(/waiting for a node that will take it.*didn't match Pod's node affinity\/selector/);
    // Held back, since the kubelet rejects a pod that reaches it before the label does.
    await kubectl('cordon', 'node');
    await kubectl('label', 'node', 'node', 'pool=bots');
    await kubectl('uncordon', 'node');
    expect(await output).toBe('placed');
  });

  test('says that it waits for its volume, and goes if it is put to sleep', async () => {
    const server = await serverWith({ OTTERBOT_KUBERNETES_STORAGE_CLASS: 'absent' });
    const { id, shell, status } = await botOn(server);
    const result = shell('true');
    await expect
      .poll(async () => (await status()).note, { timeout: 50_000 })
      .toMatch(/waiting for its volume/);
    await server.client.sleepComputer({ id });
    expect([(await result).text, await all('pods', id)]).toEqual(['The computer was put to sleep.', []]);
  });

  test('names the image that is missing', async () => {
    const server = await serverWith({ OTTERBOT_KUBERNETES_IMAGE: 'localhost:1/absent:1' });
    expect((await (await botOn(server)).shell('true')).text).toMatch(
      /could not start. The cluster cannot get the image localhost:1\/absent:1. Push/,
    );
  });

  test("names the packages of a bot's profile that the image lacks", async () => {
    const { shell } = await botOn(otter, { computer: { packages: ['jq', 'ffmpeg'] } });
    expect((await shell('true')).text).toContain("packages that the cluster's image lacks: ffmpeg. Build");
  });

  test('says what the account may not do', async () => {
    const server = await serverWith({ OTTERBOT_KUBERNETES_NAMESPACE: 'default' });
    const { code, stdout } = await server.cli(['doctor']);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/refused: .*cannot list resource "pods"/)]);
  });
});

describe('the network', () => {
  const namespace = (name: string) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
  async function asAdminIn(name: string, more = {}) {
    await apply(namespace(name));
    await kubectl('wait', '--for=create', 'serviceaccount/default', '--namespace', name);
    return serverWith({ KUBECONFIG: process.env.KUBECONFIG, OTTERBOT_KUBERNETES_NAMESPACE: name, ...more });
  }

  test("is closed between two bots' pods, as doctor reports", async () => {
    const other = await botOn(otter);
    onTestFinished(() => otter.client.deleteAgent({ id: other.id }));
    await other.shell(
      'python -m http.server 8000 & until curl -s localhost:8000 >/dev/null; do sleep 0.1; done',
    );
    const reach = `curl -s -m 2 --noproxy '*' -o /dev/null -w '%{http_code}' ${(await podOf(other.id)).status.podIP}:8000; true`;
    await otter.client.updateAgent({ id: bot.id, body: { network: { shell: 'none' } } });
    await otter.client.updateAgent({ id: other.id, body: { network: { shell: 'none' } } });
    expect([await other.sh(reach), await bot.sh(reach)]).toEqual(['200', '000']);
    expect((await otter.cli(['doctor'])).stdout).toMatch(
      /ok +Computers: Kubernetes at .* an enforced NetworkPolicy/,
    );
  });

  test('gets its policy from a driver that may make one', async () => {
    const server = await asAdminIn('bare');
    expect(await (await botOn(server)).sh('echo fenced')).toBe('fenced');
    expect(await kubectl('get', 'networkpolicy', '--namespace', 'bare')).toContain('otterbot/network=none');
  });

  test('keeps bots off a cluster that does not enforce the policy, and leaves nothing there', async () => {
    const { shell, read } = await botOn(await asAdminIn(UNENFORCED));
    expect((await shell('touch ran')).text).toMatch(/No bot may run.*does not enforce it/);
    expect([read('ran'), await kubectl('get', 'pods,pvc', '--namespace', UNENFORCED)]).toEqual([
      undefined,
      '',
    ]);
  });

  test.each(Object.values(NODE_OPEN))(
    'keeps bots off a cluster that lets a pod reach its node: %s',
    async (name) => {
      const { shell, read } = await botOn(await asAdminIn(name));
      expect((await shell('touch ran')).text).toMatch(/No bot may run.*reach its own node/);
      expect(read('ran')).toBeUndefined();
    },
  );

  test('lets them run on such a cluster under a runtime class that has none', async () => {
    const server = await asAdminIn(UNENFORCED, { OTTERBOT_KUBERNETES_RUNTIME_CLASS: NO_NETWORK });
    expect(await (await botOn(server)).sh('ls /sys/class/net | grep -c eth; true')).toBe('0');
    expect((await server.client.getComputerEngine()).summary).toContain('gives its pods no network');
  });

  test('keeps bots from starting while another policy opens it', async () => {
    await apply({
      ...{ apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy' },
      metadata: { name: 'allow-dns', namespace: 'otterbot-computers' },
      spec: { podSelector: {}, egress: [{ ports: [{ port: 53, protocol: 'UDP' }] }] },
    });
    const { sh, shell } = await botOn(otter);
    const { text } = await shell('true');
    await here('delete', 'networkpolicy', 'allow-dns');
    expect(text).toMatch(/No bot may run.*allow-dns in otterbot-computers lets/);
    expect(await sh('echo closed')).toBe('closed');
  });
});

test("a start removes its own home's orphans, and a copy of a home touches none of the original's", async () => {
  const original = await serverWith({});
  const { id, sh } = await botOn(original);
  await sh('echo original >~/whose; touch /tmp/same-waking');
  const copy = await Otterbot.create({ env: { ...env, OTTERBOT_DB_KEY: original.env.OTTERBOT_DB_KEY } });
  onTestFinished(() => copy.close());
  cpSync(original.home, copy.home, { recursive: true });
  await copy.start();
  await copy.client.deleteAgent({ id });
  expect(await sh('cat ~/whose /tmp/same-waking')).toBe('original');

  await original.kill();
  await expect.poll(async () => (await podOf(id)).status.phase).toBe('Succeeded');
  await original.start();
  await expect.poll(() => all('pods', id)).toEqual([]);
  expect([await sh('cat ~/whose'), await bot.sh('cat ~/note')]).toEqual(['original', 'kept']);
});

test('one bot can be moved to the cluster while the rest stay, and its deletion reaches both', async () => {
  const server = await serverWith({ OTTERBOT_COMPUTER: 'bubblewrap' });
  const [moved, stays] = [await botOn(server), await botOn(server)];
  await moved.sh('echo work >work.txt; touch ~/left');
  await server.client.updateAgent({ id: moved.id, body: { computer: { driver: 'kubernetes' } } });
  await stays.sh('true');
  expect(await moved.sh('ls ~; cat work.txt')).toBe('work\nwork');
  expect([await all('pods', moved.id), await all('pods', stays.id)]).toMatchObject([[{}], []]);
  expect((await server.cli(['doctor'])).stdout).toMatch(
    /Computers: Bubblewrap.*ok +Computer of \S+: Kubernetes at/s,
  );
  await server.client.deleteAgent({ id: moved.id });
  await expect.poll(() => all('pvc', moved.id)).toEqual([]);
  expect(readdirSync(join(server.home, 'data/computers/homes'))).toEqual([expect.stringContaining(stays.id)]);
});
