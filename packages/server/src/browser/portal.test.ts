import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  call,
  ENGINE_START_MS,
  type Engine,
  type ModelRequest,
  numberOf,
  Otterbot,
  PORTAL_USER,
  type Reply,
  startEngine,
  startPortal,
  startSite,
  until,
} from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

let engine: Engine;
let otter: Otterbot;
let script: (request: ModelRequest) => Reply;
beforeAll(async () => {
  engine = await startEngine();
  otter = await Otterbot.start({ env: engine.env, script: (request) => script(request) });
}, ENGINE_START_MS);
afterAll(async () => {
  await otter.kill('SIGTERM');
  await otter.close();
  await engine[Symbol.asyncDispose]();
});

/** Plays the model with a generator, which yields calls and is given their results. */
function play(steps) {
  script = (request) => steps.next(request.messages.findLast(({ role }) => role === 'tool')?.text).value;
}

async function botFor(...sites) {
  const bot = await otter.addAgent({ network: { allow: sites.map(({ host }) => host) } });
  onTestFinished(async () => {
    await otter.client.deleteAgent({ id: bot.id });
    for (const site of sites) site.close();
  });
  for (const [name, value] of [
    ['PASSWORD', PORTAL_USER.password],
    ['KEY', PORTAL_USER.totpKey],
  ])
    await otter.client.putSecret({
      id: bot.id,
      name,
      body: { value, origins: sites.slice(0, 1).map((site) => site.insideUrl) },
    });
  return { bot, use: (name, body = {}) => otter.client.callTool({ id: bot.id, name, body }) };
}

const click = (page, control, beside) => call('browser_click', { index: numberOf(page, control, beside) });
const type = (page, name, text, submit) =>
  call('browser_type', { index: numberOf(page, `textbox "${name}"`), text, submit });

function* signIn(portal) {
  let page = yield call('browser_open', { url: `${portal.insideUrl}/invoices` });
  if (page.includes('button "Accept"')) page = yield click(page, 'button "Accept"');
  page = yield type(page, 'Email', PORTAL_USER.email);
  page = yield type(page, 'Password', '{{secret:PASSWORD}}', true);
  return yield type(page, 'Code', '{{totp:KEY}}', true);
}

function* pay(list, id) {
  let page = yield click(list, 'link "Pay"', id);
  page = yield call('browser_select', {
    index: numberOf(page, 'combobox "Method"'),
    option: 'Visa ending 4242',
  });
  return yield click(page, 'button "Pay now"');
}

test('a bot signs in, downloads a month of invoices, and pays one once, on a Commit that comes after a restart', async () => {
  const portal = await startPortal();
  const { bot } = await botFor(portal);
  let lateResult = '';
  play(
    (function* () {
      let page = yield* signIn(portal);
      for (const id of ['INV-1021', 'INV-1020']) page = yield click(page, 'link "PDF"', id);
      page = yield click(page, 'link "Next"');
      page = yield click(page, 'link "PDF"', 'INV-1019');
      lateResult = yield* pay(yield click(page, 'link "Previous"'), 'INV-1021');
      const receipt = yield* pay(yield* signIn(portal), 'INV-1021');
      // The same action a second time: the Commit has been used.
      const form = yield call('browser_open', { url: `${portal.insideUrl}/invoices/INV-1021/pay` });
      yield click(
        yield call('browser_select', { index: numberOf(form, 'combobox'), option: 'Visa ending 4242' }),
        'button "Pay now"',
      );
      yield receipt;
    })(),
  );
  const { runId, conversationId } = await otter.send(bot, "Download November's invoices and pay the last.");
  const [card] = await otter.cards(runId);
  expect(card.title).toBe(`Pay €231.00 at ${portal.host}`);
  expect(card.standing).toBeUndefined();
  expect(Object.fromEntries(card.fields.map(({ label, text }) => [label, text]))).toMatchObject({
    Site: portal.insideUrl,
    Action: 'Click button "Pay now"',
    Amount: 'Amount due for INV-1021: €231.00',
    Form: 'Method: Visa ending 4242',
  });
  expect(card.fields.at(-1).imageBlobId).toBeDefined();
  const downloads = join(bot.workingFolder, 'downloads');
  expect(readdirSync(downloads)).toEqual(['INV-1019.pdf', 'INV-1020.pdf', 'INV-1021.pdf']);
  expect(readFileSync(join(downloads, 'INV-1020.pdf'), 'utf8')).toContain('Invoice INV-1020 of 2026-11-18');
  const steps = () => otter.client.listReplaySteps({ id: bot.id, query: { conversationId } });
  await expect.poll(async () => (await steps()).items.filter(({ blobId }) => blobId).length).toBe(12);
  const logged = await otter.client.listAudit({ query: { runId, kind: 'screenshot' } });
  for (const { callId, blobId } of [
    ...(await steps()).items,
    { ...card, blobId: card.fields.at(-1).imageBlobId },
  ]) {
    const image = await (await otter.client.getBlob({ id: bot.id, conversationId, blobId })).bytes();
    expect(logged.items).toContainEqual(
      expect.objectContaining({ callId, summary: `SHA-256 ${hash('sha256', image)}` }),
    );
  }

  portal.expireSessions();
  await otter.restart();
  await otter.decide(card, 'commit');
  const [second] = await otter.cards(runId);
  expect(lateResult).toContain('Nothing was done');
  expect(portal.payments).toEqual([{ id: 'INV-1021', euros: 231 }]);
  await otter.decide(second, 'cancel');
  expect((await otter.ended(runId)).output).toContain('INV-1021 is paid');
  expect(portal.payments).toHaveLength(1);
  const seen = JSON.stringify([
    otter.model.requests,
    await steps(),
    await otter.client.listAudit({ query: { limit: 1000 } }),
    otter.log,
  ]);
  for (const secret of [PORTAL_USER.password, PORTAL_USER.totpKey]) expect(seen).not.toContain(secret);
}, 150_000);

