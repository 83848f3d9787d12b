import {
  filesUnder,
  MAIL_PASSWORD,
  type MailServers,
  Otterbot,
  startAuthority,
  startMail,
} from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mailBot } from './mail-fixture.ts';

let mail: MailServers;
let otter: Otterbot;
beforeAll(async () => {
  mail = await startMail();
  otter = await Otterbot.start({ env: mail.env });
});
afterAll(() => Promise.all([otter.close(), mail.close()]));

const check = ({ id, address }) => otter.client.testMailAccount({ id, address });
const both = (ok: boolean, message = /./) => ({
  imap: { ok, message: expect.stringMatching(message) },
  smtp: { ok, message: expect.stringMatching(message) },
});

test.each(['tls', 'starttls', 'none'] as const)(
  'the test signs in to both servers with %s, and sends nothing',
  async (security) => {
    expect(await check(await mailBot(otter, mail, mail.servers(security)))).toEqual(both(true));
    expect(mail.sent).toEqual([]);
  },
);

test('the test names a wrong password, a wrong kind of TLS and a certificate for another name', async () => {
  const { imap, smtp } = mail.servers('starttls');
  const checkWith = async (change) =>
    check(await mailBot(otter, mail, { imap: { ...imap, ...change }, smtp: { ...smtp, ...change } }));
  expect(await check(await mailBot(otter, mail, { password: 'not the one' }))).toEqual(
    both(false, /refused the sign-in/),
  );
  expect(await checkWith({ security: 'tls' })).toEqual(both(false, /Try STARTTLS/));
  expect(await checkWith({ host: 'localhost' })).toEqual(both(false, /certificate/));
});

test('a preset follows from the address, and what is missing or unsafe is refused', async () => {
  const { id } = await otter.addAgent();
  const put = (address, body) => otter.client.putMailAccount({ id, address, body });
  expect(await put(' Some.One@GMail.com', { password: 'abcd efgh ijkl mnop' })).toMatchObject({
    address: 'some.one@gmail.com',
    preset: 'gmail',
    imap: { host: 'imap.gmail.com', port: 993 },
  });
  await expect(put('a@example.test', { password: 'x' })).rejects.toThrow('Choose a preset');
  await expect(put('a@outlook.com', { password: 'x' })).rejects.toThrow('client ID');
  await expect(put('nonsense', {})).rejects.toThrow('The address');
  const exposed = { ...mail.servers(), imap: { host: 'imap.example.test', port: 143, security: 'none' } };
  await expect(put('a@example.test', { ...exposed, password: 'x' })).rejects.toThrow('show the password');
});

test("Gmail's app password works as Google shows it, in groups", async () => {
  const password = MAIL_PASSWORD.replace(/.{4}/g, '$& ');
  expect(await check(await mailBot(otter, mail, { preset: 'gmail', password }))).toEqual(both(true));
});

test('a password is in no reply, log or plain file, and does not follow an account to another server', async () => {
  const bot = await mailBot(otter, mail);
  const { id, address } = bot;
  const servers = mail.servers();
  await otter.client.putMailAccount({ id, address, body: { ...servers, name: 'Renamed' } });
  expect(await check(bot)).toEqual(both(true));
  const moved = { ...servers, smtp: { ...servers.smtp, host: 'localhost' } };
  await expect(otter.client.putMailAccount({ id, address, body: moved })).rejects.toThrow(
    'Give the password',
  );

  const replies = [
    await otter.client.listMailAccounts({ id }),
    await otter.client.listSecrets({ id }),
    await otter.client.exportAgent({ id }),
  ];
  expect(JSON.stringify(replies) + otter.log).not.toContain(MAIL_PASSWORD);
  expect([...filesUnder(otter.home)].filter(([, bytes]) => bytes.includes(MAIL_PASSWORD))).toEqual([]);
  await otter.client.deleteMailAccount({ id, address });
  expect(await bot.call('mail_search')).toMatchObject({ ok: false });
});

test('signs in by device code, and renews the token once for IMAP and SMTP together', async () => {
  await using microsoft = await startAuthority();
  const { state, app } = microsoft;
  const wrong = await mailBot(otter, mail, {
    password: undefined,
    microsoft: { ...app, clientId: 'other' },
  });
  await expect(otter.client.startMailSignIn(wrong)).rejects.toThrow('No such app.');

  const bot = await mailBot(otter, mail, { password: undefined, microsoft: app });
  expect(await check(bot)).toEqual(both(false, /yet to sign in/));
  expect(await otter.client.startMailSignIn(bot)).toEqual({
    userCode: 'ABCD',
    url: 'https://example.test/device',
  });
  expect(await otter.client.awaitMailSignIn(bot)).toEqual({ done: false });
  state.entered = true;
  expect(await otter.client.awaitMailSignIn(bot)).toEqual({ done: true });
  expect(await check(bot)).toEqual(both(true));

  for (const renewals of [1, 2]) {
    await otter.restart();
    expect(await check(bot)).toEqual(both(true));
    expect(state.renewals).toBe(renewals);
  }
  state.refreshToken = 'revoked';
  await otter.restart();
  expect(await check(bot)).toEqual(both(false, /must sign in .* again/));
});
