// A file that the user names comes with what it imports, and with nothing else that lies around it.
import { basename, dirname, parse, resolve } from 'node:path';
import { languageNamedBy } from '../languages.ts';
import { locate, openPath } from './disk.ts';
import type { Folder, Item } from './item.ts';
import { glanceAt } from './litter.ts';

/** The project is the folder above one of these. */
const SOURCE_FOLDER = /^(app|src|lib|dist)$/i;
const IMPORT = /^.*\b(import|from|require)\b.*$/gm;
const MODULES = 'node_modules';

/** A view of the folder around the file, and the file's path in it. It holds none of `others`. */
export async function withImports(
  path: string,
  others: readonly string[],
): Promise<{ folder: Folder; main: string }> {
  const [file, home] = [openPath(path), openPath(dirname(resolve(path)))];
  const top = SOURCE_FOLDER.test(home.name) ? openPath(dirname(dirname(resolve(path)))) : home;
  const barred = new Set(others.map((other) => `${locate(other)}`));
  const itemsIn = (folder: Item | undefined): Item[] =>
    (folder ? glanceAt(folder) : []).filter(({ location }) => !barred.has(`${location}`));
  const beside = itemsIn(home).filter(({ name }) => name !== file.name);
  const above = top === home ? [] : itemsIn(top).filter(({ name }) => name !== home.name);
  const modules = [...beside, ...above].find(({ name }) => name === MODULES);
  const packages = itemsIn(modules);

  // A set's iterator reaches what is added on the way.
  const taken = new Set<Item>([file]);
  for (const item of taken) {
    const isPackage = packages.includes(item);
    const words = new Set(await (isPackage ? dependenciesOf(item) : importedBy(item)));
    for (const other of isPackage ? packages : [...beside, ...above, ...packages]) {
      if (other !== modules && (words.has(other.name) || words.has(parse(other.name).name))) {
        taken.add(other);
      }
    }
  }
  const kept = (items: readonly Item[]): Item[] =>
    items.flatMap((item) => {
      if (item === modules) return viewOf(MODULES, kept(packages));
      return taken.has(item) || /^(package|regatta)\.json$|^requirements\.txt$/.test(item.name)
        ? item
        : [];
    });
  const inner = viewOf(home.name, [file, ...kept(beside)]);
  if (top === home) return { folder: inner, main: basename(path) };
  return { folder: viewOf(top.name, [inner, ...kept(above)]), main: `${home.name}/${file.name}` };
}

function viewOf(name: string, items: Item[]): Folder {
  return { kind: 'folder', name, items: () => items };
}

async function importedBy(item: Item): Promise<string[]> {
  if (item.kind === 'folder') return (await Promise.all(glanceAt(item).map(importedBy))).flat();
  if (item.kind !== 'file' || !languageNamedBy(item.name)) return [];
  return wordsIn(`${await item.read()}`.match(IMPORT)?.join(' '));
}

/** Of a package, or of each in a scope. */
async function dependenciesOf(item: Item): Promise<string[]> {
  const inside = glanceAt(item);
  if (item.name.startsWith('@')) return (await Promise.all(inside.map(dependenciesOf))).flat();
  const manifest = inside.find(({ name }) => name === 'package.json');
  if (manifest?.kind !== 'file') return [];
  return wordsIn(/"dependencies"\s*:\s*\{[^}]*/.exec(`${await manifest.read()}`)?.[0]);
}

function wordsIn(text = ''): string[] {
  return text.match(/[\p{L}\d_@-]+/gu) ?? [];
}
