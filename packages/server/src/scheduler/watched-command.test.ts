import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, ENGINE_START_MS, type Engine, Otterbot, startEngine, until } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let engine: Engine;
let otter: Otterbot;
beforeAll(async () => {
  engine = await startEngine();
  otter = await Otterbot.start({ env: engine.env, script: () => 'Seen.' });
}, ENGINE_START_MS);
afterAll(async () => {
  await otter.close();
  await engine[Symbol.asyncDispose]();
});

test("a watched command runs on the bot's computer, and wakes the bot when its output changes", async () => {
  const { id: agentId, workingFolder } = await otter.addAgent();
  const [stock, hostFile] = [join(workingFolder, 'stock.txt'), join(otter.scratch, 'host.txt')];
  writeFileSync(hostFile, 'On the host\n');
  await otter.client.callTool({
    id: agentId,
    name: 'write_file',
    body: { path: 'stock.txt', content: 'reeds 3\n' },
  });
  const trigger = { kind: 'command', command: `cat stock.txt ${hostFile}` } as const;
  const { id } = await otter.client.createRoutine({
    body: { agentId, prompt: 'Restock', schedule: 'every second', trigger },
  });
  writeFileSync(stock, 'reeds 0\n');
  const { last } = await until(() => otter.model.requests[0]);
  expect(last.text).toMatch(/-reeds 3\n\+reeds 0/);
  expect(last.text).toContain('No such file');
  expect(last.text).not.toContain('On the host');
  await otter.client.deleteAgent({ id: agentId });
  await expect(otter.client.getRoutine({ id })).rejects.toMatchObject({ status: 404 });
}, 180_000);

test('a rehearsal lists the site that a command needs, and goes on to it once that is allowed', async () => {
  const { id: agentId } = await otter.addAgent();
  const { id } = await otter.client.createRoutine({
    body: { agentId, prompt: 'Fetch', schedule: 'in 30 days' },
  });
  async function rehearse() {
    // The command only names the site.
    otter.model.play([call('shell', { command: 'echo ran', sites: ['shop.example'] }), 'Done.']);
    const { id: firingId, runId } = await otter.client.runRoutine({ id, body: { rehearse: true } });
    await otter.ended(runId);
    return otter.client.getFiring({ id, firingId });
  }
  const { id: firingId, captured } = await rehearse();
  expect(captured).toMatchObject([{ standing: { effect: 'shell-site', target: 'shop.example' } }]);
  await otter.client.allowCaptured({ id, firingId, body: { callIds: [captured[0].callId] } });
  expect((await rehearse()).captured).toEqual([]);
  expect(otter.model.requests.at(-1).results).toEqual(['Exit code 0\nran']);
  await otter.client.deleteAgent({ id: agentId });
}, 180_000);
