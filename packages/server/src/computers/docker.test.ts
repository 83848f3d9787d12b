import { createCipheriv, hash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { followEvents } from '@otterbot/shared/live';
import { ENGINE_START_MS, type Engine, MACHINE_TRUST, Otterbot, startEngine, until } from '@otterbot/testkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createWebSocketStream, WebSocket } from 'ws';
import { botOn, DAEMON, obedient } from './computers-fixture.ts';

let engine: Engine;
let otter: Otterbot;
let bot: Awaited<ReturnType<typeof botOn>>;

beforeAll(async () => {
  engine = await startEngine();
  otter = await Otterbot.start({ script: obedient, env: engine.env });
  bot = await botOn(otter, { computer: { memoryMiB: 512 } });
}, ENGINE_START_MS);
afterAll(async () => {
  await otter?.client.deleteAgent({ id: bot.id });
  await otter?.close();
  await engine?.[Symbol.asyncDispose]();
});

const containers = async (name: string) =>
  (await engine.docker('ps', '--all', '--quiet', '--filter', `name=${name}`)).split('\n').filter(Boolean);

async function serverWith(env: NodeJS.ProcessEnv) {
  const started = await Otterbot.start({ script: obedient, env: { ...engine.env, ...env } });
  onTestFinished(() => started.close());
  return started;
}

test('a container has no host mount, port, network, capability or log', async () => {
  await bot.sh('true');
  const [container] = JSON.parse(
    await engine.docker('inspect', ...(await containers(`${bot.id}.*workbench`))),
  );
  expect(container.Mounts).toEqual([expect.objectContaining({ Type: 'volume', Destination: '/home/bot' })]);
  expect(container.NetworkSettings.Ports).toEqual({});
  expect(container.HostConfig).toMatchObject({
    ...{ NetworkMode: 'none', CapDrop: ['ALL'], Privileged: false, LogConfig: { Type: 'none' } },
    ...{ Memory: 512 * 2 ** 20, PidsLimit: 1024, NanoCpus: expect.toSatisfy((cpus) => cpus > 0) },
  });
});

test('the image turns a spreadsheet into a chart, with no copy step', async () => {
  bot.put(
    'chart.py',
    `import pandas as pd
pd.DataFrame({'sales': [3, 5]}).to_excel('sales.xlsx')
pd.read_excel('sales.xlsx').plot().figure.savefig('chart.png')`,
  );
  expect(await bot.sh('python chart.py && which node npm git curl chromium >/dev/null')).toContain(
    'Saved: chart.png, sales.xlsx',
  );
  expect(readFileSync(bot.at('chart.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test.each([
  ['a memory hog', `python -c "b'x' * (2 << 30)"`, 'ran out of memory'],
  ['a flood of processes', 'for n in $(seq 1500); do sleep 60 & done; wait', 'limit of processes'],
  ['a gigabyte of output', 'yes | head -c 1G', 'over 32 MiB of output'],
])('%s ends in a clear error, with the server and the computer unharmed', async (_, command, cause) => {
  const marker = await bot.sh('mktemp');
  const { ok, text } = await bot.shell(command);
  expect([ok, text.split('\n')[0]]).toEqual([false, expect.stringContaining(cause)]);
  expect(await bot.sh(`ls ${marker}; pgrep -c "sleep|yes|pyth" || true`)).toBe(`${marker}\n0`);
  const peakKiB = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${otter.pid}/status`, 'utf8'))?.[1]);
  expect(peakKiB).toBeLessThan(500 * 1024);
});

test('a computer that freezes is shut down by Stop', async () => {
  const { runId } = await bot.start(`kill -STOP ${DAEMON}; sleep 600`);
  await until(async () =>
    (await engine.docker('top', ...(await containers(`${bot.id}.*workbench`)))).includes('sleep 600'),
  );
  await otter.client.stopRun({ id: runId });
  await expect.poll(() => containers(`${bot.id}.*workbench`)).toEqual([]);
});

describe('the screen', () => {
  const address = (sandbox: string) => `${otter.url}/api/agents/${bot.id}/computer/${sandbox}/screen`;
  const take = (stream: Readable, size: number) =>
    until(() => stream.read(size) ?? undefined) as Promise<Buffer>;

  /** RFB 3.8's handshake, as in RFC 6143. */
  async function signIn(password: string) {
    const socket = new WebSocket(address('workbench'), {
      headers: { authorization: `Bearer ${otter.token}` },
    });
    const stream = createWebSocketStream(socket);
    onTestFinished(() => void stream.destroy());
    stream.write(await take(stream, 12));
    const methods = [...(await take(stream, (await take(stream, 1))[0]))];
    stream.write(Buffer.from([2]));
    const reversed = (byte: number) =>
      Number.parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2);
    const key = Buffer.from(Buffer.from(password).map(reversed));
    stream.write(
      createCipheriv('des-ede3', Buffer.concat([key, key, key]), null).update(await take(stream, 16)),
    );
    return { stream, methods, accepted: (await take(stream, 4)).readUInt32BE() === 0 };
  }

  test('has a password that is enforced, and differs at each start', async () => {
    const open = () => otter.client.openScreen({ id: bot.id, sandbox: 'workbench' });
    const first = await open();
    expect(await signIn(first.password)).toMatchObject({ methods: [2], accepted: true });
    expect(await signIn('not-this')).toMatchObject({ accepted: false });
    await otter.client.sleepComputer({ id: bot.id });
    const second = await open();
    expect(await signIn(first.password)).toMatchObject({ accepted: false });
    expect(await signIn(second.password)).toMatchObject({ accepted: true });
  });

  test('obeys a viewer only while the owner has control', async () => {
    async function movePointerTo(x: number) {
      const { stream } = await signIn(
        (await otter.client.openScreen({ id: bot.id, sandbox: 'workbench' })).password,
      );
      stream.write(Buffer.from([1]));
      await take(stream, (await take(stream, 24)).readUInt32BE(20));
      // The move, and then a request for one pixel, whose answer shows that the move was read.
      stream.write(Buffer.from([5, 0, 0, x, 0, 9, 3, 0, 0, 0, 0, 0, 0, 1, 0, 1]));
      await take(stream, 4);
      return stream.resume();
    }
    await otter.client.updateComputer({ id: bot.id, body: { takenOver: true } });
    const inControl = await movePointerTo(11);
    await otter.client.updateComputer({ id: bot.id, body: { takenOver: false } });
    await expect.poll(() => inControl.readableEnded).toBe(true);
    await movePointerTo(22);
    expect(await bot.sh('xdotool getmouselocation')).toMatch(/^x:11 y:9/);
  });

  test('and the terminal need a credential, and refuse another site', async () => {
    for (const url of [address('workbench'), address('x').replace('x/screen', 'terminal')]) {
      const refusal = async (headers) =>
        String(await once(new WebSocket(url, { headers }), 'open').catch(String));
      expect(await refusal({})).toContain('401');
      expect(
        await refusal({ authorization: `Bearer ${otter.token}`, origin: 'http://other.test' }),
      ).toContain('403');
    }
  });

  test("of the browser, and its home, are out of the shell's reach", async () => {
    await otter.client.openScreen({ id: bot.id, sandbox: 'browser' });
    const [browser] = await containers(`${bot.id}.*browser`);
    const look =
      'find /home /tmp /run /dev/shm -name cookie-jar 2>/dev/null | wc -l; xdotool search --name "^bank$" | wc -l; pgrep -xc xterm || true';
    const inBrowser = (command: string) =>
      engine.docker('exec', '-e', 'DISPLAY=:0', browser, 'sh', '-c', command);
    await inBrowser('touch ~/cookie-jar; xterm -T bank -e sleep 60 & xdotool search --sync --name "^bank$"');
    expect(await inBrowser(look)).toBe('1\n1\n1');
    expect(await bot.sh(look)).toBe('0\n0\n0');
    const { usage } = await otter.client.getComputerActivity({ id: bot.id });
    expect(usage.browser?.memoryBytes).toBeGreaterThan(20 * 2 ** 20);
    await otter.client.sleepComputer({ id: bot.id });
  });
});

test("a profile's packages are built in, with visible progress, and an unknown one says why it cannot start", async () => {
  const server = await serverWith(MACHINE_TRUST);
  const notes: string[] = [];
  const onEvent = (event) => event.type === 'computer' && notes.push(event.computer.sandboxes.workbench.note);
  onTestFinished(followEvents(server, { onEvent, onReset() {} }));
  const { id, sh, shell, status } = await botOn(server);
  expect(await sh('touch ~/kept; which tree || echo none')).toBe('none');

  await server.client.updateAgent({ id, body: { computer: { packages: ['no-such-package'] } } });
  const why = /could not start.*Unable to locate package no-such-package/s;
  expect((await shell('true')).text).toMatch(why);
  expect(await status()).toEqual({ state: 'failed', note: expect.stringMatching(why) });
  expect(notes).toContainEqual(expect.stringMatching(/^Building the computer's image.*step \d+\/\d+/));

  await server.client.updateAgent({ id, body: { computer: { packages: ['tree'] } } });
  expect(await sh('which tree; ls ~/kept')).toBe('/usr/bin/tree\n/home/bot/kept');
}, 240_000);

test("a start removes its own home's orphans, and a copy of a home touches none of the original's", async () => {
  const original = await serverWith({});
  const { id, sh } = await botOn(original);
  await sh('echo original >~/whose; touch /tmp/same-waking');
  const copy = await Otterbot.create({
    env: { ...engine.env, OTTERBOT_DB_KEY: original.env.OTTERBOT_DB_KEY },
  });
  onTestFinished(() => copy.close());
  cpSync(original.home, copy.home, { recursive: true });
  await copy.start();
  expect(await copy.client.callTool({ id, name: 'shell', body: { command: 'ls ~' } })).toMatchObject({
    text: 'Exit code 0\nwork',
  });
  await copy.client.deleteAgent({ id });
  expect(await sh('cat ~/whose /tmp/same-waking')).toBe('original');

  // A paused container does not notice that its server has died.
  await engine.docker('pause', ...(await containers(id)));
  await original.kill();
  expect(await containers(id)).toHaveLength(1);
  await original.start();
  await expect.poll(() => containers(id)).toEqual([]);
});

test('the engine is found through the current Docker context, or over ssh', async () => {
  const server = await Otterbot.create({ env: { ...engine.env, DOCKER_HOST: undefined } });
  onTestFinished(() => server.close());
  const config = join(server.env.HOME, '.docker');
  function useContext(name: string, Host: string) {
    const folder = join(config, 'contexts/meta', hash('sha256', name));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'meta.json'), JSON.stringify({ Name: name, Endpoints: { docker: { Host } } }));
    writeFileSync(join(config, 'config.json'), JSON.stringify({ currentContext: name }));
  }
  // It stands in for ssh and for the far machine, where the command that follows the host is run.
  const ssh = `#!/bin/sh\necho "$@" >"$HOME/ssh-args"\nwhile [ "$1" != docker ]; do shift; done\nDOCKER_HOST=unix://${engine.socket} exec "$@"`;
  writeFileSync(join(server.scratch, 'ssh'), ssh, { mode: 0o755 });
  server.env.PATH = `${server.scratch}:${server.env.PATH}`;
  useContext('stopped', `unix://${server.scratch}/nothing.sock`);
  await server.start();
  expect(await server.client.getComputerEngine()).toMatchObject({
    summary: expect.stringContaining('does not answer'),
  });

  useContext('colima', `unix://${engine.socket}`);
  expect((await server.client.getComputerEngine()).summary).toContain(engine.socket);
  useContext('remote', 'ssh://ada@far.test:2222');
  expect((await server.client.getComputerEngine()).summary).toContain('ssh://ada@far.test:2222');
  expect(await (await botOn(server)).sh('echo far away')).toBe('far away');
  expect(readFileSync(join(server.env.HOME, 'ssh-args'), 'utf8')).toContain(
    '-l ada -p 2222 -- far.test docker system dial-stdio',
  );
});
