import { MAIL_PASSWORD, type MailServers, Otterbot, startAuthority, startMail } from '@otterbot/testkit';
import { afterAll, describe, expect, it } from 'vitest';
import { accessibilityFaults, appForTests, button, SIZE_NAMES } from '../../testing/index.ts';

let mail: MailServers;
const app = appForTests(async () => {
  mail = await startMail();
  return Otterbot.start({ env: mail.env });
});
afterAll(() => mail.close());

describe.each(SIZE_NAMES)('the mail tab on a %s', (size) => {
  it('guides the set-up, and tests the account', async () => {
    const { id } = await app.otter.addAgent();
    const page = await app.open(`/bots/${id}/studio/mail`, size);
    await button(page, 'Add account').click();
    await page.getByLabel('Address', { exact: true }).fill('bot@gmail.com');
    await page.getByText('2-Step Verification').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('Address', { exact: true }).fill('bot@example.test');
    for (const [protocol, { host, port }] of Object.entries(mail.servers())) {
      await page.getByLabel(`${protocol} server`).fill(host);
      await page.getByLabel(`${protocol} port`).fill(String(port));
    }
    await page.getByLabel('Password').fill('not the one');
    await button(page, 'Save and test').click();
    await page.getByText(/Sending:.*refused the sign-in/).waitFor();

    await button(page, 'Edit bot@example.test').click();
    await page.getByLabel('Password').fill(MAIL_PASSWORD);
    await button(page, 'Save and test').click();
    await page.getByText('Ready to send.').waitFor();
    await page.getByText('The inbox holds 0.').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, 'Remove bot@example.test').click();
    await button(page, 'Remove').click();
    await page.getByText('No mail accounts.').waitFor();
  });
});

it('shows the code for Microsoft, and goes on once it is entered', async () => {
  await using microsoft = await startAuthority();
  const { id } = await app.otter.addAgent();
  const body = { ...mail.servers(), microsoft: microsoft.app };
  await app.otter.client.putMailAccount({ id, address: 'bot@example.test', body });
  const page = await app.open(`/bots/${id}/studio/mail`);
  await button(page, 'Sign in').click();
  await page.getByText('ABCD').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  microsoft.state.entered = true;
  await page.getByText('Ready to send.').waitFor();
});
