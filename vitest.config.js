import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/require-postgres.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // The default leaves a core free, though most tests wait on a server or a child process.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
