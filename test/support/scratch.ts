import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder, and the way to remove it. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'regatta-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