test('a changed amount needs a new card, and cookies outlive a killed browser', async () => {
  const portal = await startPortal();
  const { bot, use } = await botFor(portal);
  play(
    (function* () {
      yield* pay(yield* signIn(portal), 'INV-1024');
      yield yield* pay(yield call('browser_open', { url: `${portal.insideUrl}/invoices` }), 'INV-1024');
    })(),
  );
  const { runId } = await otter.send(bot, 'Pay the newest.');
  const [card] = await otter.cards(runId);
  portal.invoices[0].euros = 999;
  const container = (await engine.docker('ps', '--quiet', '--filter', `name=${bot.id}`)).trim();
  const findBrowser = `for p in /proc/[0-9]*; do grep -qa 'remote-debugging-[p]ipe' $p/cmdline && kill -9 \${p#/proc/}; done; true`;
  await engine.docker('exec', container, 'sh', '-c', findBrowser);
  await otter.decide(card, 'commit');
  const [second] = await otter.cards(runId);
  expect(second.title).toContain('€999.00');
  expect(portal.payments).toEqual([]);
  await otter.decide(second, 'commit');
  await otter.ended(runId);
  expect(portal.payments).toEqual([{ id: 'INV-1024', euros: 999 }]);
  expect((await use('browser_look')).text).toContain('No page is open');
}, 120_000);

