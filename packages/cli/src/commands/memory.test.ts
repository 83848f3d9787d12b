import { Otterbot } from '@otterbot/testkit';
import { expect, it } from 'vitest';

it('adds, searches and forgets with no daemon, and says why it cannot index', async () => {
  await using otter = await Otterbot.start();
  await otter.addAgent();
  await otter.kill('SIGTERM');
  const memory = (...args: string[]) => otter.cli(['memory', ...args]);

  const [id] = JSON.parse((await memory('add', 'The rent is \x1b[31m900', '--pin', '--json')).stdout).ids;
  expect((await memory('search', 'rent')).stdout).toMatch(
    new RegExp(String.raw`^${id}  [\d-]{10}  pinned\n  The rent is \\u\{1b\}\[31m900\n$`),
  );
  expect(await memory('index')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be fetched'),
  });
  expect((await memory('forget', id)).code).toBe(0);
  expect((await memory()).stdout).toBe('No memories.\n');
});
