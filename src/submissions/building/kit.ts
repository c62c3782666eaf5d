// Starts a beginner's file, which only defines a function such as fire(board), through the kit.
import { join } from 'node:path';
import type { GameName } from '../../games/catalog.ts';
import { type BotSource, kitGamesOf, readsInput } from '../../kit/source.ts';
import { type SubmittedFile, writeFiles } from '../files.ts';
import { importGraph, reachedFrom } from '../finding/imports.ts';
import { isDependency } from '../finding/roles.ts';
import { languageNamedBy } from '../languages.ts';
import { textOf } from '../source-text.ts';
import { KIT_FILES } from './kit-files.ts';

const FOLDER = '.regatta-kit';

/** The games for which it has a function. None if it, or a file that it uses, reads input. */
export function kitGamesAmong(main: SubmittedFile, files: readonly SubmittedFile[]): GameName[] {
  const games = sourcesOf([main]).flatMap(kitGamesOf);
  if (games.length === 0) return [];
  const used = reachedFrom([main], importGraph(files.filter(({ path }) => !isDependency(path))));
  return sourcesOf([...used])
    .map(asImported)
    .some(readsInput)
    ? []
    : games;
}

/** Writes the kit into a folder, and returns the path from there to what starts this file. */
export function writeKit({ path }: SubmittedFile, folder: string): string {
  const kit = Object.entries(KIT_FILES).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  writeFiles(kit, join(folder, FOLDER));
  return `${FOLDER}/${languageNamedBy(path) === 'python' ? 'kit.py' : 'kit-main.mjs'}`;
}

/** A helper's own trial, under `if __name__ == "__main__":`, does not run when it is imported. */
function asImported(bot: BotSource): BotSource {
  return { ...bot, source: bot.source.replace(/^if +__name__ *==.*([\n\r]+[ \t#].*)*/m, '') };
}

function sourcesOf(files: readonly SubmittedFile[]): BotSource[] {
  return files.flatMap(({ path, bytes }) => {
    const language = languageNamedBy(path);
    const isOurs = language === 'python' || language === 'javascript';
    return isOurs ? [{ language, source: textOf(bytes) }] : [];
  });
}