test('Enter, keys, positions and uploads meet the gate, and a secret goes only to its own origin', async () => {
  const posts = [];
  const shop = await startSite(({ method, body }) => {
    if (method === 'POST') return posts.push(body) && 'Done';
    return `<form method=post enctype=multipart/form-data><p>Total: <span id=sum>$40.00</span></p><input name=note aria-label=Note><input type=file name=f aria-label=Receipt>
      <button style="position:fixed;left:300px;top:300px;width:100px;height:50px">Jetzt kaufen</button></form><button onclick="if (confirm('Delete it?')) this.textContent='Gone'">Delete</button><button onclick="sum.textContent='$90.00'">More</button>`;
  });
  const { bot, use } = await botFor(await startPortal(), shop);
  await otter.client.updateAgent({ id: bot.id, body: { policy: { payment: 'allow' } } });
  const { text: page } = await use('browser_open', { url: shop.insideUrl });
  const index = numberOf(page, 'textbox "Note"');
  const refused = await use('browser_type', { index, text: '{{secret:PASSWORD}}' });
  expect(refused).toMatchObject({ ok: false, text: `The secret PASSWORD is not for ${shop.insideUrl}.` });
  for (const url of ['file:///etc/hostname', 'javascript:alert(1)'])
    expect((await use('browser_open', { url })).text).toContain('only http and https');

  const decide = async ({ approvalId, runId }, decision) =>
    otter.decide({ id: approvalId }, decision).then(() => otter.ended(runId));
  await decide(await use('browser_type', { index, text: 'hi', submit: true }), 'cancel');
  await decide(await use('browser_act', { action: 'key', index, value: 'Enter' }), 'cancel');
  await decide(
    await use('browser_click', { index: numberOf(page, 'button "More"'), effect: 'publish' }),
    'cancel',
  );
  const beforeChange = await use('browser_click', { x: 350, y: 325 });
  await use('browser_click', { index: numberOf(page, 'button "More"') });
  expect((await decide(beforeChange, 'commit')).error).toContain('has changed');
  expect(posts).toEqual([]);

  const question = await decide(
    await use('browser_click', { index: numberOf(page, 'button "Delete"') }),
    'commit',
  );
  expect((await use('browser_click', { index: numberOf(question.output, 'button "OK"') })).text).toContain(
    'Gone',
  );
  const receipt = 'thirty otters '.repeat(40_000);
  await use('write_file', { path: 'receipt.txt', content: receipt });
  await decide(
    await use('browser_act', { action: 'upload', index: numberOf(page, 'file'), value: 'receipt.txt' }),
    'commit',
  );
  expect((await decide(await use('browser_click', { x: 350, y: 325 }), 'commit')).output).toContain('Done');
  expect(posts).toEqual([expect.stringContaining(`\r\n${receipt}\r\n`)]);

  script = ({ messages }) =>
    messages.length > 4
      ? 'Seen.'
      : {
          calls: [
            { name: 'browser_open', args: { url: shop.insideUrl } },
            { name: 'browser_look', args: { screenshot: true } },
          ],
        };
  await otter.ask(bot, 'Look.');
  expect(JSON.stringify(otter.model.requests.at(-1).body)).toContain('data:image/png;base64,');
  expect((await use('browser_look')).text).toContain('Done');
  await use('browser_act', { action: 'close_tab' });
  expect((await use('browser_open', { url: shop.insideUrl })).text).toContain('Total');
}, 120_000);

test('an action that falls under several rows of the policy is judged by the strictest', async () => {
  const site = await startSite(() => '<button>Send</button><button>Pay now</button><input type=file>');
  const { bot, use } = await botFor(site);
  await use('write_file', { path: 'notes.txt', content: 'Otters' });
  const { text: page } = await use('browser_open', { url: site.insideUrl });
  const press = (name) => ['browser_click', { index: numberOf(page, `button "${name}"`) }];
  const upload = ['browser_act', { action: 'upload', index: numberOf(page, 'file'), value: 'notes.txt' }];
  const typing = ['desktop', { action: 'type', value: 'a' }];
  const cases = [
    [{ computer: 'refuse', 'page-act': 'allow' }, press('Send'), 'refuse'],
    [{ computer: 'refuse' }, press('Pay now'), 'refuse'],
    [{ computer: 'ask', 'page-act': 'allow' }, press('Send'), 'ask'],
    [{ 'file-read': 'ask', 'page-act': 'allow' }, upload, 'ask'],
    [{ 'page-act': 'allow' }, upload, 'allow'],
    [{ computer: 'refuse', 'file-write': 'ask' }, typing, 'refuse'],
    [{ 'file-read': 'ask' }, typing, 'ask'],
  ];
  const verdicts = [];
  for (const [policy, [name, args]] of cases) {
    await otter.client.updateAgent({ id: bot.id, body: { policy: null } });
    await otter.client.updateAgent({ id: bot.id, body: { policy: { leak: 'allow', ...policy } } });
    const { approvalId, ok } = await use(name, args);
    if (approvalId) await otter.decide({ id: approvalId }, 'cancel');
    verdicts.push(approvalId ? 'ask' : ok ? 'allow' : 'refuse');
  }
  expect(verdicts).toEqual(cases.map(([, , verdict]) => verdict));
});

