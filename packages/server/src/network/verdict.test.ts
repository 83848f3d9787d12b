import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './verdict.ts';

const OWN_PORT = 4100;
const ownAddresses = ['127.0.0.1', '192.168.1.5', '93.184.1.5', '2a01:4f8:1:2::5', 'fe80::5%eth0'];
const reach = (address: string, { host = 'site.test', port = 80, allow = [] as string[] } = {}) =>
  judge({ host, port }, address, { allow, ownAddresses, ownPort: OWN_PORT });
const words = (text: string) => text.trim().split(/\s+/);

test.each(words('93.184.1.6 172.32.0.1 2a01:4f8:1:3::5 ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808::1'))(
  '%s is public',
  (address) => expect(reach(address)).toBe('public'),
);

test.each(
  words(`127.0.0.1 127.9.9.9 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 100.64.0.1 198.18.0.1 224.0.0.1
    255.255.255.255 :: ::1 fc00::1 fec0::1 ff02::1 2001::1 4000::1 ::8.8.8.8 64:ff9b:1::808:808
    93.184.1.5 ::ffff:93.184.1.5 2a01:4f8:1:2::5 2a01:4f8:1:2::99`),
)('%s is private until it is listed', (address) => {
  expect(reach(address)).toBe('private');
  expect(reach(address, { allow: ['site.test'] })).toBe('listed');
});

test.each(
  words(`169.254.169.254 ::ffff:169.254.0.1 64:ff9b::a9fe:1 2002:a9fe:1:: ::a9fe:1 fe80::1 fe80::1%eth0
    fd00:ec2::254 100.100.100.200 168.63.129.16 not-an-address`),
)('%s is never reached, even if listed', (address) => {
  expect(reach(address, { allow: ['site.test', address, `[${address}]`] })).toBe('never');
});

test("OtterBot's port is never reached on this machine, and is an ordinary port elsewhere", () => {
  const options = { port: OWN_PORT, allow: ['site.test', `site.test:${OWN_PORT}`] };
  for (const address of words('127.0.0.1 127.0.0.2 0.0.0.0 :: ::1 ::ffff:7f00:1 192.168.1.5 93.184.1.5')) {
    expect(reach(address, options), address).toBe('never');
  }
  expect(reach('192.168.1.6', options)).toBe('listed');
  expect(reach('93.184.1.6', { port: OWN_PORT })).toBe('public');
});

test.each([
  ['Wiki.Test.:8080', 'wiki.test', '10.0.0.1', 'listed'],
  ['bücher.test', 'xn--bcher-kva.test', '10.0.0.1', 'listed'],
  ['10.0.0.1', 'wiki.test', '10.0.0.1', 'listed'],
  ['[FD00:0::1]:8080', 'wiki.test', 'fd00::1', 'listed'],
  ['[fd00::1]', 'wiki.test', 'fd00::1', 'listed'],
  ['host.internal:8080', 'host.internal', '127.0.0.1', 'listed'],
  ['wiki.test:8081', 'wiki.test', '10.0.0.1', 'private'],
  ['wiki.test', 'a.wiki.test', '10.0.0.1', 'private'],
  ['*', 'wiki.test', '10.0.0.1', 'private'],
  ['host.internal:8080', 'wiki.test', '127.0.0.1', 'private'],
  ['127.0.0.1:8080', 'host.internal', '127.0.0.1', 'private'],
])('with %s listed, %s:8080 at %s is %s', (entry, host, address, expected) => {
  expect(reach(address, { host, port: 8080, allow: [entry] })).toBe(expected);
});

test('every spelling of an IPv4 address gets the same verdict', async () => {
  const byte = fc.nat(255);
  const start = fc.oneof(fc.tuple(byte, byte), fc.constantFrom([127, 0], [10, 1], [169, 254], [192, 168]));
  await fc.assert(
    fc.property(start, byte, byte, fc.constantFrom(80, OWN_PORT), ([a, b], c, d, port) => {
      const bytes = Buffer.from([a, b, c, d]);
      const dotted = bytes.join('.');
      const groups = `${bytes.toString('hex', 0, 2)}:${bytes.toString('hex', 2)}`;
      const spellings = [
        String(bytes.readUInt32BE()),
        `0x${bytes.toString('hex')}`,
        [...bytes].map((part) => `0${part.toString(8)}`).join('.'),
        `${a}.${bytes.readUIntBE(1, 3)}`,
        `${dotted}.`,
        `::ffff:${dotted}`,
        `[::FFFF:${groups}]`,
        `64:ff9b::${groups}`,
        `2002:${groups}::1`,
      ];
      for (const spelling of spellings) {
        expect(reach(spelling, { host: spelling, port }), spelling).toBe(reach(dotted, { port }));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
