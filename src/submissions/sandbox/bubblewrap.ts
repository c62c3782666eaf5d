// Starts a program under bubblewrap. All that it can write to is one tmpfs of a fixed size.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { startGroup } from '../../system/process-group.ts';
import { Interior } from './interior.ts';
import { inheritedDescriptors } from './proc.ts';
import { limitsOf, MB, type Sandbox, type SubmittedProgram } from './program.ts';
import { systemCallFilter } from './system-calls.ts';

/** Where a program finds its copy. Its home and /dev/shm are the folder around it. */
export const WORK = '/tmp/work';
const ORIGINAL = '/regatta/files';
const NAME_SETTINGS = ['/etc/resolv.conf', '/etc/hosts'];
const NOBODY = 65_534;
/** So that whatever a build may leave can be copied in again. */
const SPARE_DISK_MB = 8;
/**
 * Memory is watched, as Node and Java reserve far more than they use. Between two looks, the kernel
 * holds each process to this many times the limit.
 */
const RESERVE = 4;
const OPEN_FILES = 1024;
const [GO_FD, INFO_FD, FILTER_FD, USERS_FD] = [3, 4, 5, 6];

/** The kernel does not limit root's processes, so root's programs run as nobody. */
const isRoot = (): boolean => process.getuid!() === 0;

export function sandboxUser(): { uid: number; gid: number } {
  return isRoot()
    ? { uid: NOBODY, gid: NOBODY }
    : { uid: process.getuid!(), gid: process.getgid!() };
}

export interface Launch {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles before the program's first instruction: undefined if the sandbox could not be made. */
  readonly opened: Promise<Interior | undefined>;
}

export function launch(program: SubmittedProgram, sandbox: Sandbox): Launch {
  const filter = systemCallFilter();
  const args = [...isolation(program, sandbox), '--', ...preamble(program)];
  // The program can read bubblewrap's environment, so that is empty.
  const child = startGroup([sandbox.bwrap, ...args], { stdio: descriptors(), env: {}, cwd: '/' });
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

function isolation(program: SubmittedProgram, { mounts, env }: Sandbox): string[] {
  const { diskMb, memoryMb } = limitsOf(program);
  const variables = Object.entries({
    ...env,
    JAVA_TOOL_OPTIONS: javaOptions(memoryMb),
    ...program.env,
  });
  const rootsPowers = ['SETUID', 'SETGID', 'CHOWN', 'FOWNER', 'DAC_OVERRIDE'];
  return [
    [
      '--unshare-all',
      '--unshare-user',
      program.network === 'host' ? ['--share-net'] : ['--hostname', 'sandbox'],
    ],
    ['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ['--info-fd', `${INFO_FD}`, '--seccomp', `${FILTER_FD}`],
    isRoot() ? ['--userns-block-fd', `${USERS_FD}`] : [],
    isRoot() ? rootsPowers.map((power) => ['--cap-add', `CAP_${power}`]) : [],
    ['--size', `${(diskMb + SPARE_DISK_MB) * MB}`, '--perms', '1777', '--tmpfs', '/tmp'],
    ['/dev', '/etc', '/regatta'].map((folder) => ['--dir', folder]),
    ['--proc', '/proc', '--symlink', '/tmp', '/dev/shm'],
    ['null', 'zero', 'random', 'urandom'].map((name) => [
      '--dev-bind',
      `/dev/${name}`,
      `/dev/${name}`,
    ]),
    ['--symlink', '/proc/self/fd', '/dev/fd'],
    ['stdin', 'stdout', 'stderr'].map((name, fd) => ['--symlink', `fd/${fd}`, `/dev/${name}`]),
    [
      ...mounts,
      program.network === 'host'
        ? NAME_SETTINGS.flatMap((path) => ['--ro-bind-try', path, path])
        : [],
    ],
    ['--ro-bind', program.files, ORIGINAL, '--remount-ro', '/'],
    variables.map(([name, value]) => (value === undefined ? [] : ['--setenv', name, value])),
  ].flat(2);
}

/** Java sizes its heap and its threads by the whole machine, unless it is told otherwise. */
function javaOptions(memoryMb: number): string {
  return `-XX:MaxRAM=${memoryMb}m -XX:MaxRAMPercentage=60 -XX:ActiveProcessorCount=2`;
}

/** Makes the copy, says so, and waits to be told that it is watched. */
function preamble(program: SubmittedProgram): string[] {
  const { command, within = '.' } = program;
  const { memoryMb, processes, diskMb } = limitsOf(program);
  const steps = [
    // If the machine runs out of memory, the kernel ends this before anything of the user's.
    'echo 1000 >/proc/self/oom_score_adj',
    `cp -a ${ORIGINAL} ${WORK}`,
    ...(isRoot() ? [`chown -hR ${NOBODY}:${NOBODY} ${WORK}`] : []),
    `echo >&${GO_FD}`,
    `read go <&${GO_FD}`,
    'cd "$1"',
    'shift',
    `exec "$@" ${GO_FD}>&- ${USERS_FD}>&-`,
  ];
  return [
    ['/bin/sh', '-c', steps.join(' && '), '/bin/sh', posix.join(WORK, within)],
    isRoot()
      ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--inh-caps=-all']
      : [],
    ['prlimit', `--nproc=${processes}`, `--data=${RESERVE * memoryMb * MB}`, '--core=0'],
    [`--fsize=${2 * (diskMb + SPARE_DISK_MB) * MB}`, `--nofile=${OPEN_FILES}`, '--'],
    typeof command === 'string' ? ['/bin/sh', '-c', command] : command,
  ].flat();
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
