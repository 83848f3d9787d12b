import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, Otterbot } from '@otterbot/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

const PLAN = `# For the café
goal: Close the café's month
groups:
  - tasks:
      - { id: 1.10, agentId: ada, prompt: Fetch }
      - { id: check, agentId: ada, prompt: Check, after: [1.10] }
  - tasks:
      - id: total
        agentId: ada
        prompt: |
          Total the crêpes
`;

let otter: Otterbot;
beforeAll(async () => {
  otter = await Otterbot.start();
  await otter.addAgent({ id: 'ada' });
  await otter.kill('SIGTERM');
});
afterAll(() => otter.close());

function runFile(content, ...args) {
  writeFileSync(join(otter.scratch, 'plan.yaml'), content);
  return otter.cli(['plans', 'run', 'plan.yaml', ...args]);
}

test.each([
  ['UTF-8', Buffer.from(PLAN)],
  ['UTF-16 with Windows line ends', Buffer.from(`\ufeff${PLAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(PLAN, 'latin1')],
])('a plan saved as %s runs with no daemon', async (_, bytes) => {
  otter.model.play(() => 'Done');
  const { code, stdout } = await runFile(bytes, '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    goal: "Close the café's month",
    tasks: [{ id: '1.10' }, { after: ['1.10'] }, { prompt: 'Total the crêpes', status: 'succeeded' }],
  });
});

test.each([
  [PLAN.replace('agentId: ada, prompt: Fetch', 'agent: ada, prompt: Fetch'), 'groups.0.tasks.0.agentId'],
  [PLAN.replace('[1.10]', '[check]'), 'cycle: "check" comes after "check"'],
  [PLAN.replace('groups:', 'groups: ['), /plan\.yaml: .* at line \d/],
])('a faulty file is refused with the place: %#', async (text, message) => {
  expect(await runFile(text)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test('a template that lacks a field is refused with its name', async () => {
  writeFileSync(join(otter.scratch, 'lacking.yaml'), PLAN.replace(', prompt: Fetch', ''));
  expect((await otter.cli(['plans', 'save', 'lacking.yaml', 'x'])).stderr).toContain(
    'groups.0.tasks.0.prompt',
  );
});

test('a failed plan exits with 1, and is retried, saved and run again', async () => {
  otter.model.play(({ last }) =>
    /Check\n/.test(last.text) ? call('report_failure', { reason: 'Off by one' }) : 'Done',
  );
  const failed = await runFile(PLAN);
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('total (ada): blocked - "check" failed: Off by one'),
  });

  otter.model.play(() => 'Done');
  const [id] = /plan_\w+/.exec(failed.stdout);
  expect(await otter.cli(['plans', 'retry', id, 'check'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('3/3'),
  });
  await otter.cli(['plans', 'save', id, 'month']);
  expect((await otter.cli(['plans', 'run', 'month', '--template'])).code).toBe(0);
  expect((await otter.cli(['plans'])).stdout).toContain('Templates: month');
});
