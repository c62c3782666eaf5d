// A second upload of bot.py comes back as bot-1.py, and a second download as "bot (1).py".

import { posix } from 'node:path';
import type { Finding } from '../../wire/findings.ts';
import { namesImportedBy } from '../finding/imports.ts';
import { isAside, isDependency, mentionsIn, PROJECT_FILE } from '../finding/roles.ts';
import { groupBy } from '../group-by.ts';
import { languageNamedBy } from '../languages.ts';
import type { DatedFile } from './collect.ts';

const NUMBERED = /(?<=[^/])(?:-(\d{1,2})| ?\((\d{1,2})\))(?:-\d{1,2})?(?=\.[^./]+$)/;
/** Unpacking or copying a folder gives its files times that differ by less than this. */
const SAME_TIME_MS = 60_000;

/**
 * Keeps the latest of each file's copies, under the name by which the other files know it. A
 * project's command may name any of its files, so there each gets its plain name back.
 */
export function latestCopies(
  files: readonly DatedFile[],
  isProject: boolean,
  notes: Finding[],
): DatedFile[] {
  const isMentioned = mentionsIn(files);
  const importers = files.filter(({ path }) => !isAside(path));
  const imported = groupBy(
    importers.flatMap((file) => namesImportedBy(file).map((name) => ({ file, name }))),
    ({ name }) => name,
  );
  const isWanted = (path: string, copies: readonly DatedFile[]): boolean => {
    const { base, name } = posix.parse(path);
    const uses = [...(imported.get(name) ?? []), ...(imported.get(base) ?? [])];
    return uses.some(({ file }) => !copies.includes(file)) || isMentioned(base);
  };
  const originalOf = (file: DatedFile): string => {
    if (!NUMBERED.test(file.path) || isDependency(file.path)) return file.path;
    if (isWanted(file.path, [file])) return file.path;
    const original = file.path.replace(NUMBERED, '');
    const isWork = languageNamedBy(original) || /\.zip$/i.test(original) || isFixed(original);
    // Numbered data, such as level-1.txt, may be opened by a name that is put together.
    return isWork || isWanted(original, [file]) ? original : file.path;
  };

  const kept = new Map<DatedFile, DatedFile>();
  for (const [original, copies] of groupBy(files, originalOf)) {
    const latest = latestOf(copies);
    if (!latest) {
      for (const copy of copies) kept.set(copy, copy);
      continue;
    }
    const isCopy = copies.length > 1 || latest.serial !== undefined;
    const path =
      (isProject && isCopy) || isFixed(original) || isWanted(original, copies)
        ? original
        : latest.path;
    kept.set(latest, { ...latest, path });
    const earlier = copies.filter(({ bytes }) => !bytes.equals(latest.bytes));
    if (earlier.length > 0) {
      const names = earlier.map((copy) => copy.path);
      notes.push({ code: 'laterCopy', values: { file: latest.path, files: names } });
    } else if (path !== latest.path)
      notes.push({ code: 'renamed', values: { file: latest.path, name: path } });
  }
  return files.flatMap((file) => kept.get(file) ?? []);
}

/** Tools look for these by name. */
function isFixed(path: string): boolean {
  return PROJECT_FILE.test(posix.basename(path));
}

/** None if the numbers and the files' times disagree, or nothing tells. */
function latestOf(copies: readonly DatedFile[]): DatedFile | undefined {
  const numberOf = ({ path }: DatedFile): number => {
    const [, upload, download] = NUMBERED.exec(path) ?? [];
    return Number(upload ?? download ?? 0);
  };
  const rank = (file: DatedFile): number => file.serial ?? numberOf(file);
  const [latest, ...earlier] = copies.toSorted(
    (a, b) => rank(b) - rank(a) || numberOf(b) - numberOf(a),
  );
  const isRival = (file: DatedFile): boolean =>
    !file.bytes.equals(latest!.bytes) &&
    ((rank(file) === rank(latest!) && numberOf(file) === numberOf(latest!)) ||
      (file.serial === undefined && file.modifiedMs > latest!.modifiedMs + SAME_TIME_MS));
  return earlier.some(isRival) ? undefined : latest;
}
