import type { Folder, Item } from './item.ts';

/** What editors, systems and earlier runs leave behind. It is no part of any submission. */
const LITTER =
  /^\._|^#.*#$|^~\$|~$|^(__pycache__|__MACOSX|Thumbs\.db|desktop\.ini|\.(git|github|regatta|DS_Store|idea|vscode|\w+_cache))$/i;
/** Of files alone, as a folder may be named "M.O". */
const LITTER_ENDING = /\.(bak|orig|swp|swo|tmp|part|crdownload|pyc|o|log)$|:Zone\.Identifier$/i;

/** What counts in a folder. A server may need hidden files, such as `.env`, and nothing else does. */
export function contentsOf(folder: Folder, withHidden = false): Item[] {
  return folder
    .items()
    .filter(({ name }) => !LITTER.test(name) && (withHidden || !name.startsWith('.')))
    .filter(({ name, kind }) => kind === 'folder' || !LITTER_ENDING.test(name));
}

/** For a look around: a folder that cannot be read says so when its turn comes. */
export function glanceAt(item: Item, withLitter = false): readonly Item[] {
  if (item.kind !== 'folder') return [];
  try {
    return withLitter ? item.items() : contentsOf(item);
  } catch {
    return [];
  }
}
