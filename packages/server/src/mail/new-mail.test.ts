import { MAIL_PASSWORD, type MailServers, startMail } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { systemClock as clock } from '../core/clock.ts';
import { ImapPool } from './imap.ts';
import { newMessageId } from './letter.ts';
import { letter, newAddress } from './mail-fixture.ts';
import { createNewMail } from './new-mail.ts';

let mail: MailServers;
beforeAll(async () => {
  mail = await startMail();
});
afterAll(() => mail.close());

function watch(filter = {}) {
  const account = { agentId: 'bot', address: newAddress(), ...mail.servers('none') };
  const imap = new ImapPool({
    clock,
    signIn: { credentials: async () => ({ user: account.address, pass: MAIL_PASSWORD }) },
  });
  const newMail = createNewMail({ accounts: { matching: () => [account] }, imap, clock });
  onTestFinished(() => imap.close());
  let cursor: string | undefined;
  return {
    address: account.address,
    async poll() {
      const result = await newMail({ agentId: 'bot', filter, cursor, signal: new AbortController().signal });
      cursor = result.cursor;
      return result.messages.map(({ subject }) => subject);
    },
  };
}

const letters = (...subjects: string[]) => Promise.all(subjects.map((subject) => letter({ subject })));

test("gives each new mail that fits once, and neither old mail nor the bot's own", async () => {
  const { address, poll } = watch({ subject: 'invoice' });
  await mail.deliver(address, await letters('Old invoice'));
  expect(await poll()).toEqual([]);
  expect(await poll()).toEqual([]);
  const own = await letter({ subject: 'Invoice totals', from: address, messageId: newMessageId(address) });
  await mail.deliver(address, [own, ...(await letters('Invoice 1', 'Lunch', 'INVOICE 2'))]);
  expect(await poll()).toEqual(['Invoice 1', 'INVOICE 2']);
  expect(await poll()).toEqual([]);
});

test('a flood comes in batches, with none lost', async () => {
  const { address, poll } = watch();
  const subjects = Array.from({ length: 53 }, (_, at) => `Mail ${at}`);
  await poll();
  await mail.deliver(address, await letters(...subjects));
  expect(await poll()).toEqual(subjects.slice(0, 50));
  await mail.deliver(address, await letters('Late'));
  expect(await poll()).toEqual([...subjects.slice(50), 'Late']);
});

test('when the server numbers a folder afresh, nothing is given twice and nothing is missed', async () => {
  const folder = 'Bills';
  const { address, poll } = watch({ folder: 'bills' });
  const [before, given, missed, later] = await letters('Before', 'Given', 'Missed', 'Later');
  const ancient = await letter({ subject: 'Ancient', date: new Date('2020-01-01') });
  const at = new Date();
  await mail.asOwner(address, (client) => client.mailboxCreate(folder));
  await mail.deliver(address, [before], { folder, at });
  await poll();
  await mail.deliver(address, [given], { folder, at });
  expect(await poll()).toEqual(['Given']);

  await mail.asOwner(address, (client) =>
    client.mailboxDelete(folder).then(() => client.mailboxCreate(folder)),
  );
  await mail.deliver(address, [missed, ancient, before, given], { folder, at });
  expect(await poll()).toEqual(['Missed']);
  await mail.deliver(address, [later], { folder });
  expect(await poll()).toEqual(['Later']);
});
