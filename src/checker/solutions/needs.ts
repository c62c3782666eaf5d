// What a solution needs and this machine did not give it. Its author may have had all of it.
import { posix } from 'node:path';
import { isDependency } from '../../submissions/finding/roles.ts';
import { isSource } from '../../submissions/languages.ts';
import { textOf } from '../../submissions/source-text.ts';
import type { Submission } from '../../submissions/submission.ts';
import type { Startup } from './solution.ts';

/** A name that begins as a path does is a file that its author left out. */
const PACKAGE = /No module named '?([\w-]+)|Cannot find (?:module|package) '(?!\w:)([\w@][^']*)'/;
const PROGRAM =
  /(?:^|: )(\w[\w.+-]*): (?:command )?not found|'(\w[\w.+-]*)' is not recognized as an internal/m;
const OTHER_SYSTEM = /invalid ELF header|NODE_MODULE_VERSION|node_modules\S*: Permission denied/;
const OWN_FILE = /Cannot find module '([^']+)'/;
const ADDRESS = /listen (EACCES|EADDRNOTAVAIL)|\.bind\(.*\[Errno (13|99)\]/s;
const NEWER_NODE = /ERR_UNKNOWN_BUILTIN_MODULE|node: bad option/;
const NO_CONNECTION = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|Connection refused|name resolution/;
const DATABASE = /\b(mongodb(\+srv)?|postgres(ql)?|mysql|redis):\/\//;

const FOR_A_DATABASE = 'If it needs a database, start that and give --allow-network';

/** Advice for whoever marks, if what a solution said as it failed to start shows a need. */
export function needShownBy(said: string, { files }: Submission): string | undefined {
  const wanted = stemOf(OWN_FILE.exec(said)?.[1] ?? '');
  const twin = files.find(
    ({ path }) =>
      !isDependency(path) &&
      stemOf(path) !== wanted &&
      stemOf(path).toLowerCase() === wanted.toLowerCase(),
  );
  if (twin) return `Windows and macOS would take ${twin.path} for it, but here letter case counts`;
  if (ADDRESS.test(said)) return 'It must listen on localhost, and on a port from 1024 up';
  const [, module, fromNpm] = PACKAGE.exec(said) ?? [];
  const name = module ?? fromNpm;
  const isOwn = files.some(
    ({ path }) => !isDependency(path) && path.split('/').slice(0, -1).includes(module!),
  );
  if (name && !isOwn) return `If ${name} is a package, install it with --setup`;
  const [, program, onWindows] = PROGRAM.exec(said) ?? [];
  const tool = program ?? onWindows;
  if (tool) return `Install ${tool} with --setup, or name its folder in REGATTA_TOOLCHAINS`;
  if (OTHER_SYSTEM.test(said))
    return 'Its packages are from another machine: give --setup "rm -rf node_modules && npm install"';
  if (NEWER_NODE.test(said)) return `It may need a newer Node than ${process.version}`;
  return NO_CONNECTION.test(said) ? FOR_A_DATABASE : undefined;
}

/** A database's client may wait in silence, so only the solution's files show that it was cut off. */
export function needOfDatabase(
  { files }: Submission,
  { sandbox, allowNetwork }: Startup,
): string | undefined {
  if (!sandbox || allowNetwork) return undefined;
  const user = files.find(
    (file) =>
      !isDependency(file.path) &&
      (isSource(file) || /(^|\/)\.env$|\.ts$/.test(file.path)) &&
      DATABASE.test(textOf(file.bytes)),
  );
  return user && `${user.path} names a database, which the sandbox kept it from. ${FOR_A_DATABASE}`;
}

function stemOf(path: string): string {
  return posix.parse(path).name;
}
