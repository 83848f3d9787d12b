import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,scripts,bench}/**/*.test.{ts,tsx}'],
    globalSetup: 'scripts/test-setup.ts',
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
