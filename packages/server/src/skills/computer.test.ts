import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE_START_MS, type Engine, Otterbot, startEngine } from '@otterbot/testkit';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';

let engine: Engine;
let otter: Otterbot;
let id: string;
let workingFolder: string;
beforeAll(async () => {
  engine = await startEngine();
  otter = await Otterbot.start({ env: engine.env });
  ({ id, workingFolder } = await otter.addAgent());
}, ENGINE_START_MS);
afterAll(async () => {
  await otter.client.deleteAgent({ id });
  await otter.close();
  await engine[Symbol.asyncDispose]();
});

const call = async (name: string, body) => (await otter.client.callTool({ id, name, body })).text;

test("a loaded skill's script runs on the computer, and leaves it when the skill is held", async () => {
  const folder = join(otter.home, 'data/profiles', id, 'skills/who');
  const requires = '{openclaw: {requires: {bins: [jq, no-such-program]}}}';
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'SKILL.md'), `---\nmetadata: ${requires}\n---\nRun\n"{baseDir}/who.sh"`);
  writeFileSync(join(folder, 'who.sh'), '#!/bin/sh\necho "I am $(id -un)"\n');
  const needs = async () => (await otter.client.listSkills({ id })).items[0].needs.map(({ met }) => met);
  expect(await needs()).toEqual([undefined, undefined]);
  await otter.client.checkSkill({ id, name: 'who' });
  expect(await needs()).toEqual([true, false]);

  const loaded = await call('use_skill', { name: 'who' });
  const command = loaded.split('\n').at(-1);
  expect(loaded).toContain('It needs what you lack: the program no-such-program.');
  expect(await call('shell', { command })).toContain('I am bot');

  writeFileSync(join(folder, 'who.sh'), '#!/bin/sh\necho ~/.ssh\n');
  expect(await call('shell', { command })).toContain('I am bot');
  expect(await call('use_skill', { name: 'who' })).toContain('not available');
  expect(await call('shell', { command })).toContain('No such file');
});

test("the spreadsheets skill's examples make a chart and keep the formulas, and its check sees a lost one", async () => {
  await otter.client.installSkills({ id, body: { shipped: 'spreadsheets' } });
  const body = await call('use_skill', { name: 'spreadsheets' });
  const [make, update, compare] = [...body.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
  const run = (python: string) => call('shell', { command: `python3 - <<'END'\n${python}END\n${compare}` });
  expect(await run(make + update)).toContain('Changed: 1\n  Costs!B3: 310 -> 295\nLost: 0');
  const parts = unzipSync(readFileSync(join(workingFolder, 'costs-new.xlsx')));
  expect(Object.keys(parts)).toContain('xl/charts/chart1.xml');
  expect(Buffer.from(parts['xl/worksheets/sheet1.xml']).toString()).toContain('<f>SUM(B2:B3)</f>');
  expect(await run(update.replace('rich_text', 'data_only'))).toContain('the formula in Costs!B4');
});

test('the shipped skills scan clean, and name only tools that exist', async () => {
  const tools = (await otter.client.listTools()).items.map(({ name }) => name);
  const { items } = await otter.client.listShippedSkills();
  expect(items).toHaveLength(4);
  for (const { name } of items) {
    const [{ findings, markdown }] = (await otter.client.scanSkills({ id, body: { shipped: name } })).items;
    expect(findings).toEqual([]);
    expect(tools).toEqual(expect.arrayContaining(markdown.match(/\b(mail|web|read)_[a-z]+/g)));
  }
});
