import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isActive } from '@otterbot/shared';
import { call, type ModelRequest, startModel } from '@otterbot/testkit';
import { commitEverything, faultsOf, Tour } from '@otterbot/tour';
import { getEncoding } from 'js-tiktoken';
import { LONG_PAGES, manual } from './browser/outside.ts';
import type { Benchmark, Row } from './lib/benchmark.ts';
import { engineEnv, prepareEngine } from './lib/engine.ts';
import { MODEL_REF, startOtterBot } from './lib/otterbot.ts';

const SHORTEST_CACHED = 1024;
const CACHED_PRICE = 0.1;

/** A prefix cache serves the whole tools and messages that an earlier request began with too. */
function bill(requests: ModelRequest[]) {
  const encoding = getEncoding('o200k_base');
  /** The tokens of each prefix that has been sent, by its hash. */
  const prefixes = new Map<string, number>();
  const blocks = new Set<string>();
  let [sent, cached, unseen] = [0, 0, 0];
  for (const { body } of requests) {
    let [prefix, tokens, served] = ['', 0, 0];
    for (const block of [body.tools ?? [], body.messages].flat()) {
      const text = JSON.stringify(block);
      prefix = hash('sha256', prefix + text);
      served = prefixes.get(prefix) ?? served;
      tokens = prefixes.get(prefix) ?? tokens + encoding.encode(text).length;
      prefixes.set(prefix, tokens);
      if (!blocks.has(text)) unseen += encoding.encode(text).length;
      blocks.add(text);
    }
    sent += tokens;
    cached += served >= SHORTEST_CACHED ? served : 0;
  }
  const note = `${requests.length} requests`;
  return [
    { value: sent, note },
    (100 * cached) / sent,
    (100 * unseen) / sent,
    sent - cached + cached * CACHED_PRICE,
  ];
}

const row = (task: string, otterbot: Row['otterbot']): Row => ({
  measures: [
    { label: `${task}: sent`, unit: 'tokens' },
    { label: `${task}: cacheable`, unit: '%', target: { atLeast: 90 } },
    { label: `${task}: never sent before, which no cache could serve`, unit: '%' },
    { label: `${task}: billed, with the cache at a tenth of the price`, unit: 'tokens' },
  ],
  prepare: () => prepareEngine().then(manual.prepare),
  otterbot,
});

async function serve(modelUrl: string) {
  const { service, client } = await startOtterBot(modelUrl, undefined, engineEnv());
  return { client, [Symbol.asyncDispose]: async () => void (await service.stop('SIGTERM')) };
}

async function tour() {
  await using server = await serve('http://127.0.0.1:1');
  await using tour = await Tour.start(server.client, { paced: false });
  const problem = await tour.openBrowsers();
  const faults = problem
    ? [problem]
    : await faultsOf(tour, server.client, await commitEverything(server.client));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return bill(tour.model.requests);
}

/** Opens a long page of Python's manual, scrolls through it, and goes on to the next. */
const browse = (steps: number) => async () => {
  await using stack = new AsyncDisposableStack();
  const site = stack.adopt(await manual.serve(), (started) => started.close());
  const stepsOnAPage = steps / LONG_PAGES.length;
  let step = 0;
  const model = await startModel(({ tools }) => {
    if (tools.length === 0) return 'I have read some pages of the manual.';
    const page = LONG_PAGES[Math.floor(step / stepsOnAPage)];
    if (!page) return 'Done.';
    return step++ % stepsOnAPage === 0
      ? call('browser_open', { url: site.insideUrl + page })
      : call('browser_look', { scroll: 'down' });
  });
  stack.defer(model.close);
  const { client } = stack.use(await serve(model.url));
  const body = { id: 'bench', name: 'Bench', models: { chat: MODEL_REF }, network: { allow: [site.host] } };
  const { id } = await client.createAgent({ body });
  stack.defer(() => client.deleteAgent({ id }));
  const { runId } = await client.sendMessage({ id, body: { text: 'Read these ten pages of the manual.' } });
  let run = await client.getRun({ id: runId });
  while (isActive(run.status)) run = await sleep(100).then(() => client.getRun({ id: runId }));
  if (run.output !== 'Done.') throw new Error(run.error);
  return bill(model.requests);
};

export const tokens: Benchmark = {
  tour: row('The tour', tour),
  browse: row('A 30-step browser task', browse(30)),
  'browse-long': row('A 150-step browser task', browse(150)),
};
