import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no windows to build, and runs the tests in two thirds of the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
  'chrome.exe',
];

function find(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => [...folders.map((folder) => join(folder, name)), name])
    .find((path) => existsSync(path));
}

/** The browser named by REGATTA_CHROMIUM, or else the first on PATH. */
export function findChromium() {
  return find(process.env.REGATTA_CHROMIUM ? [process.env.REGATTA_CHROMIUM] : NAMES);
}

export function findFirefox() {
  return find(['firefox-esr', 'firefox', 'firefox.exe']);
}
