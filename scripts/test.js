import { findChromium, findFirefox } from './chromium.js';
import { run } from './run.js';

const NO_CHROMIUM =
  'The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set REGATTA_CHROMIUM to the path of Chromium or Chrome.';

const NO_FIREFOX = 'One test needs Firefox on PATH (on Debian: apt-get install firefox-esr).';

const chromium = findChromium();
const firefox = findFirefox();
if (!(chromium && firefox) && process.env.CI === 'true') {
  console.error(chromium ? NO_FIREFOX : NO_CHROMIUM);
  process.exit(1);
}

const isLong = process.argv.includes('--long');
// The tests start Node hundreds of times, and none of them needs the certificates that it would read.
const env = { NODE_EXTRA_CA_CERTS: '', ...(isLong && { REGATTA_LONG: '1' }) };

run('vitest', ['run'], env);
if (isLong) run('node', ['scripts/check-package.js', '--git']);
if (chromium) run('playwright', ['test'], env);
else console.warn(`Not run: ${NO_CHROMIUM}`);
if (!firefox) console.warn(`Not run: ${NO_FIREFOX}`);
