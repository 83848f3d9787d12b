import { TransportName } from '@otterbot/shared';
import { call, channelIn, Otterbot, pairChat, startChatService, until } from '@otterbot/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';

const ada = { id: 'ada' };
const whoIs = ({ system }) => /Your id is (\S+)\./.exec(system)[1];

function teamOn(transport) {
  const team = {};
  beforeAll(async () => {
    team.otter = await Otterbot.start({ env: { AGENT_TRANSPORT: transport } });
    for (const id of ['ada', 'bo', 'cy']) await team.otter.addAgent({ id });
    team.discord = await startChatService('discord');
    await pairChat(team.otter, team.discord);
    team.discord.write('!name bus', { where: 'group', mention: true });
    await team.discord.posted('for the bus');
  });
  beforeEach(() => {
    team.otter.model.requests.length = 0;
  });
  afterAll(() => Promise.all([team.otter.close(), team.discord.close()]));
  team.askedOf = (id) => team.otter.model.requests.filter((request) => whoIs(request) === id);
  /** Ada makes the call and repeats its result. The others answer as given. */
  team.play = (first, answer) =>
    team.otter.model.play((request) => {
      if (request.last.role === 'tool') return request.results[0];
      return request.last.text.includes('Begin') ? first : answer(request);
    });
  return team;
}

describe.each(TransportName.options)('the %s transport', (transport) => {
  const team = teamOn(transport);
  const { play, askedOf } = team;

  test('carries a long question and its answer intact', async () => {
    const text = `  \`\`\`@everyone\r\n${'🦦 **long** '.repeat(2000)}end \n`;
    play(call('ask_teammate', { to: 'bo', text }), () => 'Read it all');
    const run = await team.otter.ask(ada, 'Begin');
    expect(run.output).toBe('Read it all');
    expect(askedOf('bo').map(({ last }) => last.text.includes(text.trim()))).toEqual([true]);
    const { items } = await team.otter.client.listBus({ query: { rootRunId: run.id } });
    expect(items.map(({ kind }) => kind)).toEqual(['response', 'request']);
    const posts = team.discord.posts.filter((post) => post.text.includes('→'));
    expect(
      posts.map((post) => [post.text.split(' · ')[0], post.file && String(post.file.data), post.reachesOut]),
    ).toEqual(
      transport === 'local'
        ? []
        : [
            ['**ada → bo**', items[1].text, false],
            ['**bo → ada**', undefined, false],
          ],
    );
  });

  test('gives a broadcast to each teammate once', async () => {
    play(call('ask_teammate', { to: '*', text: 'Lunch' }), () => 'Noted');
    const run = await team.otter.ask(ada, 'Begin');
    const answers = async () =>
      (await team.otter.client.listBus({ query: { rootRunId: run.id, kind: 'response' } })).items;
    await until(async () => (await answers()).length === 2);
    expect([askedOf('bo').length, askedOf('cy').length]).toEqual([1, 1]);
  });

  test("brings back a teammate's failure", async () => {
    play(call('ask_teammate', { to: 'bo', text: 'Try' }), () => ({ status: 400, error: 'No such luck' }));
    expect((await team.otter.ask(ada, 'Begin')).output).toMatch(/did not finish.*No such luck/);
  });

  test('keeps to the limit on subagents that are started at once', async () => {
    await team.otter.client.updateAgent({ id: 'ada', body: { team: { subagents: 2 } } });
    play({ calls: ['a', 'b', 'c'].map((goal) => ({ name: 'subagent', args: { goal } })) }, () => 'Found');
    await team.otter.ask(ada, 'Begin');
    expect(
      askedOf('ada')
        .at(-1)
        .results.map((text) => text === 'Found'),
    ).toEqual([true, true, false]);
  });

  test('runs a plan', async () => {
    play(undefined, () => 'The task is done');
    const groups = ['bo', 'cy'].map((agentId) => ({ tasks: [{ id: agentId, agentId, prompt: 'Work' }] }));
    const { id } = await team.otter.client.createPlan({ body: { goal: 'Two steps', groups } });
    await until(async () => (await team.otter.client.getPlan({ id })).status === 'succeeded');
    expect([askedOf('bo').length, askedOf('cy').length]).toEqual([1, 1]);
  });

  test('gives one answer across a crash', async () => {
    play(call('ask_teammate', { to: 'bo', text: 'Slowly' }), () =>
      askedOf('bo').length > 1 ? 'At last' : new Promise(() => {}),
    );
    const { runId } = await team.otter.send(ada, 'Begin');
    await until(() => askedOf('bo').length === 1);
    await team.otter.restart();
    expect((await team.otter.ended(runId)).output).toBe('At last');
    expect((await team.otter.client.listRuns({ query: { parentRunId: runId } })).items).toHaveLength(1);
  });
});

describe('a profile that chooses discord', () => {
  const team = teamOn('local');
  const { play, askedOf } = team;
  beforeAll(() => team.otter.client.updateAgent({ id: 'bo', body: { transport: 'discord' } }));

  /** Has Ada ask Bo, with Discord's echo held back. */
  async function inTransit(text) {
    play(call('ask_teammate', { to: 'bo', text }), () => 'Heard');
    const release = team.discord.gateway.hold();
    const { runId } = await team.otter.send(ada, 'Begin');
    return { runId, release, post: await team.discord.posted(text) };
  }
  const childrenOf = async (parentRunId) =>
    (await team.otter.client.listRuns({ query: { parentRunId } })).items;
  /** Resolves once all that was written before has been dealt with. */
  async function caughtUp() {
    const answers = () => team.discord.posts.filter(({ text }) => text.includes('The bots are')).length;
    const before = answers();
    team.discord.write('!bots');
    await until(() => answers() > before);
  }

  test("is reached by the bot's own post, and by nobody's copy of it", async () => {
    const { runId, release, post } = await inTransit('The real one');
    for (const from of ['stranger', 'owner']) team.discord.write(post.text, { from, where: 'group' });
    await caughtUp();
    expect(await childrenOf(runId)).toEqual([]);
    release();
    expect((await team.otter.ended(runId)).output).toBe('Heard');
    expect(askedOf('bo')).toHaveLength(1);
  });

  test('starts no work for a request that was stopped on the way', async () => {
    const { runId, release } = await inTransit('Never mind');
    await team.otter.client.stopRun({ id: runId });
    release();
    await caughtUp();
    expect(await childrenOf(runId)).toEqual([]);
  });

  test('gets, once, a message that was on the way at a crash', async () => {
    const { runId, release } = await inTransit('Mid-air');
    await team.otter.kill();
    release();
    await team.otter.start();
    expect((await team.otter.ended(runId)).output).toBe('Heard');
    expect(await childrenOf(runId)).toHaveLength(1);
    expect(team.discord.posts.filter(({ text }) => text.includes('Mid-air'))).toHaveLength(1);
    await channelIn(team.otter, team.discord);
  });

  test('is still reached when Discord refuses, or is removed, and the owner is told', async () => {
    team.discord.outage = 403;
    play(call('ask_teammate', { to: 'bo', text: 'Barred' }), () => 'Heard');
    expect((await team.otter.ask(ada, 'Begin')).output).toBe('Heard');
    expect((await team.otter.client.listUndelivered()).items[0].error).toContain('Missing Permissions');
    team.discord.outage = undefined;

    const { runId } = await inTransit('Cut off');
    await team.otter.client.deleteChannel({ service: 'discord' });
    expect((await team.otter.ended(runId)).output).toBe('Heard');
    expect((await team.otter.client.listNotices()).items[0].title).toBe('The bus has no Discord channel');
  });
});
