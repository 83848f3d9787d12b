import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, isActive } from '@otterbot/shared';
import { startModel } from '@otterbot/testkit';
import { type Benchmark, sample, time } from './lib/benchmark.ts';
import { MODEL_REF, startOtterBot } from './lib/otterbot.ts';

const SLOW_MS = 1000;
const POLL_MS = 5;
const DEADLINE_MS = 300_000;
const BOTS = ['ada', 'bo', 'cy', 'di'];

async function withTeam<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
  const model = await startModel(({ last }) =>
    last.text.includes('Slowly') ? sleep(SLOW_MS, 'Done.') : 'Done.',
  );
  const { service, client } = await startOtterBot(model.url);
  try {
    for (const id of BOTS) await client.createAgent({ body: { id, name: id, models: { chat: MODEL_REF } } });
    return await work(client);
  } finally {
    await service.stop();
    await model.close();
  }
}

async function untilEnded(read: () => Promise<{ status: Parameters<typeof isActive>[0] } | undefined>) {
  for (const deadline = Date.now() + DEADLINE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const status = (await read())?.status ?? 'failed';
    if (status === 'succeeded') return;
    if (!isActive(status)) throw new Error(`The work ${status}.`);
  }
  throw new Error('The work did not end.');
}

/** From the request until the plan has succeeded. */
function timePlan(client: Client, groups: number, tasksEach: number, prompt = 'Work.'): Promise<number> {
  const body = {
    goal: 'Measure',
    groups: Array.from({ length: groups }, (_, group) => ({
      tasks: Array.from({ length: tasksEach }, (_, index) => ({
        id: `${group}.${index}`,
        agentId: BOTS[index % BOTS.length] ?? '',
        prompt,
      })),
    })),
  };
  return time(async () => {
    await client.createPlan({ body });
    await untilEnded(async () => (await client.listPlans({ query: { limit: 1 } })).items[0]);
  });
}

const growth = (label: string, shape: (tasks: number) => [groups: number, tasksEach: number]) => ({
  // The margin is for the noise between two runs.
  measures: [
    {
      label: `Time per task in a plan of 1,000 over one of 100, ${label}`,
      unit: 'times',
      target: { under: 1.1 },
    },
  ],
  otterbot: () =>
    withTeam(async (client) => {
      const perTask = async (tasks: number, warmUps: number, rounds: number) =>
        (await sample({ warmUps, rounds }, () => timePlan(client, ...shape(tasks)))) / tasks;
      const [small, large] = [await perTask(100, 3, 5), await perTask(1000, 0, 3)];
      return [{ value: large / small, note: `${large.toFixed(1)} ms and ${small.toFixed(1)} ms` }];
    }),
});

export const teams: Benchmark = {
  parallel: {
    measures: [
      { label: '100 parallel tasks on a model that takes 1 s', unit: 'ms', target: { under: 1.5 * SLOW_MS } },
    ],
    otterbot: () =>
      withTeam(async (client) => [
        await sample({ warmUps: 1, rounds: 5 }, () => timePlan(client, 1, 100, 'Slowly.')),
      ]),
  },
  wide: growth('all in one group', (tasks) => [1, tasks]),
  deep: growth('one after another', (tasks) => [tasks, 1]),
  responsive: {
    measures: [
      {
        label: 'A chat turn while a plan of 1,000 tasks runs on a model that takes 1 s',
        unit: 'ms',
        target: { under: 100 },
      },
    ],
    otterbot: () =>
      withTeam(async (client) => {
        const plan = timePlan(client, 1, 1000, 'Slowly.');
        const turn = await sample({ warmUps: 3, rounds: 40 }, async () => {
          await sleep(100);
          return time(async () => {
            const { runId } = await client.sendMessage({ id: 'ada', body: { text: 'Hello' } });
            await untilEnded(() => client.getRun({ id: runId }));
          });
        });
        await plan;
        return [turn];
      }),
  },
};
