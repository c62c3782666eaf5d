import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: findChromium() } },
});
