import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      // Unit tests leave nothing behind, so they can share the modules that are slow to load.
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'wide',
          include: ['test/**/*.test.ts'],
          globalSetup: ['test/support/shared-postgres.ts'],
        },
      },
    ],
    setupFiles: ['test/support/seed-properties.ts'],
    // The default leaves a core free, though most tests wait on a server or a child process.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
