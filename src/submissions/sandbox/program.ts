// What goes through the door. All of it is plain data, so that it can be sent to another process.
import type { Command } from '../../system/process-group.ts';

export type { Command };

/** A sandbox that has been tried on this machine. */
export interface Sandbox {
  /** The path of bubblewrap. */
  readonly bwrap: string;
  /** Its arguments for all that a program may read. */
  readonly mounts: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** For one program, with all that it starts. */
export interface Limits {
  /** Its files count too, as they are kept in memory. */
  readonly memoryMb: number;
  /** Threads count too. */
  readonly processes: number;
  readonly diskMb: number;
  /** For each line or connection that it is sent. */
  readonly outputMb: number;
}

export const LIMITS: Limits = { memoryMb: 1024, processes: 128, diskMb: 512, outputMb: 16 };
export const MB = 2 ** 20;

/** The user's own command line, which runs as typed. */
export interface TypedProgram {
  readonly command: Command;
  /** Where it runs, if not in this process's folder. */
  readonly folder?: string;
  /** Changes to its environment, where `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  /** The only games that it plays, where its source tells. */
  readonly games?: readonly string[];
}

/** Somebody else's program. It must name its own files by relative paths. */
export interface SubmittedProgram extends Omit<TypedProgram, 'folder'> {
  /** The folder of which each of its processes gets a fresh copy. */
  readonly files: string;
  /** Where in that copy it runs. */
  readonly within?: string;
  readonly sandbox: Sandbox | null;
  /** This machine's network, in place of a loopback of its own. */
  readonly network?: 'host';
  readonly limits?: Partial<Limits>;
  /** If its command exits with status 0, it lasts for as long as what that has left running. */
  readonly mayDaemonise?: boolean;
}

export type Program = TypedProgram | SubmittedProgram;

export function limitsOf({ limits }: SubmittedProgram): Limits {
  return { ...LIMITS, ...limits };
}
