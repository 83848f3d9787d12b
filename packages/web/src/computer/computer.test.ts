import { symlinkSync } from 'node:fs';
import { call, ENGINE_START_MS, type Engine, Otterbot, startEngine } from '@otterbot/testkit';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  downloaded,
  messages,
  say,
  signIn,
} from '../../testing/index.ts';

let engine: Engine;
beforeAll(async () => {
  engine = await startEngine();
}, ENGINE_START_MS);
afterAll(() => engine?.[Symbol.asyncDispose]());

const app = appForTests(() =>
  Otterbot.start({
    env: engine.env,
    script: ({ results }) =>
      results[0] ?? call('shell', { command: 'echo halfway; until [ -e ~/go ]; do sleep 0.1; done' }),
  }),
);

const shell = async (id: string, command: string) =>
  (await app.otter.client.callTool({ id, name: 'shell', body: { command } })).text;
const desktop = (page: Page) =>
  page.getByRole('figure', { name: 'Live desktop' }).and(page.locator('[aria-busy=false]')).locator('canvas');
const middleColour = (page: Page) =>
  desktop(page).evaluate((canvas) => [
    ...canvas.getContext('2d').getImageData(500, 300, 1, 1).data.slice(0, 3),
  ]);

it('shows the desktop, takes keys only after Take over, and lets the bot read the result after Hand back', async () => {
  const { id } = await app.otter.addAgent();
  await shell(
    id,
    `xterm -T asking -bg red -geometry 200x55+0+0 -e 'read -r line; echo "$line" >answer.txt' & xdotool search --sync --onlyvisible --name asking`,
  );
  const page = await app.open(`/bots/${id}/computer`);
  await expect
    .poll(async () => (await middleColour(page)).map((level) => level > 127))
    .toEqual([true, false, false]);
  await desktop(page).click();
  await page.keyboard.type('too early');

  await button(page, 'Take over').click();
  const typist = page.getByRole('textbox', { name: 'Text to type' });
  await typist.waitFor();
  expect(await shell(id, 'scrot')).toContain('has taken over');
  expect(await accessibilityFaults(page)).toEqual([]);
  await desktop(page).click();
  // Work that begins meanwhile opens the chat beside the screen, which must leave the keys where they are.
  await app.otter.send({ id }, 'Carry on');
  await messages(page).getByText('Carry on').waitFor();
  await page.keyboard.type('Hello ');
  await typist.fill('Zoë!?');
  await button(page, 'Type').click();
  await button(page, 'Backspace').click();
  await button(page, 'Enter').click();
  await expect.poll(async () => (await middleColour(page))[0]).toBeLessThan(127);

  await button(page, 'Hand back').click();
  await button(page, 'Take over').waitFor();
  expect(await shell(id, 'cat answer.txt')).toMatch(/\nHello Zoë!$/);
  await app.otter.client.deleteAgent({ id });
});

it('has a terminal beside a chat that shows a running command', async () => {
  const { id } = await app.otter.addAgent();
  const page = await app.open(`/bots/${id}/computer/terminal`);
  await page.getByText('The workbench is asleep').waitFor();
  await say(page, 'Wait for me');
  await messages(page).getByText('halfway', { exact: true }).waitFor();

  const terminal = page.locator('.xterm-rows');
  await terminal.getByText('bot@computer').waitFor();
  await page.locator('.xterm').click();
  await page.keyboard.type('touch ~/go; printf "\\e[38;2;9;200;9m%s\\n" $((6 * 7))\n');
  await terminal.getByText('42', { exact: true }).waitFor();
  await messages(page).getByText('Exit code 0').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.keyboard.type('NOTE=kept\n');
  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('link', { name: 'Terminal' }).click();
  await page.keyboard.type('echo was $NOTE\n');
  await terminal.getByText('was kept').waitFor();
  const ink = (element) => getComputedStyle(element).color;
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => terminal.evaluate(ink)).toBe(await page.locator('body').evaluate(ink));
  await page.keyboard.type('exit\n');
  await button(page, 'New terminal').waitFor();
  await app.otter.client.deleteAgent({ id });
});

