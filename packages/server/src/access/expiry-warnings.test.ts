import { expect, test } from 'vitest';
import { startWithClock } from '../scheduler/scheduler-fixture.ts';
import { pairDevice } from './access-fixture.ts';

test('the owner is told once before an unused device is signed out, until it is used', async () => {
  await using team = await startWithClock('2027-01-01T12:00Z');
  const { otter, at, notices } = team;
  await otter.client.setPublicUrl({ body: { url: 'https://otter.example.com' } });
  const phone = await pairDevice(otter);
  await at('2027-03-17T12:00Z');
  expect(await notices()).toEqual([]);

  await at('2027-03-19T12:00Z');
  await at('2027-03-20T12:00Z');
  expect(await notices()).toMatchObject([{ text: expect.stringContaining('before 2027-04-01') }]);
  await phone.call('GET /api/agents');
  await at('2027-03-21T12:00Z');
  expect(await notices()).toEqual([]);

  await at('2027-06-10T12:00Z');
  expect(await notices()).toHaveLength(1);
  await otter.client.revokeDevice(phone);
  expect(await notices()).toEqual([]);
});

test('a device in use stays signed in, with its cookie, and one left for 90 days does not', async () => {
  await using team = await startWithClock('2027-01-01T12:00Z');
  const { otter, at } = team;
  await otter.client.setPublicUrl({ body: { url: 'https://otter.example.com' } });
  const devices = [await pairDevice(otter), await pairDevice(otter, { via: { host: 'otter.example.com' } })];
  const unused = await pairDevice(otter);
  for (const day of ['2027-03-01', '2027-05-01']) {
    await at(`${day}T12:00Z`);
    for (const { call, setCookie } of devices) {
      const first = await call('GET /api/agents');
      expect([first.status, first.headers['set-cookie']]).toEqual([200, [setCookie]]);
      expect((await call('GET /api/agents')).headers['set-cookie']).toBeUndefined();
    }
  }
  expect((await unused.call('GET /api/agents')).status).toBe(401);
});
