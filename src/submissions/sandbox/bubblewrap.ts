// The command line that puts a program in a sandbox. All that it can write to is one tmpfs.
import { posix } from 'node:path';
import { limitsOf, MB, type Sandbox, type SubmittedProgram } from './program.ts';
import { SYSTEM_PATH } from './toolchain.ts';

/** Where a program finds its copy. Its home and /dev/shm are the folder around it. */
export const WORK = '/tmp/work';
/** The pipes over which a sandbox is set up. */
export const [GO_FD, INFO_FD, FILTER_FD, USERS_FD] = [3, 4, 5, 6];

const ORIGINAL = '/regatta/files';
const DEVICES = ['/dev/null', '/dev/zero', '/dev/random', '/dev/urandom'];
const NAME_SETTINGS = ['/etc/resolv.conf', '/etc/hosts'];
const NOBODY = 65_534;
/** What root needs to make the copy and hand it over, and gives up before the program starts. */
const ROOTS_POWERS = ['CAP_SETUID', 'CAP_SETGID', 'CAP_CHOWN', 'CAP_FOWNER', 'CAP_DAC_OVERRIDE'];
/** So that whatever a build may leave can be copied in again. */
const SPARE_DISK_MB = 8;
/**
 * Memory is watched, as Node and Java reserve far more than they use. Between two looks, the kernel
 * holds each process to this many times the limit.
 */
const RESERVE = 4;
const OPEN_FILES = 1024;

/** The kernel does not limit root's processes, so root's programs run as nobody. */
export function isRoot(): boolean {
  return process.getuid!() === 0;
}

export function sandboxUser(): number[] {
  return isRoot() ? [NOBODY, NOBODY] : [process.getuid!(), process.getgid!()];
}

export function commandLine(program: SubmittedProgram, sandbox: Sandbox): string[] {
  const { command } = program;
  return [
    sandbox.bwrap,
    ...isolation(program),
    ...fileSystem(program, sandbox),
    '--',
    ...preamble(program),
    ...restraints(program),
    // Only here, where a PATH that leads into the copy can no longer replace a step of the above.
    ...['env', '-i', ...variables(program, sandbox), '/bin/sh', '-c'],
    ...(typeof command === 'string' ? [command] : ['exec "$@"', '/bin/sh', ...command]),
  ];
}

function isolation({ network }: SubmittedProgram): string[] {
  const forRoot = ROOTS_POWERS.flatMap((power) => ['--cap-add', power]);
  return [
    ['--unshare-all', '--unshare-user', '--die-with-parent', '--new-session'],
    network === 'host' ? ['--share-net'] : ['--hostname', 'sandbox'],
    ['--info-fd', `${INFO_FD}`, '--seccomp', `${FILTER_FD}`, '--cap-drop', 'ALL'],
    isRoot() ? ['--userns-block-fd', `${USERS_FD}`, ...forRoot] : [],
    ['--setenv', 'PATH', SYSTEM_PATH.join(':')],
  ].flat();
}

function fileSystem(program: SubmittedProgram, { mounts }: Sandbox): string[] {
  const names = program.network === 'host' ? NAME_SETTINGS : [];
  return [
    ['--size', `${diskBytes(program)}`, '--perms', '1777', '--tmpfs', '/tmp'],
    ['--dir', '/dev', '--dir', '/etc', '--dir', '/regatta', '--proc', '/proc'],
    ['--symlink', '/tmp', '/dev/shm', '--symlink', '/proc/self/fd', '/dev/fd'],
    ['stdin', 'stdout', 'stderr'].flatMap((name, fd) => ['--symlink', `fd/${fd}`, `/dev/${name}`]),
    DEVICES.flatMap((device) => ['--dev-bind', device, device]),
    mounts,
    names.flatMap((path) => ['--ro-bind-try', path, path]),
    ['--ro-bind', program.files, ORIGINAL, '--remount-ro', '/'],
  ].flat();
}

/** Makes the copy, says so, and waits to be told that it is watched. */
function preamble({ within = '.' }: SubmittedProgram): string[] {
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
  return ['/bin/sh', '-c', steps.join(' && '), '/bin/sh', posix.join(WORK, within)];
}

function restraints(program: SubmittedProgram): string[] {
  const { memoryMb, processes } = limitsOf(program);
  const asNobody = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--inh-caps=-all'];
  return [
    isRoot() ? ['setpriv', ...asNobody] : [],
    ['prlimit', `--nproc=${processes}`, `--data=${RESERVE * memoryMb * MB}`, '--core=0'],
    // A file that is all holes takes no room here, but might once it is copied out.
    [`--fsize=${2 * diskBytes(program)}`, `--nofile=${OPEN_FILES}`],
  ].flat();
}

function variables(program: SubmittedProgram, { env }: Sandbox): string[] {
  // Java sizes its heap and its threads by the whole machine, unless it is told otherwise.
  const heap = `-XX:MaxRAM=${limitsOf(program).memoryMb}m -XX:MaxRAMPercentage=60`;
  const all = { ...env, JAVA_TOOL_OPTIONS: `${heap} -XX:ActiveProcessorCount=2`, ...program.env };
  return Object.entries(all).flatMap(([name, text]) =>
    text === undefined ? [] : `${name}=${text}`,
  );
}

function diskBytes(program: SubmittedProgram): number {
  return (limitsOf(program).diskMb + SPARE_DISK_MB) * MB;
}
