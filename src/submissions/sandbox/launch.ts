import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { startGroup } from '../../system/process-group.ts';
import { commandLine, FILTER_FD, GO_FD, INFO_FD, isRoot, USERS_FD, WORK } from './bubblewrap.ts';
import { Interior } from './interior.ts';
import { inheritedDescriptors } from './proc.ts';
import type { Sandbox, SubmittedProgram } from './program.ts';
import { systemCallFilter } from './system-calls.ts';

export interface Launch {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles before the program's first instruction: undefined if the sandbox could not be made. */
  readonly opened: Promise<Interior | undefined>;
}

export function launch(program: SubmittedProgram, sandbox: Sandbox): Launch {
  const filter = systemCallFilter();
  // The program can read bubblewrap's environment, so that is empty.
  const child = startGroup(commandLine(program, sandbox), {
    stdio: descriptors(),
    env: {},
    cwd: '/',
  });
  return { child, opened: open(child, filter) };
}

let stdio: ('pipe' | 'ignore' | number)[] | undefined;

/** What a shell left open for Regatta would be open in the sandbox too, so it is covered. */
function descriptors(): 'pipe'[] {
  if (!stdio) {
    const inherited = inheritedDescriptors();
    const nothing = openSync('/dev/null', 'r');
    stdio = Array.from({ length: Math.max(USERS_FD, ...inherited) + 1 }, (_, fd) => {
      if (fd <= USERS_FD) return 'pipe';
      return inherited.includes(fd) ? nothing : 'ignore';
    });
  }
  return stdio as 'pipe'[];
}

async function open(
  child: ChildProcessWithoutNullStreams,
  filter: Buffer,
): Promise<Interior | undefined> {
  const pipe = (fd: number): Duplex => child.stdio[fd] as Duplex;
  try {
    for (const fd of [GO_FD, INFO_FD, FILTER_FD, USERS_FD]) pipe(fd).on('error', () => {});
    const copied = new Promise((resolve) =>
      pipe(GO_FD).once('data', resolve).once('close', resolve),
    );
    pipe(FILTER_FD).end(filter);
    const pid: number = JSON.parse(await text(pipe(INFO_FD)))['child-pid'];
    if (isRoot()) keepEveryUser(pid);
    pipe(USERS_FD).end('\n');
    if (!Buffer.isBuffer(await copied)) return undefined;
    const interior = new Interior(pid, WORK);
    pipe(GO_FD).end('\n');
    return interior;
  } catch {
    // Bubblewrap's own words, on standard error, say more. If it is waiting, it goes on and fails.
    for (const fd of [GO_FD, USERS_FD]) child.stdio?.[fd]?.destroy();
    return undefined;
  }
}

/** Left to itself, bubblewrap gives its namespace one user, and root could not become nobody. */
function keepEveryUser(pid: number): void {
  for (const map of ['uid_map', 'gid_map']) {
    const own = readFileSync(`/proc/self/${map}`, 'utf8');
    writeFileSync(`/proc/${pid}/${map}`, own.replace(/^ *(\d+) +\d+/gm, '$1 $1'));
  }
}
