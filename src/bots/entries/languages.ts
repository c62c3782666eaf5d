import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { EntryFile } from './files.ts';

/** The folder that holds a copy of an entry's main file, and the means to build there. */
export interface Workspace {
  readonly folder: string;
  readonly main: EntryFile;
  /** The other files of that folder. */
  readonly siblings: readonly EntryFile[];
  /** The first of these programs that this machine has. Throws if it has none. */
  find(...programs: string[]): Promise<string>;
  /** Throws with the command's output if it fails. */
  build(command: readonly string[]): Promise<void>;
}

/** Builds if there is need, and returns the command that runs the bot. */
export type Language = (workspace: Workspace) => Promise<string[]>;

const BUILT = '.built';

const javascript: Language = async ({ main }) => [process.execPath, `./${main.path}`];

function interpretedBy(...interpreters: string[]): Language {
  return async ({ main, find }) => [await find(...interpreters), `./${main.path}`];
}

export const executable: Language = async ({ folder, main }) => [join(folder, main.path)];

const java: Language = async ({ folder, main, find, build }) => {
  // Java wants a public class in a file of that name, but a student's file bears the student's.
  const publicClass = /^[ \t]*public\s+(?:final\s+|abstract\s+)?class\s+([\p{L}\d_$]+)/mu;
  const name = publicClass.exec(main.bytes.toString())?.[1] ?? 'RegattaEntry';
  renameSync(join(folder, main.path), join(folder, `${name}.java`));
  mkdirSync(join(folder, BUILT));
  await build([await find('javac'), '-encoding', 'UTF-8', '-d', BUILT, `${name}.java`]);
  const classes = readdirSync(join(folder, BUILT), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.class') && hasMain(join(folder, BUILT, file)))
    .map((file) => file.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  const chosen = classes.find((each) => each.split('.').at(-1) === name) ?? classes[0];
  if (!chosen) throw new Error('It has no class with a main method.');
  return [await find('java'), '-cp', BUILT, chosen];
};

/** A class file holds each of its methods' names after a tag of 1 and the name's length. */
function hasMain(classFile: string): boolean {
  return readFileSync(classFile).includes('\x01\x00\x04main');
}

function compiledBy(compilers: string[], flags: string[]): Language {
  return async ({ folder, main, siblings, find, build }) => {
    const parts = siblings.filter(
      (file) =>
        languageOf(file) === languageOf(main) && !/\bint\s+main\s*\(/.test(file.bytes.toString()),
    );
    const sources = [main, ...parts].map(({ path }) => `./${path}`);
    // Windows runs nothing without this ending, and other systems do not mind it.
    const program = `${BUILT}.exe`;
    await build([await find(...compilers), '-O2', '-o', program, ...sources, ...flags]);
    return [join(folder, program)];
  };
}

const cpp = compiledBy(['c++', 'g++', 'clang++'], ['-std=gnu++2a', '-pthread']);

const BY_EXTENSION: Readonly<Record<string, Language>> = {
  '.js': javascript,
  '.mjs': javascript,
  '.cjs': javascript,
  '.py': interpretedBy('python3', 'python', 'py'),
  '.java': java,
  '.c': compiledBy(['cc', 'gcc', 'clang'], ['-lm']),
  '.cpp': cpp,
  '.cc': cpp,
  '.cxx': cpp,
  '.sh': interpretedBy('bash'),
  '.exe': executable,
};

/** A script that names its interpreter, and the programs of Linux and macOS. */
const PROGRAM_OPENINGS = ['#!', '\x7fELF', '\xcf\xfa\xed\xfe'];

/** Goes by content and not by the run bit, which a download loses and a memory stick gives to all. */
export function opensAsProgram(bytes: Buffer): boolean {
  return PROGRAM_OPENINGS.some((opening) => bytes.toString('latin1', 0, 4).startsWith(opening));
}

export function languageNamedBy(path: string): Language | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}

export function languageOf({ path, bytes }: EntryFile): Language | undefined {
  return languageNamedBy(path) ?? (opensAsProgram(bytes) ? executable : undefined);
}
