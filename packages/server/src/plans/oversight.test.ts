// What the owner sees of a plan, and what their controls and limits hold to.
import { isActive } from '@otterbot/shared';
import { call, Otterbot, until } from '@otterbot/testkit';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
  await otter.addAgent({ id: 'ada' });
});
beforeEach(() => {
  otter.model.requests.length = 0;
});
afterAll(() => otter.close());

const grouped = (groups, agentId = 'ada') =>
  groups.map((ids) => ({ tasks: ids.map((id) => ({ id, agentId, prompt: `Do <${id}>` })) }));
const start = (groups, more = {}) => otter.client.createPlan({ body: { goal: 'The goal', groups, ...more } });
const taskOf = ({ messages }) => /Do <(.+?)>/.exec(messages[0].text)?.[1];
const statuses = ({ tasks }) => tasks.map(({ status }) => status);
const planWhere = ({ id }, holds) =>
  until(() => otter.client.getPlan({ id }).then((plan) => holds(plan) && plan), String(holds));
const ended = (plan) => planWhere(plan, ({ status }) => !isActive(status));
const never = new Promise(() => {});
const play = (first) =>
  otter.model.play(
    (request) => (request.results.length === 0 && first[taskOf(request)]?.()) || request.results[0] || 'Done',
  );
const planOf = (rootRunId) =>
  until(async () => (await otter.client.listPlans({ query: { rootRunId } })).items[0]);

test("a subagent's cards, steps and files are its task's, and so is its place in the limit", async () => {
  const go = Promise.withResolvers();
  const calls = [
    { name: 'write_file', args: { path: 'sub.txt', content: 'x' } },
    { name: 'host_shell', args: { command: 'true' } },
  ];
  play({ a: () => call('subagent', { goal: 'Do <sub>' }), sub: () => go.promise });
  const made = await start(grouped([['a', 'b'], ['c']]), { concurrency: 1 });
  const working = await planWhere(made, ({ tasks }) => /subagent/.test(tasks[0].reason));
  expect([working.status, ...statuses(working)]).toEqual(['running', 'running', 'queued', 'queued']);
  const active = (query) => otter.client.listRuns({ query: { status: 'active', ...query } });
  expect((await active({ rootRunId: made.id })).items).toHaveLength(2);
  expect((await active({ independent: 'true' })).items).toEqual([]);

  go.resolve({ calls });
  const [held] = (await planWhere(made, ({ tasks }) => tasks[0].status === 'waiting')).tasks;
  const { items } = await otter.client.listApprovals({ query: { rootRunId: made.id } });
  expect(held.cards).toMatchObject([{ id: items[0].id }]);
  await otter.decide(items[0], 'cancel');
  const plan = await ended(made);
  expect(statuses(plan)).toEqual(['failed', 'succeeded', 'blocked']);
  expect(plan.tasks[0].usage.steps).toBe(4);
  expect((await otter.client.getTaskContent({ id: made.id, taskId: 'a' })).files).toEqual(['sub.txt']);
});

test('at a cap, no more tasks are begun than the plan allows at once', async () => {
  const poor = await otter.addAgent({ limits: { tokensPerRun: 10 } });
  play({});
  const made = await start(grouped([['a', 'b', 'c', 'd']], poor.id), { concurrency: 2 });
  const held = await planWhere(made, ({ status }) => status === 'waiting');
  expect(statuses(held)).toEqual(['waiting', 'waiting', 'queued', 'queued']);
  await otter.client.stopPlan(made);
});

test('a stopped plan stays stopped through a skip and an edit, and the skip outlives the edit', async () => {
  play({ a: () => never });
  const made = await start(grouped([['a'], ['b']]));
  await until(() => otter.model.requests.length === 1);
  await otter.client.stopPlan(made);
  expect((await otter.client.skipTask({ id: made.id, taskId: 'a' })).status).toBe('stopped');
  const groups = grouped([['a'], ['b', 'c']]);
  const edited = await otter.client.revisePlan({ id: made.id, body: { groups } });
  expect(statuses(edited)).toEqual(['skipped', 'stopped', 'stopped']);
  await otter.client.resumePlan(made);
  expect(statuses(await ended(made))).toEqual(['skipped', 'succeeded', 'succeeded']);
});

