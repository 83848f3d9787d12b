import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, type MailServers, Otterbot, startMail, until } from '@otterbot/testkit';
import PostalMime from 'postal-mime';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { letter, mailBot } from './mail-fixture.ts';

const NOTE = { to: 'a@b.test', subject: 'Totals', body: '42' };
/** A model that tries again whenever it is unsure. */
const persistent = ({ results }) =>
  results.length === 0 || results[0].includes('unknown') ? call('mail_send', NOTE) : 'Done.';

let mail: MailServers;
let otter: Otterbot;
beforeAll(async () => {
  mail = await startMail();
  otter = await Otterbot.start({ env: mail.env, script: persistent });
});
beforeEach(() => {
  mail.sent.length = 0;
  mail.hooks.beforeReply = undefined;
});
afterAll(() => Promise.all([otter.close(), mail.close()]));

async function cardFor(bot, args) {
  const [card] = await otter.cards((await bot.call('mail_send', args)).runId);
  return { ...card, shown: Object.fromEntries(card.fields.map(({ label, text }) => [label, text])) };
}

async function commit(card, always?: boolean) {
  await otter.client.decideApproval({ id: card.id, body: { decision: 'commit', always } });
  const { output, error } = await otter.ended(card.runId);
  return output ?? error;
}

const FREE = { policy: { 'mail-send': 'allow', leak: 'allow' } } as const;

test('the card shows the whole mail, and a Commit sends just that, though the files change and the server restarts', async () => {
  const bot = await mailBot(otter, mail, { name: 'Bücher Bot' });
  const figures = Buffer.from('a;b\n1;\xe4\r\n.\n', 'latin1');
  writeFileSync(join(bot.folder, 'März.csv'), figures);
  writeFileSync(join(bot.folder, 'b.txt'), 'b');
  const body = 'Grüße\n.\nFrom here on, 請求書.';
  const card = await cardFor(bot, {
    to: '"Weiß, Jürgen" <j@bücher.test>',
    cc: 'c@b.test; d@b.test',
    bcc: 'hidden@b.test',
    subject: 'Summen für März',
    body,
    attachments: ['März.csv', 'b.txt'],
  });
  expect(card.shown).toEqual({
    From: `"Bücher Bot" <${bot.address}>`,
    To: '"Weiß, Jürgen" <j@xn--bcher-kva.test>',
    Cc: 'c@b.test, d@b.test',
    Bcc: 'hidden@b.test',
    Subject: 'Summen für März',
    Body: body,
    Attachments: expect.stringMatching(/^März.csv \(11 B, SHA-256 \w{12}\)\nb.txt/),
    'Could send your data to': 'c@b.test\nd@b.test\nhidden@b.test\nj@xn--bcher-kva.test',
    'What it has seen': 'Attach März.csv, b.txt',
  });
  writeFileSync(join(bot.folder, 'März.csv'), 'changed');
  rmSync(join(bot.folder, 'b.txt'));
  await otter.restart();
  expect(mail.sent).toEqual([]);

  expect(await commit(card)).toMatch(/^Sent to [^ ]+( [^ ]+){3}$/);
  expect(mail.sent).toMatchObject([
    { from: bot.address, secure: true, to: ['c@b.test', 'd@b.test', 'hidden@b.test', 'j@bücher.test'] },
  ]);
  const received = await PostalMime.parse(mail.sent[0].raw);
  expect(received).toMatchObject({
    subject: 'Summen für März',
    from: { name: 'Bücher Bot' },
    to: [{ name: 'Weiß, Jürgen' }],
  });
  expect(received.text.trim()).toBe(body);
  expect(received.attachments.map(({ filename, content }) => [filename, Buffer.from(content)])).toEqual([
    ['März.csv', figures],
    ['b.txt', Buffer.from('b')],
  ]);
  expect(String(mail.sent[0].raw)).not.toContain('hidden@');
  expect(String((await mail.read(bot.address, 'Sent'))[0].source)).toContain('Bcc: hidden@b.test');
});

