/** Trouble that is certainly this machine's. It must never be held against a program's author. */
export class MachineError extends Error {}

/** A limit that a program went over, in MB or seconds. `copy` is for files that cannot be copied. */
export interface Excess {
  readonly limit: 'disk' | 'memory' | 'output' | 'time' | 'copy';
  readonly most: number;
}

/** How a program ended, and whose fault that was. */
export interface Verdict {
  readonly status: number | null;
  readonly signal: string | null;
  /** The limit for which it was stopped. */
  readonly exceeded?: Excess | undefined;
  /** Why it could not run at all: the command's fault, unless this is a `MachineError`. */
  readonly error?: Error | undefined;
  /** The machine may have caused this. Run it again alone, and believe what happens then. */
  readonly doubtful: boolean;
}

const SHORTAGES = ['ENOSPC', 'EDQUOT', 'EROFS', 'EIO', 'ENOMEM', 'EAGAIN', 'EMFILE', 'ENFILE'];

/** A `MachineError` where a system call failed for want of something, and else the error itself. */
export function attributed(error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (!SHORTAGES.includes(code)) return error as Error;
  return new MachineError(`This machine is short of disk, memory or processes (${message}).`);
}
