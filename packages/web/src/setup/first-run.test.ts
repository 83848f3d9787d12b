import { Otterbot, startModel } from '@otterbot/testkit';
import { describe, expect, it } from 'vitest';
import {
  accessibilityFaults,
  appForTests,
  button,
  messages,
  SIZE_NAMES,
  say,
  signIn,
} from '../../testing/index.ts';

const app = appForTests();

async function createAndChat(page, template) {
  await page.getByRole('radio', { name: template }).check();
  await expect.poll(() => page.getByLabel('Model', { exact: true }).inputValue()).toBe('scripted');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Create and chat').click();
}

describe.each(SIZE_NAMES)('the first run on a %s', (size) => {
  it('goes from the link that the terminal shows to a reply, by an address and a key', async () => {
    await using otter = await Otterbot.create({
      script: ['Hello, owner.'],
      model: { apiKey: 'sk-right-key' },
    });
    await otter.start();
    const page = await app.newPage(size);
    await page.goto((await otter.cli(['open'])).stdout.match(/http\S+#code=\S+/)[0]);
    await page.getByRole('heading', { name: 'Welcome to OtterBot' }).waitFor();
    expect(page.url()).not.toContain('code');

    await page.getByLabel('Provider').selectOption('openai-compatible');
    await page.getByLabel('Server address').fill(` ${new URL(otter.model.url).host} `);
    await page.getByLabel('API key').fill('sk-wrong-key');
    await button(page, 'Test and connect').click();
    expect(await page.getByRole('alert').innerText()).toContain('refused the API key');
    expect((await otter.client.listProviders()).items).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('API key').fill('sk-right-key');
    await button(page, 'Test and connect').click();
    await createAndChat(page, /^Researcher/);
    await say(page, 'Hello');
    await messages(page).getByText('Hello, owner.').waitFor();
    expect(otter.model.requests[0].system).toContain('You are a researcher');
  });
});

it.each([
  [
    'a key in the environment',
    'Use Anthropic',
    (url) => ({ ANTHROPIC_API_KEY: 'sk-found', ANTHROPIC_BASE_URL: url }),
  ],
  ['a local model server', 'Use Ollama', (url) => ({ OLLAMA_HOST: url })],
])('finds %s, and reaches a reply with no typing', async (_, offer, environment) => {
  const model = await startModel(['Quite a lot.']);
  await using _model = { [Symbol.asyncDispose]: model.close };
  await using otter = await Otterbot.create({ env: environment(model.url) });
  await otter.start();
  const page = await app.newPage();
  await signIn(page, otter);
  await button(page, offer).click();
  await createAndChat(page, /^Lead/);
  await button(page, 'What can you do for me?').click();
  await page.keyboard.press('Enter');
  await messages(page).getByText('Quite a lot.').waitFor();
  expect(await page.content()).not.toContain('sk-found');
});

it('takes a link once, and locks again on signing out', async () => {
  await app.otter.addAgent();
  const { url } = await app.otter.client.createSignInLink();
  const [owner, late] = [await app.newPage(), await app.newPage('phone')];
  await owner.goto(url);
  await owner.getByRole('link', { name: 'Settings' }).click();
  await late.goto(url);
  await late.getByText('This link has been used').waitFor();
  expect(await accessibilityFaults(late)).toEqual([]);

  await owner.getByRole('link', { name: 'Access' }).click();
  await button(owner, 'Make a link').click();
  await late.goto(await owner.getByText('#code=').innerText());
  await late.getByRole('heading', { name: 'Home' }).waitFor();

  const headers = { authorization: `Bearer ${await owner.evaluate('localStorage.session')}` };
  await button(owner, 'Sign out').click();
  await owner.getByRole('heading', { name: 'Sign in to OtterBot' }).waitFor();
  expect((await owner.request.get(`${app.otter.url}/api/agents`, { headers })).status()).toBe(401);
});
