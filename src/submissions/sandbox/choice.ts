// Whether a command runs other people's programs in a sandbox, without one, or not at all.
import { existsSync, readFileSync } from 'node:fs';
import { printable } from '../../system/printable.ts';
import { furnish } from './environment.ts';
import type { Sandbox } from './program.ts';
import { finish } from './run.ts';
import { newFolder } from './scratch.ts';
import { start } from './start.ts';
import { onPath } from './toolchain.ts';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SECONDS_TO_TRY = 60;
/** Python passes over a library that it may not read, and a student would get the blame. */
const READ_LIBRARIES = 'import os, sys; [os.listdir(p) for p in sys.path if os.path.isdir(p)]';

export interface SandboxOptions {
  /** False under `--no-sandbox`. */
  readonly sandbox?: boolean;
}

export interface Job {
  /** A folder of students or several targets, rather than one or two programs named by the user. */
  readonly many: boolean;
  /** What no program may see, even if it lies among a toolchain's files: the class, the store. */
  readonly hidden: readonly string[];
}

interface Lack {
  readonly cause: string;
  readonly remedy: string;
}

/** Null if programs are to run without one. Throws if they may not. */
export async function chooseSandbox(
  { sandbox: wanted = true }: SandboxOptions,
  { many, hidden }: Job,
): Promise<Sandbox | null> {
  if (!wanted) return null;
  const found = await findSandbox(hidden);
  if (!('cause' in found)) return found;
  const { cause, remedy } = found;
  if (many) {
    throw new Error(
      `Nothing was run, as there is no sandbox. ${cause} ${remedy} Or give --no-sandbox, which lets every program read and change your files.`,
    );
  }
  console.error(
    `Running without a sandbox, so the program can read and change your files. ${cause} ${remedy}`,
  );
  return null;
}

async function findSandbox(hidden: readonly string[]): Promise<Sandbox | Lack> {
  if (process.platform !== 'linux') {
    const place =
      process.platform === 'win32'
        ? 'WSL 2 (wsl --install)'
        : 'a Linux container or virtual machine';
    return {
      cause: 'It needs Linux.',
      remedy: `Run Regatta in ${place}, with the package bubblewrap.`,
    };
  }
  const bwrap = onPath('bwrap');
  if (!bwrap) {
    return { cause: 'Bubblewrap is not installed.', remedy: `Install it: ${installCommand()}.` };
  }
  const sandbox = await furnish(bwrap, hidden);
  return (await lackIn(sandbox)) ?? sandbox;
}

/** Bubblewrap may be installed and still be refused, and a toolchain may not work inside it. */
async function lackIn(sandbox: Sandbox): Promise<Lack | undefined> {
  const command = `node --version && if command -v python3; then python3 -c '${READ_LIBRARIES}'; fi`;
  try {
    const running = start({ command, files: newFolder(), sandbox });
    const { status, output } = await finish(running, { seconds: SECONDS_TO_TRY });
    if (status === 0) return undefined;
    return {
      cause: `Node or Python does not work in it (${printable(output.trim().split('\n').at(-1)!)}).`,
      remedy: 'Let all users read its files, or name a folder that it needs in REGATTA_TOOLCHAINS.',
    };
  } catch (error) {
    return { cause: (error as Error).message, remedy: remedyForRefusal() };
  }
}

function installCommand(): string {
  const managers = { apt: 'install', dnf: 'install', zypper: 'install', pacman: '-S', apk: 'add' };
  const [manager, verb] = Object.entries(managers).find(([name]) => onPath(name)) ?? [
    'apt',
    'install',
  ];
  return `sudo ${manager} ${verb} bubblewrap`;
}

function remedyForRefusal(): string {
  if (existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1') {
    return "Ubuntu's AppArmor forbids it until you run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 (docs/sandbox.md has a lasting way).";
  }
  if (['/.dockerenv', '/run/.containerenv'].some(existsSync)) {
    return 'A container must be allowed to make namespaces: start it with --privileged (see docs/sandbox.md).';
  }
  return 'It needs bubblewrap 0.8 or later, util-linux, and a kernel that allows user namespaces: see docs/sandbox.md.';
}
