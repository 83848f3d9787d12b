import { call, Otterbot, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';
import { explainFailure } from '../providers/failure.ts';
import { pauseFor } from './pause.ts';

const DOWN = { status: 503, headers: { 'retry-after': '0' } };
const MINUTE = 60_000;

test('a run that has begun outlasts an outage and a restart, and repeats nothing', async () => {
  await using otter = await Otterbot.start();
  const bot = await otter.addAgent();
  otter.model.play([call('write_file', { path: 'a', content: 'one' }), ...Array(8).fill(DOWN), 'Done']);
  const { runId, conversationId } = await otter.send(bot, 'Go');
  const waiting = await until(() => otter.client.getRun({ id: runId }).then((run) => run.resumesAt && run));
  expect(waiting).toMatchObject({ status: 'waiting', note: expect.stringMatching(/503.*Waiting 1 min/) });

  await otter.kill();
  await otter.start();
  expect((await otter.client.listAgents()).items).toMatchObject([{ state: 'paused' }]);
  expect(otter.model.requests).toHaveLength(9);
  const run = await otter.ask(bot, 'Any news?', conversationId);
  expect(run).toMatchObject({ id: runId, status: 'succeeded', output: 'Done' });
  expect(otter.model.requests.at(-1).messages.filter(({ role }) => role === 'tool')).toHaveLength(1);

  otter.model.play(() => DOWN);
  expect(await otter.ask(bot, 'More', conversationId)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('Tried 8 times'),
  });
});

function minutesPaused(error, minutesLasted) {
  const now = new Date(minutesLasted * MINUTE);
  const failure = explainFailure(error, { kind: 'anthropic' }, now);
  const messages = [{ role: 'user', runId: 'run', createdAt: new Date(0).toISOString() }];
  const pause = pauseFor(failure, { run: { id: 'run', kind: 'routine' }, messages, now });
  return pause && (pause.until - now) / MINUTE;
}

test.each([
  [{ statusCode: 529 }, 1, 1],
  [{ statusCode: 529 }, 20, 5],
  [{ cause: { code: 'ENOTFOUND' } }, 400, 10],
  [{ statusCode: 529 }, 475, undefined],
  [{ statusCode: 429, responseHeaders: { 'retry-after': '7200' } }, 1, 120],
  [{ statusCode: 429, responseHeaders: { 'retry-after': '86400' } }, 1, undefined],
  [{ statusCode: 401 }, 1, undefined],
  [{ message: 'Unexpected token' }, 1, undefined],
])('%j, after %i minutes, is waited out for %s more', (error, lasted, minutes) => {
  expect(minutesPaused(error, lasted)).toBe(minutes);
});

test('a served request fails in an outage, and a long wait is told to the owner', async () => {
  await using otter = await Otterbot.start();
  const bot = await otter.addAgent();
  const play = (...failures) => otter.model.play([call('list_files', {}), ...failures]);
  play(...Array(8).fill(DOWN));
  const body = { model: bot.id, messages: [{ role: 'user', content: 'Go' }] };
  await expect(otter.client.createCompletion({ body })).rejects.toThrow('Tried 8 times');

  play({ status: 429, headers: { 'retry-after': '7200' } });
  await otter.send(bot, 'Go');
  const notice = await until(async () => (await otter.client.listNotices({ query: {} })).items[0]);
  expect(notice).toMatchObject({
    title: 'Bot is waiting for its model',
    text: expect.stringContaining('120 min'),
  });
});
