import { posix } from 'node:path';
import type { SubmittedFile } from '../files.ts';
import { importGraph, reachedFrom } from '../finding/imports.ts';
import { isLinkedPart } from '../finding/main-file.ts';
import { workAmong } from '../finding/roles.ts';
import { distinct } from '../finding/starters.ts';
import { isC, isHeader, languageOf } from '../languages.ts';
import type { Builder } from './workspace.ts';

/** Windows runs nothing without this ending, and other systems do not mind it. */
const PROGRAM = './.built.exe';

function compiledBy(compilers: string[], flags: string[]): Builder {
  return async ({ files, main, pathTo, find, build }) => {
    const work = withIncluded(workAmong(files), files);
    const headers = work.filter(({ path }) => isHeader(path));
    const parts = work.filter(
      (file) => languageOf(file) === languageOf(main) && isLinkedPart(file),
    );
    const graph = importGraph([main, ...parts, ...headers]);
    // A source that is included would be defined twice if it were also linked.
    const included = reachedFrom(
      [main, ...parts].flatMap((file) => graph.get(file)!),
      graph,
    );
    const sources = [main, ...distinct(parts.filter((file) => !included.has(file)))];
    const folders = [...included].flatMap(({ path }) => [
      posix.dirname(path),
      posix.join(path, '../..'),
    ]);
    const searched = [...new Set(folders)].filter((folder) => folder !== '..');
    await build([
      await find(...compilers),
      '-O2',
      '-o',
      PROGRAM,
      // After the system's, so that a student's time.h does not stand in for the library's.
      ...searched.flatMap((folder) => ['-idirafter', pathTo(folder)]),
      ...sources.map(({ path }) => pathTo(path)),
      ...flags,
    ]);
    return { command: [PROGRAM] };
  };
}

/** A build.h or a target/hunt.h is work after all if it is included, and so is the source beside it. */
function withIncluded(
  work: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
): SubmittedFile[] {
  const stemOf = ({ path }: SubmittedFile): string => path.replace(/\.\w+$/, '');
  const code = files.filter((file) => isHeader(file.path) || isC(languageOf(file)));
  const used = reachedFrom(work, importGraph(code));
  const names = new Set(work.map(({ path }) => posix.basename(path)));
  const stems = new Set([...used].filter(({ path }) => isHeader(path)).map(stemOf));
  const missed = code.filter(
    (file) => stems.has(stemOf(file)) && !names.has(posix.basename(file.path)),
  );
  return [...work, ...missed];
}

export const c = compiledBy(['cc', 'gcc', 'clang'], ['-lm']);
export const cpp = compiledBy(['c++', 'g++', 'clang++'], ['-std=gnu++2a', '-pthread']);
