import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These move their process's clock, replace a module, listen for signals, or depend on the order of loading. */
const ALONE = [
  'test/http/{host,clocks}.test.ts',
  'test/{faults,sandbox}/**/*.test.ts',
  'test/compatibility/surface.test.ts',
];

export default defineConfig({
  test: {
    // Loading the server's modules takes a second, so most files share them.
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false } },
      ...[
        { name: 'wide', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false },
        { name: 'alone', include: ALONE },
      ].map((test) => ({
        extends: true,
        test: { ...test, globalSetup: ['test/support/shared-postgres.ts'] },
      })),
    ],
    setupFiles: ['test/support/seed-properties.ts'],
    unstubEnvs: true,
    // More than the cores, because most tests wait on a server or a child process.
    maxWorkers: availableParallelism() + 1,
    // Less time goes to collecting garbage.
    execArgv: ['--max-semi-space-size=64'],
    // A guard against hangs, not a measure of speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
