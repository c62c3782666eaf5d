import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'chrome.exe'];

/** The browser named by REGATTA_CHROMIUM, or else the first on PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = process.env.REGATTA_CHROMIUM ? [process.env.REGATTA_CHROMIUM] : NAMES;
  return names
    .flatMap((name) => [...folders.map((folder) => join(folder, name)), name])
    .find((path) => existsSync(path));
}
