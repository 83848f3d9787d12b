import { expect, test } from 'vitest';
import { describeTarget, secretValuesOf } from './secret-values.ts';

const program = (args: string[], env = {}) => ({ command: 'npx', args, env });

test.each([
  ['https://mcp.example/KEY/v2/mcp', 'fc-0a1b2c3d4e5f60718293a4b5'],
  ['https://mcp.example/s/KEY/mcp', '123e4567-e89b-42d3-a456-426614174000'],
  ['https://mcp.example/mcp?api_key=KEY&page=2', 'ab+cd/ef+gh=='],
  ['https://mcp.example/mcp?config=KEY', 'eyJ0b2tlbiI6IjQ3MTEifQ'],
  ['https://mcp.example?user=ada@example.com&token=KEY', 'hunter22'],
  ['https://KEY@mcp.example/mcp', 'ghp_0a1b2c3d4e5f60718293'],
  ['postgresql://ada:KEY@db.example/sales', 'p@ss^word'],
])('the key in %s is hidden, as an address and as an argument', (address, key) => {
  const [url, shown] = [key, '[secret]'].map((value) => address.replace('KEY', value));
  expect([describeTarget({ url, headers: {} }), describeTarget(program([url]))]).toEqual([
    shown,
    `npx ${shown}`,
  ]);
  expect(secretValuesOf(program([url]))).toEqual([key]);
});

test('a key is also hidden as its service would repeat it', () => {
  const env = { HEADERS: '{"Authorization": "Bearer ntn_4711abc", "Version": "1"}' };
  expect(secretValuesOf(program(['mysql://ada:p%40ssword@db.example'], env))).toEqual(
    expect.arrayContaining(['p@ssword', 'ntn_4711abc']),
  );
});

test('an ordinary address is shown whole', () => {
  const url = 'https://mcp.example:8443/servers/internationalization-2027-01-04/mcp?tools=search,read';
  expect(describeTarget({ url, headers: {} })).toBe(url);
});
