import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runTests } from './lib/run-tests.ts';

function project(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'otterbot-check-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return cwd;
}

describe('the count of tests', () => {
  const mixed = {
    'a.test.js': `it('holds', () => {}); it('breaks', () => expect(1).toBe(2));
      it.skip('is put off', () => {}); it.todo('is planned'); it('gives up', ({ skip }) => skip());`,
  };
  const count = (files, ...args) => runTests(['--globals', ...args], { cwd: project(files) });
  const naming = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

  it('takes skipped tests, planned tests and files that do not load as failures', () => {
    const { passed, failures } = count({ ...mixed, 'b.test.js': 'throw new Error("no load")' });
    expect(passed).toBe(1);
    expect(failures.toSorted()).toEqual(
      naming(/breaks$/, /gives up \(skipped\)/, /planned \(todo\)/, /put off \(skipped\)/, /no load/),
    );
  });

  it('leaves out what a name filter leaves out, but fails if that is everything', () => {
    expect(count(mixed, '-t', 'holds')).toEqual({ passed: 1, failures: [] });
    expect(count(mixed, '-t', 'nothing')).toEqual({ passed: 0, failures: ['no test ran'] });
  });

  it('fails on an error outside the tests', () => {
    const stray = "it('holds', () => { Promise.reject(1); return new Promise((done) => setTimeout(done)); })";
    expect(count({ 'a.test.js': stray })).toEqual({ passed: 1, failures: naming(/outside the tests/) });
  });
});

describe('the check of layers', () => {
  it('fails on upward imports, lazy or only of types, and on cycles', () => {
    const cwd = project({
      'packages/server/src/storage/typed.ts':
        "import type { Run } from '../runtime/run.ts'; export let a: Run;",
      'packages/server/src/secrets/lazy.ts': "export const load = <T>() => import('../runtime/run.ts') as T;",
      'packages/server/src/runtime/run.ts': "import './step.ts'; export interface Run {}",
      'packages/server/src/runtime/step.ts': "import './run.ts';",
      'packages/web/src/app.tsx':
        "import '../../server/src/runtime/run.ts'; export const a = <b>{1 as 1}</b>;",
    });
    const config = join(import.meta.dirname, '../.dependency-cruiser.cjs');
    const { status, stdout } = spawnSync('depcruise', ['--config', config, 'packages'], {
      cwd,
      encoding: 'utf8',
    });
    expect(status).toBeGreaterThan(0);
    for (const rule of ['layer-1-looks-down', 'layer-2-looks-down', 'no-cycles', 'clients-use-the-api']) {
      expect(stdout).toContain(rule);
    }
  });
});
