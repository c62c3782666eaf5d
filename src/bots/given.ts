import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { buildSubmission } from '../submissions/build.ts';
import { tellFinding } from '../submissions/findings.ts';
import { languageNamedBy, opensAsProgram } from '../submissions/languages.ts';
import { chooseSandbox, type SandboxOptions } from '../submissions/sandbox/choice.ts';
import type { Command, Program, Sandbox, TypedProgram } from '../submissions/sandbox/program.ts';
import { MachineError } from '../submissions/sandbox/verdict.ts';
import { type ReadOptions, readSubmission } from '../submissions/submission.ts';
import { printable } from '../system/printable.ts';
import { excerpt } from './fault.ts';
import { kitFileAt, throughKit } from './through-kit.ts';

/**
 * What a user gave for each bot: a command line, which runs as typed, or the path of a submission,
 * which is built and run as in a league.
 */
export async function programsFor(
  commands: readonly Command[],
  options: SandboxOptions & ReadOptions,
): Promise<Program[]> {
  const given = commands.map((command) => typedOrPath(command, options.sandbox !== false));
  const hidden = given.filter((each) => typeof each === 'string');
  const sandbox = hidden.length > 0 ? await chooseSandbox(options, { many: false, hidden }) : null;
  return Promise.all(
    given.map((each) => (typeof each === 'string' ? built(each, sandbox, options) : each)),
  );
}

/** For the user's own bot, which needs no sandbox. */
export async function programFor(command: Command): Promise<Program> {
  const [program] = await programsFor([command], { sandbox: false });
  return program!;
}

function typedOrPath(command: Command, isWary: boolean): TypedProgram | string {
  const [path = '', ...args] = [command].flat();
  if (path.trim() === '') throw new Error("The bot's command is empty.");
  if (args.length > 0 || !existsSync(path)) return throughKit(command) ?? { command };
  if (isWary && mayBeAStudents(path)) return path;
  if (!runsWhereItIs(path) || kitFileAt(path)) return path;
  if (isWary) {
    console.error(
      `${printable(path)} runs as typed, without a sandbox. If it is not your own, give its folder.`,
    );
  }
  return { command: /\s/.test(path) ? [path] : command };
}

async function built(
  path: string,
  sandbox: Sandbox | null,
  { starter }: ReadOptions,
): Promise<Program> {
  try {
    const submission = await readSubmission(path, { starter });
    const { runs, files, notes } = submission;
    if (runs !== null && files.length > 1) {
      console.error(printable([`${path}: running ${runs}.`, ...notes.map(tellFinding)].join(' ')));
    }
    return await buildSubmission(submission, sandbox);
  } catch (error) {
    if (error instanceof MachineError) throw error;
    const [cause, ...output] = (error as Error).message.split('\n');
    if (output.length > 0) console.error(output.map(printable).join('\n'));
    throw new Error(`Cannot run ${excerpt(path)}. ${cause}`);
  }
}

/** A clone or a memory stick leaves a student's source executable. `./bot.py` is the user's own. */
function mayBeAStudents(path: string): boolean {
  return isSourceName(path) && !/^\.\/[^/]+$/.test(path);
}

/** A shell script more often starts a bot than is one. */
function isSourceName(path: string): boolean {
  const language = languageNamedBy(path);
  return language !== undefined && language !== 'shell' && language !== 'executable';
}

/** Such a file is a command, and may rely on its own folder and on the user's. */
function runsWhereItIs(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  if (process.platform === 'win32') return /\.(exe|bat|cmd)$/i.test(path);
  try {
    accessSync(path, constants.X_OK);
  } catch {
    return false;
  }
  return path.includes('/') && (!isSourceName(path) || opensAsProgram(readFileSync(path)));
}