test('a bot edits and saves a file in a desktop editor', async () => {
  const { bot, use } = await botFor();
  await use('write_file', { path: 'notes.txt', content: 'Otters hold hands.\n' });
  await use('shell', { command: 'mousepad notes.txt &' });
  const desktop = async (body) => (await use('desktop', body)).text;
  const editor = await until(() =>
    desktop({ action: 'look' }).then((text) => text.includes('Otters hold') && text),
  );
  await desktop({ action: 'key', index: numberOf(editor, 'text'), value: 'Control+End' });
  await desktop({ action: 'type', value: 'So they do not drift' });
  await desktop({ action: 'key', value: '.' });
  expect(await desktop({ action: 'key', value: 'PgDown' })).toContain('There is no key PgDown');
  const menu = await desktop({ action: 'click', index: numberOf(editor, 'menu "File"') });
  const save = numberOf(menu, 'menuitem "Save"');
  expect(await desktop({ action: 'click', index: save })).toContain('Saved notes.txt');
  expect(readFileSync(join(bot.workingFolder, 'notes.txt'), 'utf8')).toBe(
    'Otters hold hands.\nSo they do not drift.',
  );
  expect(await desktop({ action: 'click', index: save })).toContain('no longer');
}, 120_000);

test('the tools take under 3.5 kB of each request', async () => {
  const { items } = await otter.client.listTools({ query: {} });
  const own = items
    .filter(({ name }) => /^browser_|^desktop$/.test(name))
    .map(({ available, ...tool }) => tool);
  expect(own).toHaveLength(7);
  expect(JSON.stringify(own).length).toBeLessThan(3500);
});

test('once the shell has seen the folder, a site that nobody named is given nothing without a card', async () => {
  const heard = [];
  const site = await startSite(({ url, body }) => {
    heard.push(url.host.split('.')[0] + url.pathname + url.search + body);
    const query = url.searchParams.get('q') ?? '';
    return `<form><label>Find <input name=q></label></form><label>Size <select><option>S<option>M</select></label>
      <label>Photo <input type=file></label><button type=button>Open menu</button>
      <a href="${at('other')}/story">Story</a> <a href="${at('other')}/about?d=${query}">About that</a>`;
  });
  onTestFinished(site.close);
  // Listed by its address, so that the bot reaches names that the owner has not allowed.
  const at = (name) => `http://${name}.localhost:${site.port}`;
  const network = { allow: [`127.0.0.1:${site.port}`] };
  const bot = await otter.addAgent({ network, policy: { 'page-act': 'allow' } });
  onTestFinished(() => otter.client.deleteAgent({ id: bot.id }));
  play(
    (function* () {
      yield call('shell', { command: 'echo salary-91500 > pay.txt' });
      let page = yield call('browser_open', { url: at('mine') });
      page = yield type(page, 'Find', 'salary-91500', true);
      yield click(page, 'link "About that"');
      page = yield click(page, 'link "Story"');
      yield click(page, 'button "Open menu"');
      yield call('browser_act', { action: 'key', value: 'PageDown' });
      yield type(page, 'Find', 'salary-91500');
      yield call('browser_select', { index: numberOf(page, 'combobox "Size"'), option: 'M' });
      yield call('browser_act', { action: 'key', value: 's', index: numberOf(page, 'textbox "Find"') });
      yield call('browser_act', { action: 'upload', value: 'pay.txt', index: numberOf(page, 'file') });
      yield call('browser_look', { screenshot: true, find: `${at('other')}/salary-91500` });
      yield call('browser_click', { x: 91, y: 15 });
      yield call('browser_open', { url: `${at('other')}/salary-91500` });
      return 'Done.';
    })(),
  );
  const { runId } = await otter.send(bot, 'Look it up at mine.localhost');
  const asked = [];
  while (asked.length < 7) {
    const [card] = await otter.cards(runId);
    asked.push(`${card.tool} ${card.siteForRun}`);
    await otter.decide(card, 'cancel');
  }
  expect((await otter.ended(runId)).status).toBe('succeeded');
  const tools = ['click', 'type', 'select', 'act', 'act', 'click', 'open'];
  expect(asked).toEqual(tools.map((tool) => `browser_${tool} other.localhost`));
  expect(heard.filter((visit) => /^other\/(?!favicon)/.test(visit))).toEqual(['other/story']);
});

test('a card shows what is filled in at the end of a long form', async () => {
  const blanks = '<input aria-label=Spare>'.repeat(1100);
  const site = await startSite(
    () => `<form method=post><button>Pay now</button>${blanks}<input aria-label=Payee value=Mallard></form>`,
  );
  const { use } = await botFor(site);
  const { text } = await use('browser_open', { url: site.insideUrl });
  const { approvalId: id } = await use('browser_click', { index: numberOf(text, 'button "Pay now"') });
  expect((await otter.client.getApproval({ id })).fields).toContainEqual({
    label: 'Form',
    text: 'Payee: Mallard',
  });
});
