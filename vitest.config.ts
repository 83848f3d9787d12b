import { defineConfig } from 'vitest/config';
import { EngineLast } from './scripts/lib/engine-last.ts';

export default defineConfig({
  test: {
    include: ['{packages,scripts,bench}/**/*.test.{ts,tsx}'],
    globalSetup: 'scripts/test-setup.ts',
    maxWorkers: 2,
    sequence: { sequencer: EngineLast },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
