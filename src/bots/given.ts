import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { buildEntry } from '../submissions/build.ts';
import { readFiles } from '../submissions/files.ts';
import { languageNamedBy, opensAsProgram } from '../submissions/languages.ts';
import { chooseSandbox, type SandboxOptions } from '../submissions/sandbox/choice.ts';
import type { Command, Program, Sandbox, TypedProgram } from '../submissions/sandbox/program.ts';
import { MachineError } from '../submissions/sandbox/verdict.ts';
import { printable } from '../system/printable.ts';
import { excerpt } from './fault.ts';

/**
 * What a user gave for each bot: a command line, which runs as typed, or the path of a submission,
 * which is built and run as in a league.
 */
export async function programsFor(
  commands: readonly Command[],
  options: SandboxOptions,
): Promise<Program[]> {
  const given = commands.map(typedOrPath);
  const hidden = given.filter((each) => typeof each === 'string');
  const sandbox = hidden.length > 0 ? await chooseSandbox(options, { many: false, hidden }) : null;
  return Promise.all(given.map((each) => (typeof each === 'string' ? built(each, sandbox) : each)));
}

/** For the user's own bot, which needs no sandbox. */
export async function programFor(command: Command): Promise<Program> {
  const [program] = await programsFor([command], { sandbox: false });
  return program!;
}

function typedOrPath(command: Command): TypedProgram | string {
  const [path = '', ...args] = [command].flat();
  if (path.trim() === '') throw new Error("The bot's command is empty.");
  if (args.length > 0 || !existsSync(path)) return { command };
  if (runsWhereItIs(path)) return { command: /\s/.test(path) ? [path] : command };
  return path;
}

async function built(path: string, _sandbox: Sandbox | null): Promise<Program> {
  try {
    return await buildEntry(readFiles(path));
  } catch (error) {
    if (error instanceof MachineError) throw error;
    const [cause, ...output] = (error as Error).message.split('\n');
    if (output.length > 0) console.error(output.map(printable).join('\n'));
    throw new Error(`Cannot run ${excerpt(path)}. ${cause}`);
  }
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
  const isSource = languageNamedBy(path) && !path.endsWith('.sh');
  return path.includes('/') && (!isSource || opensAsProgram(readFileSync(path)));
}