test('a resumed task is not done by a file that another wrote before the stop, and each attempt is in its cost', async () => {
  play({ idle: () => never, busy: () => call('write_file', { path: 'early.md', content: 'A' }) });
  const groups = grouped([['idle', 'busy']]);
  groups[0].tasks[0].expect = { files: ['early.md'] };
  const made = await start(groups);
  await planWhere(made, ({ tasks }) => tasks[1].status === 'succeeded');
  await otter.client.stopPlan(made);
  play({});
  await otter.client.resumePlan(made);
  const [resumed] = (await ended(made)).tasks;
  expect(resumed.reason).toBe('It was to write early.md, which "busy" wrote instead.');
  await otter.client.retryTask({ id: made.id, taskId: 'idle', body: {} });
  expect((await ended(made)).tasks[0].usage.steps).toBe(resumed.usage.steps + 1);
});

test('a lead cannot restart the plan that the owner has just stopped', async () => {
  otter.model.play((request) => {
    const [result = ''] = request.results;
    if (taskOf(request)) return never;
    if (result.includes('Report how')) return result;
    return call('plan', { goal: 'Ship', planId: /plan_\w+/.exec(result)?.[0], groups: grouped([['a']]) });
  });
  const { runId } = await otter.send({ id: 'ada' }, 'Ship it');
  const made = await planOf(runId);
  await otter.client.stopPlan(made);
  expect((await otter.ended(runId)).output).toContain('The owner stopped this plan');
  expect((await otter.client.getPlan(made)).status).toBe('stopped');
});

test("deleting a lead's conversation stops its plan and the tasks under way", async () => {
  play({ lead: () => call('plan', { goal: 'Ship', groups: grouped([['a'], ['b']]) }), a: () => never });
  const { runId, conversationId } = await otter.send({ id: 'ada' }, 'Do <lead>');
  const made = await planOf(runId);
  await until(() => otter.model.requests.length === 2);
  await otter.client.deleteConversation({ id: 'ada', conversationId });
  expect(statuses(await ended(made))).toEqual(['stopped', 'stopped']);
});

test('the notice of an end is taken back when the plan goes on, or is deleted', async () => {
  play({ a: () => call('report_failure', { reason: 'No' }) });
  const made = await ended(await start(grouped([['a']])));
  const tones = async () =>
    (await otter.client.listNotices({})).items.flatMap(({ link, tone }) =>
      link.endsWith(made.id) ? tone : [],
    );
  expect(await tones()).toEqual(['trouble']);
  await otter.client.skipTask({ id: made.id, taskId: 'a' });
  expect(await tones()).toEqual(['news']);
  await otter.client.deletePlan(made);
  expect(await tones()).toEqual([]);
});

test("a bot's goal is held to the same length as the owner's", async () => {
  const body = { goal: 'g'.repeat(10_001), groups: grouped([['a']]) };
  expect(await otter.client.callTool({ id: 'ada', name: 'plan', body })).toMatchObject({
    ok: false,
    text: expect.stringContaining('Bad goal'),
  });
});

test('a secret pasted into a template or an expected command is not given back', async () => {
  const value = 'swordfish-4417-plan';
  await otter.client.putSecret({ id: 'ada', name: 'KEY', body: { value } });
  const tasks = [{ id: 'a', agentId: 'ada', prompt: `Use ${value}`, expect: { command: `check ${value}` } }];
  await otter.client.putPlanTemplate({ name: 'Keyed', body: { goal: 'Check', groups: [{ tasks }] } });
  const replies = [await otter.client.listPlanTemplates(), await start([{ tasks }], { paused: true })];
  expect(JSON.stringify(replies)).not.toContain(value);
});

test('a resumed task goes on from where it was stopped, and a cancelled card still fails its task', async () => {
  const ask = (command) => call('host_shell', { command });
  let isResumed = false;
  otter.model.play((request) => {
    if (!request.messages.some(({ role }) => role === 'tool')) return ask(`echo ${taskOf(request)}`);
    return isResumed ? 'Done' : never;
  });
  const made = await start(grouped([['sent', 'refused']]));
  const { tasks } = await planWhere(made, (plan) => plan.tasks.every(({ cards }) => cards));
  await otter.decide(tasks[0].cards[0], 'commit');
  await otter.decide(tasks[1].cards[0], 'cancel');
  await until(() => otter.model.requests.length === 4);
  expect(statuses(await otter.client.stopPlan(made))).toEqual(['stopped', 'failed']);
  await otter.client.revisePlan({ id: made.id, body: { groups: grouped([['sent']]) } });
  isResumed = true;
  await otter.client.resumePlan(made);
  expect((await ended(made)).tasks).toMatchObject([
    { status: 'succeeded', conversationId: tasks[0].conversationId },
  ]);
});
