import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { JsonTestResults } from 'vitest/node';

/** Runs Vitest. A test that is skipped or left to do is a failure, and so is a run with no tests. */
export function runTests(args: string[], options: SpawnSyncOptions = { stdio: 'inherit' }) {
  const folder = mkdtempSync(join(tmpdir(), 'otterbot-tests-'));
  const report = join(folder, 'report.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const { status } = spawnSync('vitest', ['run', ...reporters, ...args], options);
  const files: JsonTestResults['testResults'] = existsSync(report)
    ? JSON.parse(readFileSync(report, 'utf8')).testResults
    : [];
  rmSync(folder, { recursive: true });

  // Vitest reports the tests that a name filter leaves out as skipped.
  const filtered = args.some((arg) => /^(-t|--testNamePattern)(=|$)/.test(arg));
  const failures: string[] = [];
  let passed = 0;
  for (const file of files) {
    const path = relative('.', file.name);
    if (file.message) failures.push(`${path}: ${file.message}`);
    for (const test of file.assertionResults) {
      if (test.status === 'passed') passed++;
      else if (test.status === 'failed') failures.push(`${path} > ${test.fullName}`);
      else if (!filtered) failures.push(`${path} > ${test.fullName} (${test.status})`);
    }
  }
  if (failures.length === 0 && passed === 0) failures.push('no test ran');
  if (failures.length === 0 && status !== 0) failures.push('Vitest reported an error outside the tests');
  return { passed, failures };
}
