import { defineConfig } from '@playwright/test';
import { findChromium, findFirefox } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  testIgnore: findFirefox() ? [] : 'firefox.spec.ts',
  fullyParallel: true,
  // More than the cores, because a test often waits.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    // Filling a cache for every test is slow, so only the tests of offline play allow it.
    serviceWorkers: 'block',
    // Animations are drawn without a graphics card here, and a press waits for them to end.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // A page at such a name is no secure context, as on a classroom's network.
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        '--no-proxy-server',
        // Drawing directly is cheaper than imitating a graphics card.
        '--disable-gpu',
        '--disable-software-rasterizer',
        '--disable-audio-output',
      ],
    },
  },
});
