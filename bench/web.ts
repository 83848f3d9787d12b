import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '@otterbot/testkit';
import { settled, visit } from '../packages/web/testing/browser.ts';
import { firstScreenBytes, longTasks, timeToOpen } from '../packages/web/testing/measures.ts';
import { type Benchmark, sample } from './lib/benchmark.ts';
import type { Figure, Measure } from './lib/table.ts';
import { type Stage, toolTurn, trial } from './web/stage.ts';

const MESSAGES = '[role=log] .prose';
const ENTRIES = 'ol[aria-label=Activity] li';

const ROUNDS = { warmUps: 2, rounds: 11 };

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

/** About 35,000 characters, with the shapes that cost most to draw again as they grow. */
const LONG_REPLY = [
  lines(
    40,
    (index) =>
      `## Part ${index}\n\nSome **bold** words, a [link](https://example.com) and \`code\`, in a paragraph.\n`,
  ),
  `\`\`\`ts\n${lines(150, (index) => `export const value${index} = await load('item', ${index});`)}\n\`\`\``,
  `| Item | Count | Note |\n|---|--:|---|\n${lines(300, (index) => `| Item ${index} | ${index} | **fine** |`)}`,
  lines(300, (index) => `- Point ${index} is *worth* a look`),
].join('\n\n');

const script = (screen: string): Measure => ({
  label: `Gzipped script for ${screen}`,
  unit: 'kB',
  target: { under: 250 },
});
const opening = (what: string): Measure => ({
  label: `Opening ${what}, beyond a short one`,
  unit: 'ms',
  target: { under: 50 },
});
const blocking = (when: string): Measure => ({
  label: `Long tasks ${when}`,
  unit: 'tasks',
  target: { under: 1 },
});

const medianOpening = ({ page }: Stage, path: string, selector: string) =>
  sample(ROUNDS, () => timeToOpen(page, path, selector));

const beyond = (long: number, short: number): Figure => ({
  value: long - short,
  note: `${Math.round(long)} against ${Math.round(short)}`,
});

const counted = (tasks: number[]): Figure => ({
  value: tasks.length,
  note: tasks.length > 0 ? `the longest ${Math.round(Math.max(...tasks))} ms` : undefined,
});

const scriptFor = (path: string) =>
  trial(async ({ page, client }) => [(await firstScreenBytes(page, client, path)) / 1000]);

async function conversation(stage: Stage) {
  const { page, client, turns } = stage;
  const pathOf = (id: string) => `/bots/main/chat/${id}`;
  // Ten messages a turn. The short one fills the screen as the long one does.
  const [short, long] = [await turns(5, toolTurn(7)), await turns(1000, toolTurn(7))];
  await firstScreenBytes(page, client, '/');
  // In turn, so that whatever else the machine is doing falls on both.
  const shortTimes: number[] = [];
  const longMs = await sample(ROUNDS, async () => {
    shortTimes.push(await timeToOpen(page, pathOf(short), MESSAGES));
    return timeToOpen(page, pathOf(long), MESSAGES);
  });
  const shortMs = await sample(ROUNDS, async () => shortTimes.splice(0, 1));
  await visit(page, pathOf(long));

  const stream = () =>
    longTasks(page, async () => {
      await turns(
        1,
        ({ tools }) => (tools.length > 0 ? { text: LONG_REPLY, chunkDelayMs: 1 } : 'A summary.'),
        long,
      );
      await page.waitForSelector('[role=log] [aria-busy]', { state: 'detached' });
      await page.waitForSelector('[role=log] li:last-child >> text=Point 299', { state: 'attached' });
    });
  const atEnd = await stream();
  for (let pages = 0; pages < 40; pages++)
    await settled(page, () => page.dispatchEvent('text=Earlier messages >> nth=0', 'click'));
  return [beyond(longMs, shortMs), counted(atEnd), counted(await stream())];
}

async function feed(stage: Stage) {
  const { page, client, turns } = stage;
  // A call and its outcome are two entries.
  await turns(1, toolTurn(50));
  await firstScreenBytes(page, client, '/');
  const shortMs = await medianOpening(stage, '/activity', ENTRIES);
  await page.goto('about:blank');
  for (let turn = 0; turn < 500; turn++) await turns(1, toolTurn(100));
  const { entries } = await client.verifyAudit();
  if (entries < 100_000) throw new Error(`The log has only ${entries} entries.`);

  await firstScreenBytes(page, client, '/');
  const longMs = await medianOpening(stage, '/activity', ENTRIES);
  await visit(page, '/activity');
  return [beyond(longMs, shortMs), counted(await longTasks(page, () => turns(25, toolTurn(100))))];
}

async function plan(stage: Stage) {
  const { page, client, model } = stage;
  await client.updateAgent({ id: 'main', body: { limits: { tokensPerRun: 40_000_000 } } });
  const paragraph = 'Compare the figures with the notes, and say where they differ. ';
  model.play(({ results }) =>
    results.length > 0 ? paragraph.repeat(30) : sleep(300, call('read_file', { path: 'note.txt' })),
  );
  const groupOf = (size: number, group: number) => ({
    tasks: Array.from({ length: size }, (_, index) => ({
      id: `${group}-${index}`,
      agentId: 'main',
      prompt: paragraph.repeat(10),
    })),
  });
  async function draft(groups: number, size: number) {
    const body = {
      goal: 'Check',
      paused: true,
      groups: Array.from({ length: groups }, (_, group) => groupOf(size, group)),
    };
    return (await client.createPlan({ body })).id;
  }
  async function watch(id: string) {
    await visit(page, `/plans/${id}?task=0-0`);
    const { progress } = await client.getPlan({ id });
    return longTasks(page, async () => {
      await client.resumePlan({ id });
      await page.getByText(`${progress.total} of ${progress.total} done`).waitFor({ timeout: 120_000 });
    });
  }
  // The short one fills the screen as the long one does.
  const [first, short, long] = [await draft(1, 1), await draft(1, 25), await draft(5, 100)];
  await firstScreenBytes(page, client, '/');
  await watch(short);
  const running = await watch(long);

  const timed = (id: string) =>
    sample({ warmUps: 1, rounds: 9 }, async () => {
      // A new page has the screen's script, from another plan, but nothing of this plan in its cache.
      await settled(page, () => page.goto(new URL(`/plans/${first}`, page.url()).href));
      return timeToOpen(page, `/plans/${id}`, '[role=treeitem]');
    });
  return [beyond(await timed(long), await timed(short)), counted(running)];
}

export const web: Benchmark = {
  home: { measures: [script('Home')], otterbot: scriptFor('/') },
  chat: { measures: [script('a chat, opened directly')], otterbot: scriptFor('/bots/main/chat') },
  conversation: {
    measures: [
      opening('a conversation of 10,000 messages'),
      blocking('while a long reply streams into it'),
      blocking('in the same, with 2,000 earlier messages loaded'),
    ],
    otterbot: trial(conversation),
  },
  feed: {
    measures: [opening('a feed of 100,000 entries'), blocking('while 5,000 more arrive')],
    otterbot: trial(feed),
  },
  plan: {
    measures: [opening('a plan of 500 tasks'), blocking('while it runs')],
    otterbot: trial(plan),
  },
};
