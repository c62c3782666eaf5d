import { execFileSync, spawnSync } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const MB = 2 ** 20;
const DISK = 32 * MB;

// The disk is a small one in memory, mounted in a namespace that ends with the child.
it.runIf(spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0)(
  'deleting frees room on a full disk, and a start that fails says what to do',
  () => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const mounting = `mount -t tmpfs -o size=${DISK} tmpfs "$0" && exec "$@"`;
    const child = [
      process.execPath,
      '--import',
      'tsx',
      'test/faults/on-a-full-disk.ts',
      path,
      DISK,
    ];
    const steps = JSON.parse(
      execFileSync('unshare', ['-rm', 'sh', '-c', mounting, path, ...child]),
    );
    expect(steps).toMatchObject({
      writing: 'The database is not available',
      deleting: 'done',
      writingAgain: 'done',
      restartingWithNoSpare: expect.stringMatching(/its disk .*delete other files/),
    });
    // The spare room, and most of what was deleted.
    expect(steps.freed).toBeGreaterThan(8.5 * MB);
  },
);
