import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Twice the WAL: once for what a deletion writes there, and once to move it into the database. */
const SPARE_BYTES = 8 * 2 ** 20;

/**
 * Deleting is a write, so a full disk would refuse the one thing that mends it. A file beside the
 * database holds some room back. This gives the room up if it is needed, and takes it if there is plenty.
 */
export function tendSpareRoom(database: string): void {
  const spare = `${database}-spare`;
  try {
    const { bavail, bsize } = statfsSync(dirname(database));
    if (bavail * bsize < SPARE_BYTES) rmSync(spare, { force: true });
    // Zeros would take no room on a disk that compresses.
    else if (bavail * bsize > 3 * SPARE_BYTES && !existsSync(spare))
      writeFileSync(spare, randomBytes(SPARE_BYTES));
  } catch {
    // The database works without it, and reports its own troubles with the disk.
  }
}
