import { extname, parse } from 'node:path';
import type { SubmittedFile } from './files.ts';

export type Language = 'javascript' | 'python' | 'java' | 'c' | 'cpp' | 'shell' | 'executable';

const BY_EXTENSION: Readonly<Record<string, Language>> = {
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.py': 'python',
  '.java': 'java',
  '.c': 'c',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
  '.sh': 'shell',
  '.exe': 'executable',
};

/** A script that names its interpreter, and the programs of Linux and macOS. */
const PROGRAM_OPENINGS = ['#!', '\x7fELF', '\xcf\xfa\xed\xfe'];

/** Goes by content and not by the run bit, which a download loses and a memory stick gives to all. */
export function opensAsProgram(bytes: Buffer): boolean {
  const start = bytes.toString('latin1', 0, 7).replace(/^\xef\xbb\xbf/, '');
  return PROGRAM_OPENINGS.some((opening) => start.startsWith(opening));
}

export function languageNamedBy(path: string): Language | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}

export function languageOf({ path, bytes }: SubmittedFile): Language | undefined {
  return languageNamedBy(path) ?? (opensAsProgram(bytes) ? 'executable' : undefined);
}

export function isC(language: Language | undefined): boolean {
  return language === 'c' || language === 'cpp';
}

export function isCompiled(language: Language | undefined): boolean {
  return language === 'java' || isC(language);
}

export function isArchive(path: string): boolean {
  return /\.(zip|7z|rar|tar|tgz|gz|xz|bz2)$/i.test(path);
}

export function isHeader(path: string): boolean {
  return /\.(h|hh|hpp|hxx)$/i.test(path);
}

/** Text that a compiler or an interpreter reads. */
export function isSource({ path, bytes }: SubmittedFile): boolean {
  const language = languageNamedBy(path);
  if (language) return language !== 'executable';
  return /^(\ufeff)?#!/.test(bytes.toString('utf8', 0, 5));
}

/** Notepad saves bot.py as bot.py.txt, and some mail only lets it pass that way. */
export function withoutTxt(path: string): string {
  const plain = path.replace(/( ?\(\d+\)|-\d+)?\.txt$/i, '');
  if (plain === path || !(languageNamedBy(plain) || plain.endsWith('regatta.json'))) return path;
  // A second download of it is "bot.py (1).txt".
  return plain.replace(/(?=\.\w+$)/, path.slice(plain.length, -'.txt'.length));
}

/** The names that a compiler would give to the programs of these sources. */
export function productsOf(sources: readonly string[]): Set<string> {
  const names = sources
    .filter((path) => isC(languageNamedBy(path)))
    .map((path) => parse(path).name);
  return new Set(names.flatMap((name) => ['a.out', 'a.exe', name, `${name}.exe`, `${name}.out`]));
}
