import { call, Otterbot } from '@otterbot/testkit';
import { expect, test } from 'vitest';

test('routines are added, rehearsed, allowed and deleted, with a daemon or without', async () => {
  // Nothing listens there and nothing is sent: the only call to it is rehearsed.
  const site = 'host.internal:9';
  await using otter = await Otterbot.start({
    script: [call('web_fetch', { url: `http://${site}`, method: 'POST' }), 'Paid.', 'Totalled.'],
  });
  await otter.addAgent({ network: { allow: [site] } });
  const routines = (...args: string[]) => otter.cli(['routines', ...args]);

  const refused = await routines('add', 'Pay', '--schedule', 'Monday at 9');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('9am or 9pm') });
  const added = await routines('add', 'Pay', '--schedule', '4 March 2099 at 9am', '--timezone', 'Asia/Tokyo');
  expect(added.stdout).toMatch(/next Wednesday,? 4 March 2099 at 09:00/);
  expect((await routines('rehearse', 'pay')).stdout).toContain(`Would ask: POST http://${site}/`);
  await routines('allow', 'pay');
  expect((await otter.client.listRules()).items).toMatchObject([{ target: `http://${site}` }]);
  expect(JSON.parse((await routines('pause', 'pay', '--json')).stdout).paused).toBe(true);

  await otter.kill('SIGTERM');
  expect(await routines('run', 'pay')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Totalled.'),
  });
  await routines('delete', 'pay');
  expect((await routines()).stdout).toContain('No routines yet');
});
