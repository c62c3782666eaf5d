import type { Excess } from '../../submissions/sandbox/verdict.ts';

/** As a clause, for the checker's own sentences. */
export function tellExcess({ limit, most }: Excess): string {
  return {
    disk: `kept over ${most} MB of files`,
    memory: `used over ${most} MB of memory`,
    output: `printed over ${most} MB`,
    time: `did not end within ${most} s`,
    copy: 'left files that cannot be copied',
  }[limit];
}
