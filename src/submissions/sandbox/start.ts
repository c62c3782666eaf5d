// The one door through which programs are started.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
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
    return program.sandbox ? new Sandboxed(program, program.sandbox) : startInCopy(program);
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
    return new Unsandboxed({ ...program, folder }, { ...limitsOf(program), cleanUp });
  } catch (error) {
    cleanUp();
    throw error;
  }
}
