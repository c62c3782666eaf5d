import type { SubmittedFile } from '../files.ts';

/** A copy of a submission, and the means to build there. */
export interface Workspace {
  /** The absolute path of the copy. */
  readonly copy: string;
  readonly files: readonly SubmittedFile[];
  readonly main: SubmittedFile;
  /** Where in the copy commands run. */
  readonly folder: string;
  /** The way from there to one of its files. */
  pathTo(path: string): string;
  /** The first of these programs that this machine has. Throws if it has none. */
  find(...programs: string[]): Promise<string>;
  /** Throws with the command's output if it fails. */
  build(command: readonly string[]): Promise<void>;
}

export interface Start {
  readonly command: readonly string[];
  /** Where in the copy it runs, if not in the workspace's folder. */
  readonly within?: string;
}

/** Builds if there is need, and says how the program starts. */
export type Builder = (workspace: Workspace) => Promise<Start>;
