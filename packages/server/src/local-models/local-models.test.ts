import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Otterbot, startHub, tinyModel, until } from '@otterbot/testkit';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { Home } from '../storage/home.ts';
import { engineFolder, installEngine } from './install-engine.ts';
import lock from './pins/package-lock.json' with { type: 'json' };

const MODEL = tinyModel('Splash');
let hub: Awaited<ReturnType<typeof startHub>>;
let otter: Otterbot;
let folder: string;

// The real node-llama-cpp, installed once into the user's cache.
beforeAll(async () => {
  const engine = engineFolder(new Home(process.env).cache);
  await installEngine(engine, process.env);
  hub = await startHub(MODEL);
  otter = await Otterbot.start({ env: hub.env });
  const cache = join(otter.env.HOME, '.cache/otterbot');
  folder = join(cache, 'models');
  mkdirSync(cache, { recursive: true });
  symlinkSync(engine, engineFolder(cache));
}, 600_000);
beforeEach(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  hub.starts.length = 0;
});
afterAll(async () => {
  await otter.close();
  hub[Symbol.dispose]();
});

const download = (...args) => otter.cli(['models', 'download', ...args]);
const tiny = async () => (await otter.client.listLocalModels()).items[0];
const engines = () =>
  (
    spawnSync('pgrep', ['-f', `llama.worker.*${folder}`], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? []
  ).map(Number);

/** With no tools, since each byte of their listing would be a token. */
async function botOn(name, file?) {
  if (file) writeFileSync(join(folder, `${name}.gguf`), file);
  const { id } = await otter.addAgent({ models: { chat: `downloaded/${name}` } });
  const disabledTools = (await otter.client.listTools({ query: {} })).items.map((tool) => tool.name);
  return otter.client.updateAgent({ id, body: { disabledTools } });
}

test('the model that fits is downloaded, answers for nothing, and is removed with its process', async () => {
  expect((await otter.cli(['models'])).stdout).toMatch(/^tiny.*best fit\nvast.*too large\n$/);
  expect(await download()).toMatchObject({ code: 0, stdout: expect.stringContaining('downloaded/tiny') });
  const bot = await botOn('tiny');
  expect(await otter.cli(['run', 'Hi', '--agent', bot.id])).toMatchObject({ code: 0, stdout: 'Splash\n' });
  const { items } = await otter.client.getUsage({ query: {} });
  expect(items).toMatchObject([{ dollars: 0, outputTokens: 1 }]);
  expect(engines()).toHaveLength(1);

  await otter.cli(['models', 'remove', 'tiny']);
  expect([engines(), readdirSync(folder)]).toEqual([[], []]);
  expect((await otter.ask(bot, 'Hi')).error).toContain('otterbot models download');
});

test("the engine's packages are locked by hash, and to no one registry", () => {
  const { '': _root, ...packages } = lock.packages;
  expect(Object.values(packages).filter(({ integrity, resolved }) => resolved || !integrity)).toEqual([]);
  expect(engineFolder('')).toContain(packages['node_modules/node-llama-cpp'].version);
});

test('a download that broke off goes on from there, and a wrong file is never kept', async () => {
  hub.fault = 'corrupt';
  expect(await download()).toMatchObject({ code: 1, stderr: expect.stringContaining('not the file') });
  expect(readdirSync(folder)).toEqual([]);
  hub.fault = 'drop';
  expect(await download()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be fetched'),
  });
  expect((await download()).code).toBe(0);
  expect(hub.starts).toEqual([0, 0, MODEL.length / 2]);
});

test('a download shows its progress and can be cancelled, and one with no room is not begun', async () => {
  hub.fault = 'stall';
  await otter.client.downloadLocalModel({ id: 'tiny' });
  await until(async () => (await tiny()).doneBytes === MODEL.length / 2);
  await otter.client.deleteLocalModel({ id: 'tiny' });
  expect(await tiny()).toMatchObject({ state: 'absent' });
  expect((await tiny()).problem).toBeUndefined();
  expect(readdirSync(folder)).toEqual([]);
  expect((await download('vast')).stderr).toMatch(/Vast needs .* GB, and .* free/);
  expect((await download('../tiny')).stderr).toContain('Use one of: tiny, vast');
  expect(hub.starts).toHaveLength(1);
});

test('a file that is no model, or whose window is too small, fails the run with the reason', async () => {
  expect((await otter.ask(await botOn('junk', 'Not a model'), 'Hi')).error).toMatch(/could not be run.*GGUF/);
  expect((await otter.ask(await botOn('narrow', tinyModel('No', 256)), 'Hi')).error).toContain(
    'has room for',
  );
});

test('a killed engine is started again, and a killed server leaves none behind', async () => {
  const bot = await botOn('own', MODEL);
  await otter.ask(bot, 'Hi');
  process.kill(engines()[0], 'SIGKILL');
  await until(() => engines().length === 0);
  expect(await otter.ask(bot, 'Hi')).toMatchObject({ output: 'Splash' });
  await otter.kill();
  await until(() => engines().length === 0);
  await otter.start();
});

test('an Ollama that answers fetches the model instead, and becomes a provider', async () => {
  const models = [];
  let ending = { error: 'pull model manifest: file does not exist' };
  const ollama = createServer(async (request, response) => {
    if (request.url !== '/api/pull') return response.end(JSON.stringify({ models }));
    const { model } = JSON.parse(await text(request));
    if (!ending.error) models.push({ name: model });
    const lines = [{ status: 'pulling manifest' }, { status: 'pulling a', digest: 'a', total: 9 }, ending];
    response.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  });
  await once(ollama.listen(0, '127.0.0.1'), 'listening');
  await using _ = ollama;
  const OLLAMA_HOST = `127.0.0.1:${ollama.address().port}`;
  await using other = await Otterbot.start({ env: { ...hub.env, OLLAMA_HOST } });
  expect((await other.cli(['models', 'download'])).stderr).toContain('tiny:1M: pull model manifest');
  ending = { status: 'success' };
  expect((await other.cli(['models', 'download'])).stdout).toContain('--model ollama/tiny:1M');
  expect((await other.client.listProviders()).items).toContainEqual(
    expect.objectContaining({ name: 'ollama', baseUrl: `http://${OLLAMA_HOST}/v1` }),
  );
  expect(hub.starts).toEqual([]);
});
