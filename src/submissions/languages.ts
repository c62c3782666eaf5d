import { isUtf8 } from 'node:buffer';
import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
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

const shell: Language = async ({ main, find }) => [await find('bash'), `./${main.path}`];

const python: Language = async ({ folder, main, siblings, find }) => {
  // A lone random.py would import itself in place of the library, but no import finds this name.
  const isAlone = !siblings.some((file) => languageOf(file) === python);
  const path = isAlone ? `${parse(main.path).name}.entry.py` : main.path;
  renameSync(join(folder, main.path), join(folder, path));
  return [await find('python3', 'python', 'py'), `./${path}`];
};

export const executable: Language = async ({ folder, main }) => [join(folder, main.path)];

const java: Language = async ({ folder, main, siblings, find, build }) => {
  // Java wants a public class in a file of that name, but a student's file bears the student's.
  const publicClass = /^[ \t]*public\s+(?:final\s+|abstract\s+)?class\s+([\p{L}\d_$]+)/mu;
  const name = publicClass.exec(main.bytes.toString())?.[1] ?? 'RegattaEntry';
  renameSync(join(folder, main.path), join(folder, `${name}.java`));
  mkdirSync(join(folder, BUILT));
  const encoding = [main, ...siblings].every(isUtf8Source) ? 'UTF-8' : 'ISO-8859-1';
  await build([await find('javac'), '-encoding', encoding, '-d', BUILT, `${name}.java`]);
  const classes = readdirSync(join(folder, BUILT), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.class') && hasMain(join(folder, BUILT, file)))
    .map((file) => file.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  const chosen = classes.find((each) => each.split('.').at(-1) === name) ?? classes[0];
  if (!chosen) throw new Error('It has no class with a main method.');
  return [await find('java'), '-cp', BUILT, chosen];
};

function isUtf8Source({ path, bytes }: EntryFile): boolean {
  return languageNamedBy(path) !== java || isUtf8(bytes);
}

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

const c = compiledBy(['cc', 'gcc', 'clang'], ['-lm']);
const cpp = compiledBy(['c++', 'g++', 'clang++'], ['-std=gnu++2a', '-pthread']);

const BY_EXTENSION: Readonly<Record<string, Language>> = {
  '.js': javascript,
  '.mjs': javascript,
  '.cjs': javascript,
  '.py': python,
  '.java': java,
  '.c': c,
  '.cpp': cpp,
  '.cc': cpp,
  '.cxx': cpp,
  '.sh': shell,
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

export function isCompiled(language: Language | undefined): boolean {
  return language === java || language === c || language === cpp;
}

/** Text that a compiler or an interpreter reads. */
export function isSource({ path, bytes }: EntryFile): boolean {
  const language = languageNamedBy(path);
  if (language) return language !== executable;
  return /^(\ufeff)?#!/.test(bytes.toString('utf8', 0, 5));
}

/** Whether a file has the name that a compiler would give to the program of one of these. */
export function isCompiledFrom(file: string, others: readonly string[]): boolean {
  return others.some((source) => {
    const { name } = parse(source);
    const products = ['a.out', 'a.exe', name, `${name}.exe`, `${name}.out`];
    return products.includes(file) && [c, cpp].includes(languageNamedBy(source)!);
  });
}
