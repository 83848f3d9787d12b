// What every driver must do. Bubblewrap runs under a server that is not root.
import { hash, randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { followEvents } from '@otterbot/shared/live';
import {
  clusterEnv,
  ENGINE_START_MS,
  type Engine,
  kubectl,
  NOBODY,
  Otterbot,
  startEngine,
  startUnprivileged,
  until,
} from '@otterbot/testkit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { botOn, DAEMON, listen, obedient } from './computers-fixture.ts';

/** A `sleep` that can be told from every other on the machine. */
function sleeper() {
  const seconds = `600.${Math.random().toString().slice(2, 12)}`;
  const commandOf = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const count = () => readdirSync('/proc').filter((pid) => commandOf(pid) === `sleep\0${seconds}\0`).length;
  return { command: `sleep ${seconds}`, count };
}

const DRIVERS = process.env.OTTERBOT_TEST_CLUSTER ? ['kubernetes'] : ['docker', 'bubblewrap'];

describe.each(DRIVERS)('on %s', (driver) => {
  let engine: Engine | undefined;
  let otter: Otterbot;
  let bot: Awaited<ReturnType<typeof botOn>>;
  const start = () => (driver === 'bubblewrap' ? startUnprivileged(otter) : otter.start());
  async function homes(): Promise<string> {
    if (driver === 'kubernetes') return kubectl('get', 'pvc', '--all-namespaces');
    return engine?.docker('volume', 'ls') ?? readdirSync(join(otter.home, 'data/computers/homes')).join();
  }
  const newBot = async (definition = {}) => {
    const made = await botOn(otter, definition);
    onTestFinished(() => otter.client.deleteAgent({ id: made.id }));
    return made;
  };

  beforeAll(async () => {
    engine = driver === 'docker' ? await startEngine() : undefined;
    const engineEnv = driver === 'kubernetes' ? await clusterEnv() : engine?.env;
    const env = { ...engineEnv, OTTERBOT_COMPUTER: driver, OPENAI_API_KEY: 'sk-from-the-environment' };
    otter = await Otterbot.create({ script: obedient, env });
    await start();
    await otter.client.putProvider({
      name: 'mock',
      body: { kind: 'openai-compatible', baseUrl: otter.model.url },
    });
    bot = await botOn(otter);
  }, ENGINE_START_MS);
  afterAll(async () => {
    await otter?.client.deleteAgent({ id: bot.id });
    await otter?.close();
    await engine?.[Symbol.asyncDispose]();
  });

  test('says which driver is in use', async () => {
    expect(await otter.client.getComputerEngine()).toMatchObject({ driver });
    expect(statSync(`/proc/${otter.pid}`).uid).toBe(driver === 'bubblewrap' ? NOBODY : 0);
  });

  describe('a command', () => {
    test('gives its exit code, and its output and errors in order', async () => {
      const { ok, text } = await bot.shell('echo one; echo two >/dev/stderr; echo drei ü; read x; exit 3');
      expect({ ok, text }).toEqual({ ok: false, text: 'Exit code 3\none\ntwo\ndrei ü' });
    });

    test('streams its output while it runs', async () => {
      const seen: string[] = [];
      const online = Promise.withResolvers<void>();
      const onEvent = (event) => event.type === 'command' && seen.push(event.output);
      onTestFinished(followEvents(otter, { onEvent, onReset: online.resolve }));
      await online.promise;
      const { runId } = await bot.start('echo so far; sleep 600');
      await expect.poll(() => seen).toContain('so far\n');
      await otter.client.stopRun({ id: runId });
    });

    test('ends at its time-out, and keeps what it had written', async () => {
      const { command, count } = sleeper();
      const { ok, text } = await bot.shell(`echo half >half.txt; ${command}`, { timeoutSeconds: 1 });
      expect([ok, count(), bot.read('half.txt')]).toEqual([false, 0, 'half\n']);
      expect(text).toMatch(/^Timed out after 1 s/);
    });

    test('can leave a job, whose files come back when it ends', async () => {
      const job = '(until [ -e /tmp/go ]; do sleep 0.05; done; echo late; echo result >job.txt) & echo early';
      const { text } = await bot.shell(job);
      expect(text).toMatch(/^Exit code 0\nStill running: process \d+.*\nearly$/);
      await bot.shell('touch /tmp/go');
      await expect.poll(() => bot.read('job.txt')).toBe('result\n');
      expect(await bot.sh(`cat ${/\/tmp\/\S+\.log/.exec(text)?.[0]}`)).toMatch(/late$/);
    });

    test('leaves no process after Stop, not even a job or one that left its session', async () => {
      const { command, count } = sleeper();
      const commands = [`${command} &`, `(setsid env -i ${command} &); trap '' TERM; ${command}`];
      const calls = commands.map((each) => ({ name: 'shell', args: { command: each } }));
      const { runId } = await otter.send(bot, JSON.stringify(calls));
      await expect.poll(count).toBe(3);
      expect(await otter.client.stopRun({ id: runId })).toMatchObject({ status: 'stopped' });
      await expect.poll(count).toBe(0);
      expect(await bot.status()).toEqual({ state: 'awake' });
    });

    test('that signals its own group, pauses or ends its starter disturbs no other', async () => {
      const endings = [];
      for (const command of ['kill 0', 'kill -INT $$', 'kill -9 $PPID; sleep 600', 'exit 200']) {
        endings.push((await bot.shell(command)).text.split('\n')[0], await bot.sh('echo $SHLVL $#'));
      }
      expect(endings).toEqual([143, 130, 137, 200].flatMap((code) => [`Exit code ${code}`, '1 0']));
      expect(await bot.sh('(sleep 0.2; kill -CONT $$) & kill -STOP $$; wait; echo on')).toBe('on');
    });

    test('that ends the daemon has an unknown outcome: the next one works, and the same one takes a card', async () => {
      await bot.sh('echo kept >~/note');
      const command = `kill -9 ${DAEMON}; sleep 600`;
      expect((await bot.shell(command)).text).toMatch(/^The computer stopped.*Outcome unknown/);
      expect(await bot.sh('cat ~/note')).toBe('kept');
      const { approvalId } = await bot.tool({ command });
      expect(await otter.decide({ id: approvalId }, 'cancel')).toMatchObject({
        warning: expect.stringContaining('cut off'),
      });
    });
  });

  describe('from inside', () => {
    test('it is not root, has no capabilities, and cannot change the system', async () => {
      const command =
        'id -u; grep -E "^(CapEff|NoNewPrivs)" /proc/self/status | cut -f2; touch /usr/x /x 2>&1 | grep -c Read-only';
      expect(await bot.sh(command)).toBe('1000\n0000000000000000\n1\n2');
    });

    test("there are no files of the host's, or of another bot's", async () => {
      const other = await newBot();
      await other.sh('echo private | tee ~/other-bots-file /tmp/other-bots-file >other-bots-file');
      const hostPaths = [otter.scratch, otter.home, bot.at('.'), import.meta.filename];
      expect(await bot.sh(`ls -d ${hostPaths.join(' ')} 2>&1 | grep -c "No such file"`)).toBe('4');
      const search =
        'find / \\( -path /proc -o -path /usr -o -path /sys -o -path /lib \\) -prune -o -name other-bots-file -print 2>/dev/null | wc -l';
      expect([await bot.sh(search), await other.sh(search)]).toEqual(['0', '3']);
    });

    test('no process has a secret in its environment', async () => {
      await otter.client.putSecret({ id: bot.id, name: 'PORTAL', body: { value: 'correct-horse-battery' } });
      // Through a file, since a result's text would be redacted.
      await bot.sh(
        'cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline >seen 2>/dev/null; echo "{{secret:PORTAL}}" >>seen',
      );
      expect(bot.read('seen')).toContain('HOME=/home/bot');
      for (const secret of [
        otter.token,
        otter.env.OTTERBOT_DB_KEY,
        otter.env.OPENAI_API_KEY,
        'correct-horse',
      ]) {
        expect(bot.read('seen')).not.toContain(secret);
      }
    });

    test("the server's API and an unlisted loopback server are out of reach, and a listed one is not", async () => {
      using unlisted = await listen((_, response) => response.end('unlisted'));
      using listed = await listen((request, response) => request.pipe(response));
      const api = new URL(otter.url).port;
      const { sh } = await newBot({
        network: { allow: [listed.host, `host.internal:${api}`], shell: 'public' },
      });
      expect(await sh(`curl -s -d hello http://${listed.host}/`)).toBe('hello');
      expect(await sh(`curl -s --proxytunnel -d tunnelled http://${listed.host}/`)).toBe('tunnelled');
      for (const port of [api, unlisted.port]) {
        const tries = [
          `http://host.internal:${port}/api/health`,
          `--noproxy '' http://127.0.0.1:${port}/api/health`,
          `--noproxy '*' http://127.0.0.1:${port}/api/health`,
        ].map((rest) => `curl -s -o /dev/null -w '%{http_code} ' ${rest};`);
        expect(await sh(`${tries.join('')} true`)).toMatch(/out of reach.*\n403 403 000$/s);
      }
      expect(unlisted.connections).toBe(0);
      // A pod keeps its interface, behind a policy.
      expect(await sh("tail -n +3 /proc/net/dev | grep -vE '^ *(lo|tunl0|sit0|ip6tnl0):' | wc -l")).toBe(
        driver === 'kubernetes' ? '1' : '0',
      );
    });
  });

  test('the proxy passes replies whole, short or long, and keeps its connection between them', async () => {
    const long = randomBytes(3_000_000);
    using site = await listen(({ url }, response) => response.end(url === '/long' ? long : 'short'));
    const { sh, at } = await newBot({ network: { allow: [site.host] } });
    const thrice = `http://${site.host}/[1-3]`;
    expect(await sh(`curl -sS -m 20 -w ' %{num_connects} ' '${thrice}'`)).toBe('short 1 short 0 short 0');
    for (const way of ['--proxytunnel', '--http1.0', '--http1.1']) {
      await sh(`rm -f long; curl -sS -m 20 ${way} -H 'Connection: close' -o long http://${site.host}/long`);
      expect(readFileSync(at('long')).equals(long)).toBe(true);
    }
  });

  describe('the mirror', () => {
    test('lets one step write a script, run it and read its result', async () => {
      const calls = [
        { name: 'write_file', args: { path: 'sum/add.sh', content: 'echo $((40 + 2)) >sum/answer.txt' } },
        { name: 'shell', args: { command: 'sh sum/add.sh' } },
        { name: 'read_file', args: { path: 'sum/answer.txt' } },
      ];
      const messages = await otter.messages(await otter.ask(bot, JSON.stringify(calls)));
      const [, ran, read] = messages.filter((message) => message.role === 'tool');
      expect(ran).toMatchObject({ outcome: 'ok', details: { files: ['sum/answer.txt'] } });
      expect(read.text).toContain('42');
    });

    test('carries bytes, odd names, empty folders and the right to run', async () => {
      bot.put('~/ü -rf "x"\n.sh', '#!/bin/sh\necho ran');
      chmodSync(bot.at('~/ü -rf "x"\n.sh'), 0o755);
      const command = String.raw`./~/*.sh; mkdir -p empty/inner; printf '\0\377\r\n' >bytes; touch tool; chmod +x tool`;
      expect(await bot.sh(command)).toMatch(/\nran$/);
      expect([...readFileSync(bot.at('bytes'))]).toEqual([0, 255, 13, 10]);
      expect([statSync(bot.at('tool')).mode & 0o100, readdirSync(bot.at('empty'))]).toEqual([
        0o100,
        ['inner'],
      ]);
    });

    test('carries large files in whole, and names one that is over the limit', async () => {
      const { at, put, sh } = await newBot();
      const contents = { a: randomBytes(9_000_001), b: Buffer.from('small'), c: randomBytes(5_000_000) };
      for (const [name, bytes] of Object.entries(contents)) put(name, bytes);
      chmodSync(at('c'), 0o755);
      put('huge');
      truncateSync(at('huge'), 257 * 2 ** 20);
      const text = await sh('test -x c && sha1sum *');
      expect(text.match(/^\w{40} {2}.*/gm)).toEqual(
        Object.entries(contents).map(([name, bytes]) => `${hash('sha1', bytes)}  ${name}`),
      );
      expect(text).toContain('Not copied in: huge is too large: 257 MiB, and the limit is 256 MiB');
      expect(text).not.toContain('Saved');
    });

    test('leaves what .gitignore names where it is, and never writes .git back', async () => {
      const { put, sh, read } = await newBot();
      put('.gitignore', '\uFEFF.env\r\nbuild/\r\n');
      put('.env', 'KEY=1');
      put('.git/HEAD', 'ref: refs/heads/main');
      const made =
        'mkdir -p build node_modules dist .git/hooks; touch build/a node_modules/b dist/c .git/hooks/pre-commit';
      expect(await sh(`ls -A; cat .git/HEAD; ${made}`)).toBe(
        'Saved: dist/c\n.git\n.gitignore\nref: refs/heads/main',
      );
      await sh('echo dist >>.gitignore; echo KEY=2 >.env');
      expect(await sh('ls build dist | xargs')).toBe('build: a dist: c');
      expect(['.env', 'dist/c', 'build/a', 'node_modules/b', '.git/hooks/pre-commit'].map(read)).toEqual([
        ...['KEY=1', '', undefined, undefined, undefined],
      ]);
    });

    test('deletes nothing that is only out of sight, or that has come to be ignored', async () => {
      const { id, put, sh, read } = await newBot();
      for (const path of ['closed/a', 'out/b']) put(path, 'kept');
      await sh('chmod 0 closed; echo out >.gitignore');
      await sh('chmod 755 closed; rm -r out');
      await otter.client.sleepComputer({ id });
      expect([await sh('ls'), read('closed/a'), read('out/b')]).toEqual(['closed', 'kept', 'kept']);
    });

    test('takes back no link, nothing through one, and no file that the host would run', async () => {
      const { put, sh, at } = await newBot();
      const outside = join(otter.scratch, 'outside');
      mkdirSync(outside, { mode: 0o777 });
      chmodSync(outside, 0o777);
      writeFileSync(join(outside, 'secret'), 'secret');
      symlinkSync(outside, at('door'));
      put('real/a', 'inside');
      symlinkSync('real/a', at('alias'));
      const text = await sh(
        `cat alias; ls; ln -s ${outside} out; mkdir door .ssh; echo x | tee door/planted .ssh/authorized_keys >.envrc`,
      );
      expect(text).toMatch(/\ninsidealias\nreal$/);
      for (const note of ['out is a link', 'door/planted is outside', 'protected place', 'may run .envrc']) {
        expect(text).toContain(note);
      }
      expect([readdirSync(outside), readdirSync(at('.')).sort()]).toEqual([
        ['secret'],
        ['alias', 'door', 'real'],
      ]);
      expect(lstatSync(at('door')).isSymbolicLink()).toBe(true);
    });

    test('reports a conflict, and loses neither version', async () => {
      bot.put('plan.md', 'first');
      using gate = await listen((_, response) => {
        bot.put('plan.md', "the owner's");
        response.end();
      });
      await otter.client.updateAgent({ id: bot.id, body: { network: { allow: [gate.host] } } });
      const text = await bot.sh(`curl -s ${gate.host}; printf "the bot's" >plan.md`);
      expect(text).toContain('plan.md was changed in the working folder too');
      expect(bot.read('plan.md')).toBe("the owner's");
      expect(await bot.sh('cat plan.md; echo; cat ~/not-saved/plan.md')).toBe("the owner's\nthe bot's");
    });

    test('agrees with the working folder after any changes on either side, and after sleep', async () => {
      const { id, put, sh, at } = await newBot();
      const step = fc.record({
        side: fc.constantFrom('host', 'guest', 'guest', 'guest after sleep'),
        path: fc.constantFrom('a', 'a/b', 'a/b/c', 'd', 'd/e'),
        content: fc.option(fc.stringMatching(/^[a-z]{3}$/), { freq: 3 }),
      });
      let expected: Record<string, string> = {};
      let naps = 2;
      for (const { side, path, content } of await fc.sample(step, { seed: 4, numRuns: 30 })) {
        const isInTheWay = (other: string) =>
          `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`);
        const doomed = [path, ...Object.keys(expected).filter(isInTheWay)].sort();
        expected = Object.fromEntries(Object.entries(expected).filter(([other]) => !isInTheWay(other)));
        if (content) expected[path] = content;
        if (side === 'guest after sleep' && naps-- > 0) await otter.client.sleepComputer({ id });
        if (side === 'host') {
          for (const each of doomed) rmSync(at(each), { recursive: true, force: true });
          if (content) put(path, content);
        } else {
          await sh(
            `rm -rf ${doomed.join(' ')}; ${content ? `mkdir -p $(dirname ${path}); printf ${content} >${path}` : ''}`,
          );
        }
        const lines = Object.entries(expected)
          .map(([name, text]) => `${name}:${text}`)
          .sort();
        const onHost = (readdirSync(at('.'), { recursive: true }) as string[])
          .filter((name) => statSync(at(name)).isFile())
          .map((name) => `${name}:${readFileSync(at(name))}`);
        expect(onHost.sort()).toEqual(lines);
        expect(await sh('grep -r . | LC_ALL=C sort')).toBe(lines.join('\n') || '(no output)');
      }
    });

    test("does not take what a power cut did to its files for a command's doing", async () => {
      const { put, sh, shell, read } = await newBot();
      put('emptied', 'one');
      put('lost', 'two');
      const earlierBoot =
        'sed -i 1s/^/earlier/ ~/.mirrors/work/*; head -c 99 /dev/zero | tee -a ~/.mirrors/work/*';
      await shell(`: >emptied; rm lost; ${earlierBoot}; kill -9 ${DAEMON}; sleep 600`);
      expect([await sh('cat emptied lost'), read('emptied'), read('lost')]).toEqual(['onetwo', 'one', 'two']);
    });
  });

  describe('its life', () => {
    test('keeps the home through sleep, and loses it to a reset, which spares the working folder', async () => {
      const { id, sh, status, read } = await newBot();
      await sh('echo home >~/kept; echo work >work.txt');
      await otter.client.sleepComputer({ id });
      expect(await status()).toEqual({ state: 'asleep' });
      expect(await sh('cat ~/kept')).toBe('home');
      await otter.client.resetComputer({ id });
      expect(await sh('ls ~; cat work.txt')).toBe('work\nwork');
      expect(read('work.txt')).toBe('work\n');
    });

    test('ends with the bot, whose namesake starts afresh', async () => {
      const { command, count } = sleeper();
      await (await botOn(otter, { id: 'namesake' })).sh(`touch ~/old; ${command} &`);
      const before = /namesake-\w+/.exec(await homes())?.[0];
      await otter.client.deleteAgent({ id: 'namesake' });
      expect([count(), before]).toEqual([0, expect.any(String)]);
      await expect.poll(homes).not.toContain(before);
      expect(await (await newBot({ id: 'namesake' })).sh('ls ~')).toBe('work');
    });

    test('leaves no process after kill -9, and does not run the command again', async () => {
      const { command, count } = sleeper();
      const { runId } = await bot.start(`echo once >>~/count; ${command}`);
      await until(() => count() === 1);
      await otter.kill();
      await expect.poll(count).toBe(0);
      await start();
      expect(await otter.messages(await otter.ended(runId))).toContainEqual(
        expect.objectContaining({ outcome: 'unknown' }),
      );
      expect(await bot.sh('cat ~/count')).toBe('once');
    });

    test('locks the bot out from Take over to Hand back, even across a restart', async () => {
      const { command, count } = sleeper();
      const running = bot.shell(command);
      await until(() => count() === 1);
      await otter.client.updateComputer({ id: bot.id, body: { takenOver: true } });
      expect([(await running).text, count()]).toEqual([expect.stringContaining('has taken over'), 0]);
      await otter.kill();
      await start();
      expect(await otter.client.getComputer({ id: bot.id })).toMatchObject({ takenOver: true });
      expect((await bot.shell('touch sneaked')).text).toContain('has taken over');
      await otter.client.updateComputer({ id: bot.id, body: { takenOver: false } });
      expect([await bot.sh('echo back'), existsSync(bot.at('sneaked'))]).toEqual(['back', false]);
    });
  });
});
