import { readdirSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { cleanName } from '../../core/names.ts';
import { isFolder, isLitter, listFiles } from '../../submissions/files.ts';
import { isCompiledFrom } from '../../submissions/languages.ts';

/** Anything else is an entry, so that a bot in an unknown language is reported and not missed. */
const DOCUMENT =
  /^(readme|licen[cs]e|makefile)$|\.(md|markdown|rst|txt|rtf|pdf|docx?|odt|pptx?|csv|tsv|xlsx?|ods|numbers|jsonl?|ya?ml|toml|html?|png|jpe?g|gif|svg|db|class|h|hpp)$/i;
const SET_ASIDE = /^_|^(node_modules|venv)$/;

export interface FoundEntry {
  readonly name: string;
  readonly path: string;
}

export interface Contents {
  readonly entries: readonly FoundEntry[];
  /** The files that a person might have taken for entries. */
  readonly leftOut: readonly string[];
}

/** `outputs` are files that the league itself writes. */
export function readFolder(folder: string, outputs: readonly string[]): Contents {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no folder ${folder}.`);
  if (!stats.isDirectory())
    throw new Error(`${folder} is a file: give the folder that holds the bots.`);
  const leftOut: string[] = [];
  const files = readdirSync(folder).sort();
  const found = files.flatMap((file) => {
    const path = resolve(folder, file);
    if (isLitter(path) || outputs.some((output) => resolve(output) === path)) return [];
    const isFile = !isFolder(path);
    if (SET_ASIDE.test(file) || (isFile && (DOCUMENT.test(file) || isCompiledFrom(file, files)))) {
      leftOut.push(file);
      return [];
    }
    return [{ path, short: nameFrom(isFile ? parse(file).name : file), full: nameFrom(file) }];
  });
  const taken = new Set<string>();
  const entries = found.map(({ path, short, full }) => {
    const wanted = found.filter((each) => each.short === short).length > 1 ? full : short;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return { name, path };
  });
  return { entries, leftOut };
}

/** macOS writes an accent apart from its letter, and other systems do not. */
function nameFrom(file: string): string {
  return cleanName(file.normalize()) || 'unnamed';
}

/** Changes whenever an entry does, and costs no reading of files. */
export function stampOf({ entries }: Contents): string {
  return JSON.stringify(
    entries.map(({ path }) => {
      try {
        return listFiles(path).map(({ source, stats }) => [source, stats.size, stats.ctimeMs]);
      } catch (error) {
        return [path, (error as Error).message];
      }
    }),
  );
}

/** Where a league keeps everything. */
export function homeOf(folder: string): string {
  return join(folder, '.regatta');
}
