import { findChromium } from './chromium.js';
import { run } from './run.js';

const NO_CHROMIUM =
  'The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set REGATTA_CHROMIUM to the path of Chromium or Chrome.';

const chromium = findChromium();
if (!chromium && process.env.CI === 'true') {
  console.error(NO_CHROMIUM);
  process.exit(1);
}

run('vitest', ['run']);
if (chromium) run('playwright', ['test']);
else console.warn(`Not run: ${NO_CHROMIUM}`);
