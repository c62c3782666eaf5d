// Which file uses which, read from the sources without running them.
import { posix } from 'node:path';
import type { SubmittedFile } from '../files.ts';
import { groupBy } from '../group-by.ts';
import { isHeader, type Language, languageNamedBy } from '../languages.ts';
import { codeOf, withoutStrings } from '../source-text.ts';
import { outlineOf } from './java-outline.ts';

/** The files that each file uses directly. */
export type ImportGraph = ReadonlyMap<SubmittedFile, readonly SubmittedFile[]>;

/** Keeps the search in line with the number of files, though they all have one name. */
const MAX_NAMESAKES = 50;

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((found) => found[1]!);
}

/** As paths with no ending, which keep the dots that lead a relative import. */
export function pythonImports(code: string): string[] {
  const namesIn = (list: string): string[] =>
    list.split(',').flatMap((each) => /[\p{L}\d_.]+/u.exec(each) ?? []);
  const whole = captured(code, /(?:^|[;:])[ \t]{0,80}import[ \t]+([^\n;]+)/gm).flatMap(namesIn);
  const parts = [
    ...code.matchAll(/^[ \t]*from[ \t]+(\S+)[ \t]+import\b[ \t]*(\([^()]*\)|[^\n;]+)/gm),
  ].flatMap(([, from, list]) => [from!, ...namesIn(list!).map((name) => `${from}.${name}`)]);
  return [...whole, ...parts].map((name) => name.replace(/(?<=[^.])\./g, '/'));
}

const includes = (code: string): string[] =>
  captured(code, /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm);

/** The end of each path that a source refers to. */
const REFERENCES: Partial<Record<Language, (code: string) => string[]>> = {
  python: pythonImports,
  javascript: (code) =>
    captured(code, /\b(?:from|import|require|fork|Worker)[\s(]{0,9}["'`](\.[^"'`\n]*)/g).map(
      (path) => path.replace(/\.[cm]?js$|\/$/, ''),
    ),
  java: (code) => [...new Set(withoutStrings(code).match(/[\p{L}_$][\p{L}\d_$]*/gu))],
  c: includes,
  cpp: includes,
  shell: (code) => code.split(/[\s"']+/).map((word) => posix.basename(word)),
};

function referencesOf(file: SubmittedFile): string[] {
  const language = isHeader(file.path) ? 'cpp' : languageNamedBy(file.path);
  const references = (language && REFERENCES[language]?.(codeOf(file))) ?? [];
  return [...new Set(references.map((path) => path.replace(/^[./]+/, '')))];
}

/** The last step of each path that a source imports. Java finds a class in a file of any name. */
export function namesImportedBy(file: SubmittedFile): string[] {
  if (languageNamedBy(file.path) === 'java') return [];
  return referencesOf(file).map((path) => posix.basename(path));
}

/** The paths by which others may refer to a file. */
function aliasesOf(file: SubmittedFile): readonly string[] {
  const { dir, name } = posix.parse(file.path);
  const language = languageNamedBy(file.path);
  if (language === 'java') return outlineOf(file).types;
  if (language !== 'python' && language !== 'javascript') return [file.path];
  return [file.path, posix.join(dir, name), ...(/^(index|__init__)$/.test(name) ? [dir] : [])];
}

export function importGraph(files: readonly SubmittedFile[]): ImportGraph {
  const byName = groupBy(
    files.flatMap((file) => aliasesOf(file).map((alias) => ({ file, alias: `/${alias}` }))),
    ({ alias }) => posix.basename(alias),
  );
  function resolve(from: SubmittedFile, reference: string): SubmittedFile[] {
    const language = languageNamedBy(from.path);
    const found = (byName.get(posix.basename(reference)) ?? [])
      .slice(0, MAX_NAMESAKES)
      .filter(({ alias }) => alias.endsWith(`/${reference}`))
      .map(({ file }) => file)
      .filter(({ path }) => reference.includes('.') || languageNamedBy(path) === language);
    // A Java class of its own, or a module of its own name, is not that of another file.
    if (found.includes(from)) return [];
    const beside = found.filter(({ path }) => posix.dirname(path) === posix.dirname(from.path));
    return beside.length > 0 ? beside : found;
  }
  return new Map(
    files.map((file) => [
      file,
      referencesOf(file).flatMap((reference) => resolve(file, reference)),
    ]),
  );
}

/** These files, and all that they use, however indirectly. */
export function reachedFrom(
  starts: Iterable<SubmittedFile>,
  graph: ImportGraph,
): Set<SubmittedFile> {
  const reached = new Set(starts);
  // A set's iterator reaches what is added on the way.
  for (const file of reached) for (const used of graph.get(file) ?? []) reached.add(used);
  return reached;
}

/** The files that pass the test, or use one that does. */
export function leadingTo(
  test: (file: SubmittedFile) => boolean,
  graph: ImportGraph,
): Set<SubmittedFile> {
  const uses = [...graph].flatMap(([user, files]) => files.map((used) => ({ user, used })));
  const users = [...groupBy(uses, ({ used }) => used)].map(
    ([used, each]) => [used, each.map(({ user }) => user)] as const,
  );
  return reachedFrom([...graph.keys()].filter(test), new Map(users));
}
