// What many computers cost the server, and what one costs the machine that it runs on.

import { createServer } from 'node:http';
import { freemem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SandboxKind } from '@otterbot/shared';
import { listen } from '@otterbot/testkit';
import type { Benchmark, Row } from './lib/benchmark.ts';
import { engineEnv, prepareEngine } from './lib/engine.ts';
import { addBot, startOtterBot } from './lib/otterbot.ts';
import type { Figure } from './lib/table.ts';

const MiB = 2 ** 20;
const COMMANDS = 500;
const IDLE_SECONDS = 30;
/** 500 guests take about 11 GiB. The trial ends if the machine has less than this to spare. */
const RESERVE_BYTES = 4096 * MiB;
const NO_MODEL = 'http://127.0.0.1:1';

type Server = Awaited<ReturnType<typeof startOtterBot>>;
type Bot = Awaited<ReturnType<typeof addBot>>;

function checkRoom({ length }: Bot[]): void {
  if (freemem() < RESERVE_BYTES) throw new Error(`The machine ran short of memory at ${length} guests.`);
}

async function costOf({ service, client }: Server, bots: Bot[]) {
  const cpuDuring = async (work: () => Promise<void>) => {
    const before = service.cpuMs('alone');
    await work();
    return service.cpuMs('alone') - before;
  };
  const commands = async () => {
    for (let index = 0; index < COMMANDS; index++) {
      checkRoom(bots);
      await bots[index % bots.length]?.echo();
    }
  };
  // So that the code is as warm with few guests as with many.
  if (bots.length < COMMANDS) await commands();
  const commandMs = (await cpuDuring(commands)) / COMMANDS;
  const idleMs = await cpuDuring(() => sleep(IDLE_SECONDS * 1000));
  const memoryMiB = service.memoryBytes('alone') / MiB;
  const { awake } = await client.getComputerEngine();
  if (awake !== bots.length) throw new Error(`Only ${awake} of ${bots.length} guests were attached.`);
  return [{ value: memoryMiB, note: `${(memoryMiB / bots.length).toFixed(2)} a guest` }, idleMs, commandMs];
}

/** The guests are the real daemon under bubblewrap, and each belongs to a bot of its own. */
async function attached(count: number): Promise<(number | Figure)[]> {
  const server = await startOtterBot(NO_MODEL, undefined, {
    OTTERBOT_COMPUTER: 'bubblewrap',
    OTTERBOT_COMPUTERS_AWAKE: String(count),
    OTTERBOT_COMPUTER_IDLE_SECONDS: '3600',
  });
  await using _stop = { [Symbol.asyncDispose]: () => server.service.stop('SIGTERM') };
  const bots: Bot[] = [];
  while (bots.length < count) {
    checkRoom(bots);
    bots.push(await addBot(server, `guest-${bots.length}`));
    await bots.at(-1)?.echo();
  }
  return await costOf(server, bots);
}

const REPORT = `python -c "
import numpy, pandas, time
from matplotlib import pyplot
table = pandas.DataFrame(numpy.random.default_rng(1).random((1_000_000, 10)))
table.cumsum()[::100].plot().figure.savefig('/tmp/chart.png')
time.sleep(600)" & until [ -e /tmp/chart.png ]; do sleep 0.1; done; echo drawn`;

const LONG_PAGE = `<h1>Orders</h1><table>${'<tr><td>Order<td><input value="1"><td><button>Open</button>'.repeat(2000)}</table>`;

async function sizes(): Promise<number[]> {
  await using site = createServer(({ url }, reply) =>
    reply.setHeader('content-type', 'text/html').end(url === '/long' ? LONG_PAGE : '<h1>Orders</h1>'),
  );
  const host = `host.internal:${await listen(site)}`;
  const server = await startOtterBot(NO_MODEL, undefined, engineEnv());
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => server.service.stop('SIGTERM'));
  const { id, tool, echo } = await addBot(server, 'sized', [host]);
  cleanUp.defer(() => server.client.deleteAgent({ id }));

  async function after(work: Promise<void>, sandbox: SandboxKind): Promise<number> {
    await work;
    await sleep(3000);
    const used = (await server.client.getComputerActivity({ id })).usage[sandbox];
    if (!used) throw new Error(`The ${sandbox} did not say what it uses.`);
    return used.memoryBytes / MiB;
  }
  const workbench = [
    await after(echo(), 'workbench'),
    await after(tool('desktop', { action: 'look' }, ''), 'workbench'),
    await after(tool('shell', { command: REPORT }, 'drawn'), 'workbench'),
  ];
  // Two sandboxes that are awake share the pages of their programs.
  await server.client.sleepComputer({ id });
  return [
    ...workbench,
    await after(tool('browser_open', { url: `http://${host}` }, 'Orders'), 'browser'),
    await after(tool('browser_open', { url: `http://${host}/long` }, 'Orders'), 'browser'),
  ];
}

const rowOf = (count: number): Row => ({
  measures: [
    { label: `${count} guests: the server's memory`, unit: 'MiB' },
    { label: `${count} guests: its CPU time in ${IDLE_SECONDS} idle seconds`, unit: 'ms' },
    { label: `${count} guests: its CPU time for a command`, unit: 'ms' },
  ],
  otterbot: () => attached(count),
});

export const guests: Benchmark = {
  ...Object.fromEntries([10, 100, 500].map((count) => [`${count}-guests`, rowOf(count)])),
  sizes: {
    measures: [
      'A workbench, idle',
      'A workbench with its desktop',
      'The same, with pandas charting a million rows',
      'A browser on a short page',
      'A browser on a form of 2,000 rows',
    ].map((label) => ({ label, unit: 'MiB' })),
    prepare: prepareEngine,
    otterbot: sizes,
  },
};
