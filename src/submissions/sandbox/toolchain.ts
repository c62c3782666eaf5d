// Finds the user's compilers and interpreters, and the least that must be visible for them to work.
import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** Python is not here, as only it can say where it is: what PATH has may be a shim. */
const TOOLS = 'npm npx java javac cc gcc clang c++ g++ clang++ make cmake go'.split(' ');
/** The parts of an installation. A virtual environment may share its folder with other things. */
const PARTS = /^(s?bin|lib(32|64|exec)?|include|share|conf|pyvenv\.cfg|.+-linux-gnu)$/;
const GO_PARTS = ['src', 'pkg', 'go.env', 'VERSION'];
/** The parts of a `lib` that also holds other things, as in a home. */
const LIBRARIES = /^((lib)?python\d|node_modules$|gcc$)/;
/** It imports nothing that could be found in the working folder, where students' files may lie. */
const ASK_PYTHON = `import sys
site = sys.modules['site']
print(sys.executable, sys.prefix, sys.base_prefix, site.USER_BASE, site.USER_SITE if site.ENABLE_USER_SITE else '', sep='\\n')`;

export interface Toolchain {
  /** The files and folders that it is made of. */
  readonly parts: readonly string[];
  /** By the name that a command uses: where each program really is. */
  readonly programs: Readonly<Record<string, string>>;
  /** The `bin` of an active virtual environment, which goes first on the PATH. */
  readonly venvBin?: string | undefined;
  readonly env: Readonly<Record<string, string>>;
}

export async function findToolchain(): Promise<Toolchain> {
  const programs: Record<string, string> = { node: realpathSync(process.execPath) };
  // A version manager's shim cannot work without the user's home.
  const searched = [
    ...pathFolders().filter((folder) => basename(folder) !== 'shims'),
    ...(process.env.JAVA_HOME ? [join(process.env.JAVA_HOME, 'bin')] : []),
  ];
  for (const name of TOOLS) {
    const path = onPath(
      name,
      name.startsWith('np') ? [dirname(programs.node!), ...searched] : searched,
    );
    if (path) programs[name] = realpathSync(path);
  }
  const parts = ['/usr', '/usr/local'].flatMap(partsOf);
  for (const [name, path] of Object.entries(programs)) {
    parts.push(...installationOf(path));
    if (name === 'go') parts.push(...GO_PARTS.map((part) => join(path, '../..', part)));
  }
  const added = process.env.REGATTA_TOOLCHAINS?.split(delimiter).filter(Boolean) ?? [];
  parts.push(...added.flatMap((folder) => [resolve(folder), resolve(folder, 'bin')]));
  const python = await askPython();
  if (!python) return { parts, programs, env: {} };

  const [executable = '', prefix = '', base = '', userBase = '', userSite] = python;
  const isVenv = prefix !== base;
  const real = realpathSync(executable);
  return {
    parts: [
      ...parts,
      ...[prefix, base].flatMap(partsOf),
      ...installationOf(real),
      ...(userSite ? [userSite] : []),
    ],
    programs: isVenv ? programs : { ...programs, python3: real, python: real },
    venvBin: isVenv ? dirname(executable) : undefined,
    env: userSite && existsSync(userSite) ? { PYTHONUSERBASE: userBase } : {},
  };
}

export function onPath(name: string, folders = pathFolders()): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function askPython(): Promise<string[] | undefined> {
  const python = onPath('python3') ?? onPath('python');
  if (!python) return undefined;
  return promisify(execFile)(python, ['-E', '-c', ASK_PYTHON]).then(
    ({ stdout }) => stdout.split('\n'),
    // A shim with no version behind it.
    () => undefined,
  );
}

function installationOf(program: string): string[] {
  const npmPackage = /^.*\/node_modules\/[^/]+/.exec(program)?.[0];
  if (npmPackage) return [npmPackage];
  const folder = dirname(program);
  return [program, ...(basename(folder) === 'bin' ? partsOf(dirname(folder)) : [])];
}

function partsOf(prefix: string): string[] {
  const home = existsSync(homedir()) ? realpathSync(homedir()) : homedir();
  const isPersonal = [homedir(), home].some(
    (folder) => prefix === folder || prefix === join(folder, '.local'),
  );
  // Under sudo, the home that holds a toolchain is not this user's.
  if (isPersonal || /^\/home\/[^/]+$|\/\.local$/.test(prefix)) {
    return matching(join(prefix, 'lib'), LIBRARIES);
  }
  return matching(prefix, PARTS);
}

export function matching(folder: string, pattern: RegExp): string[] {
  try {
    const names = readdirSync(folder).filter((name) => pattern.test(name));
    return names.map((name) => join(folder, name));
  } catch {
    return [];
  }
}
