// The one door through which programs are started.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { lastingIn, lastingInSandbox, processesFrom } from './daemons.ts';
import { limitsOf, type Program, type SubmittedProgram } from './program.ts';
import type { Running } from './running.ts';
import { Sandboxed } from './sandboxed.ts';
import { newFolder, removeFolder } from './scratch.ts';
import { Unsandboxed } from './unsandboxed.ts';
import { attributed } from './verdict.ts';

export type { Running };

/** Throws a `MachineError` if the machine has no room for it. */
export function start(program: Program): Running {
  try {
    if (!('files' in program)) return new Unsandboxed(program);
    if (!program.sandbox) return startInCopy(program);
    const command = program.mayDaemonise ? lastingInSandbox(program.command) : program.command;
    return new Sandboxed({ ...program, command }, program.sandbox);
  } catch (error) {
    throw attributed(error);
  }
}

function startInCopy(program: SubmittedProgram): Running {
  const copy = newFolder();
  const cleanUp = (): void => removeFolder(copy);
  try {
    cpSync(program.files, copy, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
    });
    const folder = join(copy, program.within ?? '');
    const precautions = { ...limitsOf(program), cleanUp };
    if (!program.mayDaemonise) return new Unsandboxed({ ...program, folder }, precautions);
    const command = lastingIn(copy, program.command);
    const daemons = (): number[] => processesFrom(copy);
    return new Unsandboxed({ ...program, command, folder }, { ...precautions, daemons });
  } catch (error) {
    cleanUp();
    throw error;
  }
}
