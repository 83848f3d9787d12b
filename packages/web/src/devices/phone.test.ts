import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, startCaddy, startPushService, until } from '@otterbot/testkit';
import { afterAll, expect, it } from 'vitest';
import { accessibilityFaults, appForTests, button, say, visit } from '../../testing/index.ts';

const pushService = await startPushService();
afterAll(() => pushService.close());
// A service worker needs a trusted certificate, and Caddy's here is self-signed.
const app = appForTests({ env: pushService.env }, ['--ignore-certificate-errors']);

/** Chromium would subscribe at Google's service. Here it is handed a subscription at the one on the loopback. */
async function useLoopbackPush(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.exposeFunction('subscribeAt', (key) => {
    const subscriber = pushService.subscribe(key);
    resolve(subscriber);
    return subscriber.subscription;
  });
  await page.addInitScript(`
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = ({ applicationServerKey }) =>
      subscribeAt(applicationServerKey).then((json) => ({ toJSON: () => json }));`);
  return () => promise;
}

/** Hands a decrypted push to the service worker, as the browser would. */
async function deliver(page, message) {
  const devtools = await page.context().newCDPSession(page);
  const known = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId, scopeURL: origin } = await known;
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(message),
  });
}

it('pairs through Caddy, is notified of a card, commits it, and is revoked', {
  timeout: 120_000,
}, async () => {
  const { otter } = app;
  const bot = await otter.addAgent({ name: 'Ottie', policy: { 'file-write': 'ask' } });
  await using caddy = await startCaddy(otter);

  const desk = await app.open('/settings/access');
  await desk.getByLabel('The address that it serves').fill(caddy.url);
  await button(desk, 'Save').click();
  await button(desk, 'Pair a phone').click();
  await desk.getByRole('radio', { name: 'Cards and chat' }).check();
  await button(desk, 'Show the code').click();
  await desk.getByAltText('A QR code').waitFor();
  expect(await accessibilityFaults(desk)).toEqual([]);

  const userAgent = 'Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile Safari/537.36';
  const phone = await app.newPage('phone', { userAgent, permissions: ['notifications'] });
  const subscribed = await useLoopbackPush(phone);
  await phone.goto(await desk.getByText('#code=').innerText());
  await desk.getByText('Chrome on Android is paired').waitFor();
  await button(desk, 'Close').click();
  const bar = phone.getByRole('navigation', { name: 'Shortcuts' });
  await expect
    .poll(() => bar.getByRole('link').allInnerTexts())
    .toEqual(['Home', 'Inbox', 'Roster', 'Settings']);
  await bar.getByRole('link', { name: 'Settings' }).tap();
  await button(phone, 'Turn on').tap();
  await button(phone, 'Send a test').tap();
  const { received } = await subscribed();
  await until(() => received.length === 1);

  otter.model.play([call('write_file', { path: 'note.txt', content: 'From the phone' }), 'Written.']);
  await visit(phone, `/bots/${bot.id}/chat`);
  await say(phone, 'Write a note');
  const push = await until(() => received[1]);
  await deliver(phone, push);
  const [worker] = phone.context().serviceWorkers();
  const shown = () =>
    worker.evaluate('registration.getNotifications().then((all) => all.map(({ title }) => title))');
  await expect.poll(shown).toEqual(['Ottie is waiting for your Commit']);
  // Nothing can tap the system's own notification, so the worker is sent that event.
  await worker.evaluate(`registration.getNotifications().then(([notification]) => {
    const tap = new NotificationEvent('notificationclick', { notification });
    tap.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(tap);
  })`);
  await phone.getByRole('heading', { name: 'Card', exact: true }).waitFor();
  await button(phone, 'Commit').waitFor();
  expect(await accessibilityFaults(phone)).toEqual([]);
  await button(phone, 'Commit').tap();
  await phone.getByText('Committed').waitFor();
  await otter.ended((await otter.client.listRuns()).items[0].id);
  expect(readFileSync(join(bot.workingFolder, 'note.txt'), 'utf8')).toBe('From the phone');

  await visit(phone, '/usage');
  await phone.getByText('This device is limited').waitFor();
  await button(desk, 'Revoke').click();
  await phone.getByRole('heading', { name: 'Sign in to OtterBot' }).waitFor();

  await phone.getByRole('textbox', { name: 'Link' }).fill((await otter.client.createSignInLink()).publicUrl);
  await button(phone, 'Sign in').tap();
  await phone.getByRole('heading', { name: 'Usage', exact: true }).waitFor();
});

it('can be installed, keeps clear of the notch, and says when the server is away', async () => {
  const { otter } = app;
  await otter.addAgent();
  await using caddy = await startCaddy(otter);
  await otter.client.setPublicUrl({ body: { url: caddy.url } });
  const phone = await app.newPage('phone');
  await phone.goto((await otter.client.createSignInLink()).publicUrl);
  await phone.evaluate('navigator.serviceWorker.ready.then(() => {})');

  const devtools = await phone.context().newCDPSession(phone);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  const widthOf = ({ src }) =>
    phone.evaluate(
      `fetch('${src}').then((icon) => icon.blob()).then(createImageBitmap).then(({ width }) => width)`,
    );
  expect([errors, display, await Promise.all(icons.map(widthOf))]).toEqual([[], 'standalone', [192, 512]]);

  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  const bar = await phone.getByRole('navigation', { name: 'Shortcuts' }).boundingBox();
  expect([(await phone.locator('header').boundingBox()).y, bar.y + bar.height]).toEqual([47, 800 - 34]);

  await otter.kill();
  await phone.getByText('What you see may be out of date').waitFor();
  await phone.reload();
  await phone.getByRole('heading', { name: 'OtterBot cannot be reached' }).waitFor();
  await otter.start();
  await phone.getByRole('link', { name: 'Try again' }).tap();
  await phone.getByRole('heading', { name: 'Home' }).waitFor();
});
