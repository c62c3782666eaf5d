import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

const MAX_KILOBYTES = 64;

/** A file of settings, as an editor or a spreadsheet saves it. An error's message is a clause. */
export function readSmallText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error('there is no such file');
  if (stats.size > MAX_KILOBYTES * 1024) throw new Error(`it is larger than ${MAX_KILOBYTES} KB`);
  return legacyHookDecode(readFileSync(path));
}
