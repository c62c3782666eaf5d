import { existsSync, lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attributed } from './verdict.ts';

/** Containers may share a temporary folder, and a process's id means nothing in another. */
const PID_NAMESPACE = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '0';
const PREFIX = `regatta-work-${PID_NAMESPACE.replace(/\D/g, '')}-`;

let scratch: string | undefined;

/** An empty folder that lasts as long as this process. After `kill -9`, a later run removes it. */
export function newFolder(): string {
  try {
    scratch ??= openScratch();
    return mkdtempSync(join(scratch, 'folder-'));
  } catch (error) {
    throw attributed(error);
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // What cannot be removed is no reason to lose a run's results.
  }
}

function openScratch(): string {
  for (const name of readdirSync(tmpdir())) {
    if (isAbandoned(name)) removeFolder(join(tmpdir(), name));
  }
  const folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
  process.on('exit', () => removeFolder(folder));
  return folder;
}

function isAbandoned(name: string): boolean {
  if (!name.startsWith(PREFIX)) return false;
  const owner = lstatSync(join(tmpdir(), name), { throwIfNoEntry: false })?.uid;
  if (owner !== (process.getuid?.() ?? owner)) return false;
  try {
    process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
