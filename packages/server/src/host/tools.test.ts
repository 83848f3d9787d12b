import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { createHostTools } from './tools.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'otterbot host-')));
afterAll(() => rmSync(folder, { recursive: true }));

const env = {
  PATH: process.env.PATH,
  EDITOR: 'vi',
  OTTERBOT_HOME: '/srv/otter',
  OTTERBOT_DB_KEY: 'hidden-1',
  OTTERBOT_TOKEN: 'hidden-2',
  ANTHROPIC_API_KEY: 'hidden-3',
  BRAVE_SEARCH_API_KEY: 'hidden-4',
  ANY_NAME: 'hidden-in-the-store',
};
const tool = createHostTools({ env, isSecret: (value) => value === env.ANY_NAME })[0] as Tool;
const prepare = async (input: object, where = folder) =>
  tool.prepare(tool.input.parse(input), {
    folder: where,
    signal: new AbortController().signal,
  } as ToolContext);
const run = async (command: string, timeoutSeconds?: number) =>
  (await prepare({ command, timeoutSeconds })).execute({});

test('the card shows the whole command and the folder', async () => {
  const command = `echo ${'a'.repeat(500)}\nrm -r build`;
  const { effect } = await prepare({ command });
  expect(effect).toMatchObject({
    kind: 'host',
    repeatable: false,
    summary: expect.stringMatching(/^.{9,110}$/),
  });
  expect((await effect.fields?.())?.map((field) => field.text)).toEqual([command, folder]);
});

test.each([
  ['pwd', `Exit code 0\n${folder}`],
  ['echo a; echo b > /dev/stderr; echo é; exit 7', 'Exit code 7\na\nb\né'],
  ['cat', 'Exit code 0\n(no output)'],
  [String.raw`printf '\033[31mred\033[0m'`, 'Exit code 0\nred'],
  ['yes | head -1', 'Exit code 0\ny'],
  ['echo said; kill 0', 'Exit code 143\nsaid'],
  ['echo "unclosed', expect.stringMatching(/^Exit code 2\n.*(EOF|unterminated)/i)],
])('reports the exit code and output of %s', async (command, text) => {
  const result = await run(command);
  expect(result).toEqual({ text, failed: !result.text.startsWith('Exit code 0') });
});

test("the environment is the owner's, less keys and tokens", async () => {
  const { text } = await run('env');
  expect(text).toContain('EDITOR=vi');
  expect(text).toContain('OTTERBOT_HOME=/srv/otter');
  expect(text).not.toContain('hidden');
});

test('long output keeps its start and its end, and says what was cut', async () => {
  const { text } = await run('echo first; yes | head -c 20000000; echo last');
  expect(text).toMatch(/^Exit code 0\nfirst\n/);
  expect(text).toMatch(/\[189\d{5} bytes were cut here/);
  expect(text.endsWith('y\nlast')).toBe(true);
  expect(text.length).toBeLessThan(1_050_000);
});

test('a time-out ends the command and says so', async () => {
  expect(await run('sleep 40', 0.1)).toEqual({
    text: expect.stringMatching(/^Timed out after 0.1 s/),
    failed: true,
  });
});

test('what cannot run is refused before any card', async () => {
  await expect(prepare({ command: ' ' })).rejects.toThrow('is empty');
  await expect(prepare({ command: 'a\0b' })).rejects.toThrow('NUL');
  await expect(prepare({ command: 'é'.repeat(70_000) })).rejects.toThrow('write a script');
  await expect(prepare({ command: 'ls' }, join(folder, 'gone'))).rejects.toThrow('is missing');
});
