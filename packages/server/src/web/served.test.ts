import { Otterbot } from '@otterbot/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from './web-fixture.ts';

test('through the real server, a secret that a page echoes stays hidden and its own port stays shut', async () => {
  const otter = await Otterbot.start();
  onTestFinished(() => otter.close());
  const site = await startSite((response, { headers }) =>
    response.setHeader('content-type', 'text/html').end(`<p>You sent ${headers['x-key']}`),
  );
  const origin = `http://host.internal:${site.port}`;
  const { id } = await otter.addAgent({ network: { allow: ['host.internal'] } });
  await otter.client.putSecret({ id, name: 'KEY', body: { value: 'sk_test*[value]', origins: [origin] } });
  const webFetch = (body: Record<string, unknown>) => otter.client.callTool({ id, name: 'web_fetch', body });

  expect(await webFetch({ url: origin, headers: { 'x-key': '{{secret:KEY}}' } })).toMatchObject({
    ok: true,
    text: expect.stringContaining('You sent {{secret:KEY}}'),
  });
  expect(site.received).toMatchObject([{ headers: { 'x-key': 'sk_test*[value]' } }]);

  expect(await webFetch({ url: origin, body: 'x' })).toHaveProperty('approvalId');
  expect(site.received).toHaveLength(1);

  expect(await webFetch({ url: `http://host.internal:${new URL(otter.url).port}/api/health` })).toMatchObject(
    {
      ok: false,
      text: expect.stringContaining('out of reach'),
    },
  );
});