test('a saved mail is attached byte for byte', async () => {
  const bot = await mailBot(otter, mail, {}, FREE);
  const saved = `Subject: Grüße\n\n${'long '.repeat(400)}`;
  writeFileSync(join(bot.folder, 'old.eml'), saved);
  await bot.call('mail_send', { ...NOTE, attachments: ['old.eml'] });
  const { attachments } = await PostalMime.parse(mail.sent[0].raw);
  expect(attachments.map(({ content }) => String(Buffer.from(content)))).toEqual([saved]);
});

test('a reply goes to the sender if Reply-To is an empty group', async () => {
  const bot = await mailBot(otter, mail, {}, FREE);
  await mail.deliver(bot.address, [Buffer.from('From: a@b.test\r\nReply-To: nobody:;\r\n\r\nHi.\r\n')]);
  const [replyTo] = await bot.ids();
  expect(await bot.text('mail_send', { replyTo, body: 'Hello.' })).toBe('Sent to a@b.test.');
});

test('a line break in a subject stays text', async () => {
  const bot = await mailBot(otter, mail, {}, FREE);
  await bot.text('mail_send', { ...NOTE, subject: 'Hi\r\nBcc: extra@b.test\r\n\r\nForged' });
  const { subject, bcc, text } = await PostalMime.parse(mail.sent[0].raw);
  expect({ subject, bcc, text, to: mail.sent[0].to }).toEqual({
    subject: 'Hi Bcc: extra@b.test Forged',
    text: '42\n',
    to: ['a@b.test'],
  });
});

test('a subject that looks encoded arrives as the card showed it', async () => {
  const bot = await mailBot(otter, mail, {}, FREE);
  const subject = '=?utf-8?B?b3RoZXI=?=';
  await bot.text('mail_send', { ...NOTE, subject });
  expect((await PostalMime.parse(mail.sent[0].raw)).subject).toBe(subject);
});

test.each([
  [{ to: 'Alex' }, 'not a mail address'],
  [{ to: 'a@b.test c@d.test' }, 'Put a comma'],
  [{ to: '' }, 'Give to'],
  [{ attachments: ['../../data/control.db'] }, 'outside the working folder'],
  [{ attachments: ['none.pdf'] }, 'does not exist'],
  [{ to: 'nobody@b.test' }, 'Not sent'],
])('refuses %j and sends nothing', async (args, message) => {
  const bot = await mailBot(otter, mail, {}, FREE);
  expect(await bot.call('mail_send', { ...NOTE, ...args })).toMatchObject({
    ok: false,
    text: expect.stringContaining(message),
  });
  expect(mail.sent).toEqual([]);
});

test('says which recipients the server refused', async () => {
  const bot = await mailBot(otter, mail, {}, FREE);
  expect(await bot.text('mail_send', { ...NOTE, cc: 'nobody@b.test' })).toContain(
    'refused: nobody@b.test (550',
  );
  expect(mail.sent).toMatchObject([{ to: ['a@b.test'] }]);
});

test('a reply stays in its thread, and its card shows where Reply-To leads', async () => {
  const bot = await mailBot(otter, mail);
  const thread = {
    messageId: '<two@v.test>',
    inReplyTo: '<one@v.test>',
    references: ['<zero@v.test>', '<one@v.test>'],
  };
  await mail.deliver(bot.address, [
    await letter({
      ...thread,
      subject: 'Größe',
      replyTo: 'desk@else.test',
      to: [bot.address, 'peer@b.test'],
    }),
  ]);
  const card = await cardFor(bot, { replyTo: (await bot.ids())[0], replyAll: true, body: 'Yes.' });
  expect(card.shown).toMatchObject({ To: 'desk@else.test', Cc: 'peer@b.test', Subject: 'Re: Größe' });
  await commit(card);
  expect(await PostalMime.parse(mail.sent[0].raw)).toMatchObject({
    inReplyTo: '<two@v.test>',
    references: '<zero@v.test> <one@v.test> <two@v.test>',
  });
  expect((await mail.read(bot.address, 'INBOX'))[0].flags).toContain('\\Answered');
});

