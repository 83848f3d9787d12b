import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAIL_PASSWORD, type MailServers, Otterbot, startMail } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let mail: MailServers;
let otter: Otterbot;
beforeAll(async () => {
  mail = await startMail();
  otter = await Otterbot.start({ env: mail.env });
  await otter.addAgent();
});
afterAll(() => Promise.all([otter.close(), mail.close()]));

test('otterbot skills asks before it installs one with findings', async () => {
  mkdirSync(join(otter.scratch, 'pack'));
  writeFileSync(join(otter.scratch, 'pack/calm.md'), 'Be calm.');
  writeFileSync(join(otter.scratch, 'pack/loud.md'), 'Be \x1b[31mloud.');
  const unanswered = await otter.cli(['skills', 'add', 'pack']);
  expect(unanswered).toMatchObject({ code: 1, stdout: 'Installed calm. Left out: loud.\n' });
  expect(unanswered.stderr).toContain('! Hidden characters');
  expect(unanswered.stderr).not.toContain('\x1b');
  expect(await otter.cli(['skills', 'add', 'pack', '--only', 'loud'], { input: 'y\n' })).toMatchObject({
    code: 0,
  });

  for (const args of [
    ['add', 'research'],
    ['mode', 'loud', 'off'],
    ['export', 'calm'],
    ['remove', 'calm'],
  ]) {
    expect(await otter.cli(['skills', ...args])).toMatchObject({ code: 0 });
  }
  expect(existsSync(join(otter.scratch, 'calm.zip'))).toBe(true);
  expect(JSON.parse((await otter.cli(['skills', '--json'])).stdout).items).toMatchObject([
    { name: 'loud', mode: 'off' },
    { name: 'research', findings: [] },
  ]);
});

test('otterbot mail takes the password from stdin, and tests the account', async () => {
  const servers = Object.entries(mail.servers('starttls')).flatMap(([protocol, { host, port }]) => [
    `--${protocol}`,
    `${host}:${port}`,
  ]);
  const add = (input: string) => otter.cli(['mail', 'add', 'bot@example.test', ...servers], { input });
  expect(await add('wrong\n')).toMatchObject({ code: 1, stdout: expect.stringContaining('Reading FAILS') });
  expect(await add(`${MAIL_PASSWORD}\r\n`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Sending works'),
  });
  expect((await otter.cli(['mail'])).stdout).toBe('bot@example.test at 127.0.0.1\n');
});
