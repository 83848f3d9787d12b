import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { EFFECTS } from '@otterbot/shared';
import { call, Otterbot } from '@otterbot/testkit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { judge } from './policy.ts';

let otter: Otterbot;
const hits = [];
const site = createServer((request, response) => {
  hits.push(`${request.method} ${request.url}`);
  response.setHeader('content-type', 'text/plain').end(`You sent ${request.headers.authorization}`);
});
let host: string;

beforeAll(async () => {
  otter = await Otterbot.start({ env: { ANTHROPIC_API_KEY: 'sk-ant-from-the-environment', EDITOR: 'ed' } });
  await new Promise((listening) => site.listen(0, '127.0.0.1', listening));
  host = `host.internal:${site.address().port}`;
});
afterAll(async () => {
  site.closeAllConnections();
  site.close();
  await otter.close();
});

const use = (bot, name, body) => otter.client.callTool({ id: bot.id, name, body });

test('a refusal holds over any rule, and doubt is never allowed unasked', async () => {
  const kind = fc.constantFrom(...Object.keys(EFFECTS));
  const verdict = fc.constantFrom('allow', 'ask', 'refuse', undefined);
  await fc.assert(
    fc.property(kind, verdict, fc.boolean(), fc.boolean(), (kind, set, inDoubt, hasRule) => {
      const got = judge({ kind, target: 't' }, { [kind]: set }, { inDoubt, hasRule: () => hasRule });
      expect(got === 'refuse').toBe((set ?? EFFECTS[kind].byDefault) === 'refuse');
      if (inDoubt || (kind === 'host' && set !== 'allow')) expect(got).not.toBe('allow');
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a call through the API runs at once, is refused, or raises a card', async () => {
  const bot = await otter.addAgent({ policy: { 'web-read': 'refuse' }, disabledTools: ['list_files'] });
  expect(await use(bot, 'write_file', { path: 'a.txt', content: 'A' })).toMatchObject({ ok: true });
  expect(await use(bot, 'read_file', { path: 'a.txt' })).toMatchObject({ ok: true, text: 'A' });
  expect(await use(bot, 'read_file', { path: '../../data/key.json' })).toMatchObject({ ok: false });
  expect(await use(bot, 'list_files', {})).toMatchObject({ ok: false });
  expect(await use(bot, 'web_fetch', { url: 'https://example.invalid/' })).toMatchObject({
    ok: false,
    text: expect.stringContaining('Refused'),
  });
  await expect(use(bot, 'nope', {})).rejects.toMatchObject({ status: 404 });

  const { approvalId, runId } = await use(bot, 'host_shell', { command: 'touch made; echo ran' });
  expect(existsSync(join(bot.workingFolder, 'made'))).toBe(false);
  await expect(
    otter.client.decideApproval({ id: approvalId, body: { decision: 'commit', always: true } }),
  ).rejects.toMatchObject({ status: 400 });
  await otter.decide({ id: approvalId }, 'commit');
  expect(await otter.ended(runId)).toMatchObject({
    status: 'succeeded',
    output: expect.stringContaining('ran'),
  });
  expect(await use(bot, 'host_shell', { command: 'touch made; echo ran' })).toHaveProperty('approvalId');
  expect((await otter.client.listConversations({ id: bot.id })).items).toEqual([]);
});

test('a Commit does not cover a target that changed while the card waited', async () => {
  const bot = await otter.addAgent();
  const hook = join(bot.workingFolder, '.git/hooks/pre-commit');
  mkdirSync(join(hook, '..'), { recursive: true });
  writeFileSync(hook, 'as shown');
  const { approvalId, runId } = await use(bot, 'write_file', {
    path: '.git/hooks/pre-commit',
    content: 'new',
  });
  writeFileSync(hook, 'edited since');
  await otter.decide({ id: approvalId }, 'commit');
  expect((await otter.ended(runId)).error).toContain('has changed since');
  expect(readFileSync(hook, 'utf8')).toBe('edited since');
});

test('a Commit does not cover what the policy has since come to refuse', async () => {
  const bot = await otter.addAgent();
  const { approvalId, runId } = await use(bot, 'host_shell', { command: 'touch made' });
  await otter.client.updateAgent({ id: bot.id, body: { policy: { host: 'refuse' } } });
  await otter.decide({ id: approvalId }, 'commit');
  expect((await otter.ended(runId)).error).toContain('Refused');
});

test('"Always allow" covers one bot at one site, until it is revoked', async () => {
  const network = { allow: [host, host.replace('host.internal', '127.0.0.1')] };
  const [bot, other] = [await otter.addAgent({ network }), await otter.addAgent({ network })];
  const post = (agent, to = host) =>
    use(agent, 'web_fetch', { url: `http://${to}/orders`, method: 'POST', body: '1' });
  hits.length = 0;
  const { approvalId, runId } = await post(bot);
  await otter.client.decideApproval({ id: approvalId, body: { decision: 'commit', always: true } });
  await otter.ended(runId);

  expect(await post(bot)).toMatchObject({ ok: true });
  expect(await post(other)).toHaveProperty('approvalId');
  expect(await post(bot, network.allow[1])).toHaveProperty('approvalId');
  const [rule] = (await otter.client.listRules()).items;
  await otter.client.revokeRule({ id: rule.id });
  expect(await post(bot)).toHaveProperty('approvalId');
  expect(hits).toEqual(['POST /orders', 'POST /orders']);
});

test('no secret reaches the model, a reply or the log, though a site echoes it and a command looks for it', async () => {
  const value = 'p@ss "word"/with+signs';
  const bot = await otter.addAgent({ network: { allow: [host] }, policy: { host: 'allow' } });
  await otter.client.putSecret({ id: bot.id, name: 'SITE', body: { value, origins: [`http://${host}`] } });
  writeFileSync(
    join(bot.workingFolder, '.env'),
    `A=${value}\nB=${btoa(`user:${value}`)}\nC=sk-ant-from-the-environment`,
  );
  otter.model.requests.length = 0;
  otter.model.play([
    call('web_fetch', { url: `http://${host}/`, headers: { authorization: '{{secret:SITE}}' } }),
    call('host_shell', { command: 'env | rev | rev; env | rev' }),
    call('read_file', { path: '.env' }),
    'Done',
  ]);

  const run = await otter.ask(bot, `The password is ${value}`);

  const [, fetched, environment] = otter.model.requests.map(({ last }) => last.text);
  expect(fetched).toContain('You sent {{secret:SITE}}');
  expect(environment).toContain('EDITOR=ed');
  const everything = JSON.stringify([
    otter.model.requests.map(({ messages }) => messages),
    await otter.messages(run),
    await otter.client.listAudit(),
    await otter.client.listSecrets({ id: bot.id }),
    await otter.client.exportAgent({ id: bot.id }),
    otter.log,
  ]);
  for (const secret of [
    'with+signs',
    btoa(`user:${value}`),
    'from-the-environment',
    otter.token,
    otter.env.OTTERBOT_DB_KEY,
  ]) {
    expect(everything).not.toContain(secret);
    expect(everything).not.toContain([...secret].reverse().join(''));
  }
});