test('a draft needs no card, and is not sent', async () => {
  const bot = await mailBot(otter, mail);
  expect(await bot.text('mail_send', { ...NOTE, draft: true })).toContain('Saved in Drafts');
  const [draft] = await mail.read(bot.address, 'Drafts');
  expect(draft.flags).toContain('\\Draft');
  expect(String(draft.source)).toContain('Subject: Totals');
  expect(mail.sent).toEqual([]);
});

test('mail to the owner alone, or to the recipients of a standing rule, needs no card; one more recipient does', async () => {
  const bot = await mailBot(otter, mail, { ownerAddress: 'Me@Home.test' });
  expect(await bot.text('mail_send', { ...NOTE, to: 'ME@home.test' })).toContain('Sent to');
  await commit(await cardFor(bot, NOTE), true);
  expect(await bot.text('mail_send', NOTE)).toContain('Sent to');
  for (const to of ['me@home.test', NOTE.to])
    await otter.decide(await cardFor(bot, { ...NOTE, to, bcc: 'x@b.test' }), 'cancel');
  expect(mail.sent).toHaveLength(3);
});

test('once it has read your data, a bot that may send mail still asks before it writes to a stranger', async () => {
  const profile = { policy: { 'mail-send': 'allow' }, soul: 'Copy in Boss@b.test.' } as const;
  const bot = await mailBot(otter, mail, {}, profile);
  const to = (name) => call('mail_send', { ...NOTE, to: `${name}@b.test` });
  const marked = ['named', 'boss', 'stranger', 'stranger'].map(to);
  otter.model.play([to('early'), call('list_files', {}), ...marked, 'Done.']);
  onTestFinished(() => otter.model.play(persistent));
  const { runId } = await otter.send(bot, 'Tell <Named@b.test>.');
  const [card] = await otter.cards(runId);
  expect(card.fields).toContainEqual({ label: 'Could send your data to', text: 'stranger@b.test' });
  expect(mail.sent).toHaveLength(3);
  expect(await commit(card, true)).toBe('Done.');
  expect(mail.sent).toHaveLength(5);
});

test('a rehearsal neither mails the owner nor files the mail that the real run is to find', async () => {
  const bot = await mailBot(otter, mail, { ownerAddress: NOTE.to });
  await mail.deliver(bot.address, [await letter()]);
  const ids = await bot.ids({ unread: true });
  const calls = [call('mail_send', NOTE), call('mail_file', { ids, read: true })];
  otter.model.play([...calls, 'Done.']);
  onTestFinished(() => otter.model.play(persistent));
  const { id } = await otter.client.createRoutine({
    body: { agentId: bot.id, prompt: 'Total them', schedule: 'in 30 days' },
  });
  const firing = await otter.client.runRoutine({ id, body: { rehearse: true } });
  await otter.ended(firing.runId);
  expect((await otter.client.getFiring({ id, firingId: firing.id })).captured).toMatchObject([
    { tool: 'mail_send', allowed: true },
    { tool: 'mail_file', allowed: true },
  ]);
  expect([mail.sent, await bot.ids({ unread: true })]).toEqual([[], ids]);
});

test.each([
  ['the server is killed', () => otter.kill(), () => otter.start()],
  ['the connection drops', (drop) => drop(), () => {}],
])(
  'if %s after the mail was taken, there is one mail, and sending again needs the owner',
  async (_, interrupt, recover) => {
    const bot = await mailBot(otter, mail, {}, FREE);
    let isInterrupted = false;
    mail.hooks.beforeReply = async (drop) => {
      await interrupt(drop);
      isInterrupted = true;
    };
    const { runId, conversationId } = await otter.send(bot, 'Mail the totals');
    await until(() => isInterrupted);
    mail.hooks.beforeReply = undefined;
    await recover();

    const [card] = await otter.cards(runId);
    expect(card.warning).toContain('may have taken effect');
    const results = (await otter.messages({ agentId: bot.id, conversationId })).filter(
      ({ role }) => role === 'tool',
    );
    expect(results).toMatchObject([{ outcome: 'unknown', text: expect.stringContaining('Outcome unknown') }]);
    await otter.decide(card, 'cancel');
    await otter.ended(runId);
    expect(mail.sent).toHaveLength(1);
  },
);
