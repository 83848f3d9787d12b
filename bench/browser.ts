import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PORTAL_USER, type Site, startPortal, startSite } from '@otterbot/testkit';
import { AGENT_BROWSER, type Driver, otterbotOn, PLAYWRIGHT_MCP, peerOn } from './browser/drivers.ts';
import { playMiniWob } from './browser/miniwob.ts';
import { LONG_PAGES, manual, miniwob } from './browser/outside.ts';
import { type Benchmark, sample, time } from './lib/benchmark.ts';
import { prepareEngine } from './lib/engine.ts';
import { faster, type Measure, smaller } from './lib/table.ts';

const LARGEST = '/genindex-all.html';
const COUNTER = `<title>Counter</title><button onclick="out.textContent = 'Clicks: ' + ++window.count">Add</button><p id=out></p><script>count = 0</script>`;

const kilobytes = (texts: string[]) => Buffer.byteLength(texts.join('')) / 1000;

function check(view: string, text: string): string {
  if (!view.includes(text)) throw new Error(`"${text}" is not in:\n${view.slice(0, 1000)}`);
  return view;
}

/** One row for each peer. */
function beside<Served extends Site>(
  name: string,
  measures: Measure[],
  serve: () => Promise<Served>,
  work: (driver: Driver, site: Served) => Promise<number[]>,
): Benchmark {
  const trial = (start: (site: Site) => Promise<Driver>) => async () => {
    const site = await serve();
    await using driver = await start(site);
    return await work(driver, site).finally(site.close);
  };
  const prepare = () => prepareEngine().then(manual.prepare);
  const rowFor = (peer: typeof AGENT_BROWSER) => ({
    measures,
    prepare,
    otterbot: trial(otterbotOn),
    peer: { ...peer, trial: trial((site) => peerOn(peer, site)) },
  });
  return { [name]: rowFor(AGENT_BROWSER), [`${name}-playwright`]: rowFor(PLAYWRIGHT_MCP) };
}

async function clickAndSee(driver: Driver): Promise<number[]> {
  let [view, count] = [await driver.open('/'), 0];
  const click = async () => {
    const expected = `Clicks: ${++count}`;
    view = check(await driver.click(view, 'button "Add"', { expected }), expected);
  };
  return [await sample({ warmUps: 20, rounds: 40 }, () => time(click))];
}

async function readManual(driver: Driver): Promise<number[]> {
  const firstLooks: string[] = [];
  for (const path of LONG_PAGES) firstLooks.push(check(await driver.open(path), 'Python'));
  const page = await driver.open('/library/datetime.html');
  const fact = 'the local wall clock leaps from';
  const found = [page, await driver.find(page, fact)];
  check(found.join(''), fact);
  if (statSync(join(manual.root, LARGEST)).size < 1e6) throw new Error('The largest page is under 1 MB.');
  await driver.open(LARGEST);
  return [
    kilobytes(firstLooks),
    kilobytes(found),
    await sample({ warmUps: 1, rounds: 3 }, () => time(driver.look)),
  ];
}

async function payInvoice(
  driver: Driver,
  portal: Awaited<ReturnType<typeof startPortal>>,
): Promise<number[]> {
  const sent = [await driver.open('/invoices')];
  let view = sent[0] ?? '';
  const click = async (control: string, expected?: string, beside?: string) => {
    sent.push(await driver.click(view, control, { expected, beside }));
    if (expected) view = check(sent.at(-1) ?? '', expected);
  };
  const type = async (name: string, text: string) =>
    sent.push(await driver.type(view, `textbox "${name}`, text));
  await click('button "Accept"', 'Password');
  await type('Email', PORTAL_USER.email);
  await type('Password', PORTAL_USER.password);
  await click('button "Sign in"', 'Verify');
  await type('Code', portal.currentCode());
  await click('button "Verify"', 'INV-1021');
  for (const id of ['INV-1021', 'INV-1020']) await click('link "PDF"', undefined, id);
  await click('link "Next"', 'INV-1019');
  await click('link "PDF"', undefined, 'INV-1019');
  await click('link "Pay"', 'Pay now', 'INV-1019');
  await click('button "Pay now"', 'is paid');
  return [kilobytes(sent)];
}

export const browser: Benchmark = {
  ...beside('click', [faster(2, 'Click, then see the page')], () => startSite(() => COUNTER), clickAndSee),
  ...beside(
    'manual',
    [
      smaller(10, 'First look at ten long pages of the Python manual', 'kB'),
      smaller(2, 'Page text to find one fact deep in a long page', 'kB'),
      faster(5, 'Look at a page of over 1 MB'),
    ],
    () => manual.serve(),
    readManual,
  ),
  ...beside(
    'invoices',
    [smaller(2, "Page text to finish the test portal's invoice flow", 'kB')],
    () => startPortal({ pdfsAsAttachments: true }),
    payInvoice,
  ),
  miniwob: {
    measures: [{ label: 'MiniWoB++, 24 tasks', unit: '%', target: { atLeast: 99 } }],
    prepare: () => prepareEngine().then(miniwob.prepare),
    otterbot: playMiniWob,
  },
};
