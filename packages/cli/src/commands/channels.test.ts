import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { channelIn, Otterbot, startChatService } from '@otterbot/testkit';
import { expect, onTestFinished, test } from 'vitest';

/** Notes each script that the server loads which holds a chat library. */
const SPY = `
import { appendFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
registerHooks({ load(url, context, next) {
  const loaded = next(url, context);
  const found = /DiscordjsError|SocketModeClient|GrammyError/.exec(String(loaded.source));
  if (found) appendFileSync('libraries.txt', found[0] + ' ');
  return loaded;
} });`;

test('a chat app is set up from the terminal, and only its library is loaded, by the daemon alone', async () => {
  await using otter = await Otterbot.create();
  const slack = await startChatService('slack');
  onTestFinished(() => slack.close());
  const libraries = join(otter.scratch, 'libraries.txt');
  writeFileSync(libraries, '');
  writeFileSync(join(otter.scratch, 'spy.mjs'), SPY);
  otter.env.NODE_OPTIONS = '--import ./spy.mjs';
  const { token, appToken, apiUrl } = slack.input;
  const add = (input) => otter.cli(['channels', 'add', 'Slack', '--api-url', `${apiUrl}/`], { input });

  const added = await add(`\ufeff${token} \r\n${appToken}\r\n`);
  expect(added.stdout).toContain('off until `otterbot start`');
  expect([slack.connections, readFileSync(libraries, 'utf8')]).toEqual([0, '']);

  await otter.start();
  await channelIn(otter, slack);
  expect(readFileSync(libraries, 'utf8')).toBe('SocketModeClient ');
  slack.write(added.stdout.trim().split(' ').at(-1));
  await slack.posted('Paired');
  expect((await otter.cli(['channels'])).stdout).toBe('slack: connected as @otter, paired with UOWNER\n');

  expect(await add(`xoxb-mistyped\n${appToken}\n`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('invalid_auth'),
  });
  expect((await add(`${token}\n${appToken}\n`)).code).toBe(0);
  expect(await otter.kill('SIGTERM')).toBe(0);
  expect((await otter.cli(['channels', 'remove', 'slack'])).stdout).toBe('Removed slack.\n');
});