it('takes taps from a phone, and closes its screen and terminal when it is revoked', async () => {
  const { id } = await app.otter.addAgent();
  await shell(
    id,
    `xterm -T tapped -geometry 200x55+0+0 -e 'printf "\\e[?9h"; read -rn1; touch tapped; sleep 60' & xdotool search --sync --onlyvisible --name tapped`,
  );
  const page = await app.open(`/bots/${id}/computer`, 'phone');
  await button(page, 'Take over').tap();
  await page.getByRole('textbox', { name: 'Text to type' }).waitFor();
  await button(page, 'Actual size').tap();
  const scale = () => desktop(page).evaluate((canvas) => canvas.clientWidth / canvas.width);
  await expect.poll(scale).toBe(1);
  await desktop(page).tap();
  await button(page, 'Hand back').tap();
  await expect.poll(() => shell(id, 'ls')).toContain('tapped');

  // Sockets that the app does not know of, so that only the server can close them.
  const device = await page.evaluate(async (id) => {
    const query = `?session=${localStorage.session}`;
    const base = `ws://${location.host}/api/agents/${id}/computer`;
    window.relays = ['workbench/screen', 'terminal'].map(
      (relay) => new WebSocket(`${base}/${relay}${query}`),
    );
    return (await (await fetch(`/api/session${query}`)).json()).device;
  }, id);
  const states = () => page.evaluate('relays.map(({ readyState }) => readyState)');
  await expect.poll(states).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
  await app.otter.client.revokeDevice({ id: device.id });
  await expect.poll(states).toEqual([WebSocket.CLOSED, WebSocket.CLOSED]);
  await app.otter.client.deleteAgent({ id });
});

it('shows files, resource use and sites on a phone, and resets', async () => {
  const { id } = await app.otter.addAgent({ network: { shell: 'none' } });
  await shell(id, 'mkdir ~/notes; echo kept >~/notes/a.txt; curl -s https://shop.test');
  const page = await app.open(`/bots/${id}/computer/files`, 'phone');
  await page.getByRole('link', { name: 'notes' }).click();
  const file = await downloaded(page, () => page.getByRole('link', { name: 'Download a.txt' }).click());
  expect(String(file.bytes)).toBe('kept\n');

  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('listitem').filter({ hasText: 'shop.test' }).getByText('Refused').waitFor();
  await page.getByRole('group', { name: 'Workbench' }).getByText(/\d MB/).waitFor();
  await page.getByText(/It runs on Docker/).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Reset').click();
  await button(page.getByRole('dialog'), 'Reset').click();
  await page.getByRole('group', { name: 'Workbench' }).getByText('Asleep').waitFor();
  expect(await shell(id, 'ls ~')).toBe('Exit code 0\nwork');
  await app.otter.client.deleteAgent({ id });
});

it('gives the command for an engine on the first run, and notices when one is there', async () => {
  await using otter = await Otterbot.create({ env: engine.env });
  const socket = `${otter.scratch}/docker.sock`;
  otter.env.DOCKER_HOST = `unix://${socket}`;
  await otter.start();
  const page = await app.newPage();
  await signIn(page, otter);
  await page.getByText((await otter.client.getComputerEngine()).fix).waitFor();
  symlinkSync(engine.socket, socket);
  await page.getByText(/Computers run on Docker/).waitFor();
  expect(await button(page, 'Copy the command').count()).toBe(0);
});

it('moves a bot to another engine in its studio, and says what that engine lacks', async () => {
  const { id } = await app.otter.addAgent();
  const page = await app.open(`/bots/${id}/studio/computer`);
  await page.getByLabel('Runs on').selectOption('Kubernetes');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await app.otter.client.getAgent({ id })).computer?.driver)
    .toBe('kubernetes');
  await page.goto(`${app.otter.url}/bots/${id}/computer`);
  await page.getByText(/There is no kubeconfig at/).waitFor();
});

it('shows beside the screen what the bot is doing for a plan', async () => {
  const { id } = await app.otter.addAgent();
  app.otter.model.play([call('ask_owner', { question: 'Which month?' })]);
  const tasks = [{ id: 'sum', agentId: id, prompt: 'Sum the ledger' }];
  await app.otter.client.createPlan({ body: { goal: 'Close the books', groups: [{ tasks }] } });
  const page = await app.open(`/bots/${id}/computer`);
  await page.getByText('Which month?').first().waitFor();
  expect(await page.getByText('Sum the ledger').count()).toBeGreaterThan(0);
});
