import { posix } from 'node:path';
import type { SubmittedFile } from '../files.ts';
import { isSource } from '../languages.ts';
import { codeOf } from '../source-text.ts';
import { PROJECT_FILE, workAmong } from './roles.ts';

/**
 * The nearest folder, from the main file's upward, from which a path in the sources leads to data.
 * An IDE starts src/Main.java in the project's folder, and that is where it finds "weights.txt".
 */
export function workingFolderOf(main: SubmittedFile, files: readonly SubmittedFile[]): string {
  const own = posix.dirname(main.path);
  if (own === '.') return own;
  const data = new Set(
    files
      .filter((file) => !isSource(file) && !PROJECT_FILE.test(posix.basename(file.path)))
      .map(({ path }) => path),
  );
  const paths = workAmong(files)
    .filter(isSource)
    .flatMap((file) => codeOf(file).match(/(?<=["'`])[^"'`\n]{1,200}(?=["'`])/g) ?? []);
  for (let folder = own; ; folder = posix.dirname(folder)) {
    if (paths.some((path) => data.has(posix.join(folder, path)))) return folder;
    if (folder === '.') return own;
  }
}
