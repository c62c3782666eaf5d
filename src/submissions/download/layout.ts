// Whether a folder is one solution, a class, or only wrapped around a class.
import { parse } from 'node:path';
import type { SubmittedFile } from '../files.ts';
import { importGraph } from '../finding/imports.ts';
import { isAside, isMainName, PROJECT_FILE } from '../finding/roles.ts';
import { languageNamedBy } from '../languages.ts';
import { studentsAmong } from './by-hand.ts';
import type { Folder, Item } from './item.ts';
import { labelOf } from './labels.ts';
import { contentsOf, glanceAt } from './litter.ts';
import { byStudent, labelled } from './platforms.ts';
import { isTaskList } from './task.ts';
import { isZip, openZip } from './zip.ts';

const MAX_WRAPPINGS = 4;
const MAX_STRAY_FILES = 4;
const MAX_SOURCE_BYTES = 2 ** 20;
const SOURCE_FOLDER = /^(src|app|sources?)$/i;
/** Folders of a project, which are nobody's name. */
const PART =
  /^(src|app|sources?|lib|bin|include|public|static|assets|templates|views|routes|controllers|models|services|middlewares?|utils|config|data|docs?|scripts|server|client|backend|frontend|api|coverage|env)$/i;

/** How a folder looks if its items are taken for students. One solution has at most one. */
export async function studentsIn(folder: Folder, depth = 0): Promise<number> {
  const items = contentsOf(folder);
  if (labelled(items).length > 0 || items.some(isTaskList)) return Infinity;
  const entries = studentsAmong(items, false).filter(
    ({ name, kind }) => !PART.test(name) && !isAside(kind === 'folder' ? `${name}/` : name),
  );
  const imported = await importedAmong(entries);
  const apart = entries.filter(({ name }) => !imported.has(name));
  // A class's folder may hold a starter or a package.json too, but then the class outnumbers it.
  const projects = apart.filter((item) => isZip(item) || glanceAt(item).some(marksProject));
  const isCrowded =
    apart.length > MAX_STRAY_FILES && !items.some(({ name }) => PROJECT_FILE.test(name));
  if (items.some(marksProject) && projects.length < 2 && !isCrowded) return 1;
  const inner = entries.length === 1 && depth < MAX_WRAPPINGS && (await opened(entries[0]!));
  return inner ? studentsIn(inner, depth + 1) : apart.length;
}

export function marksProject(item: Item): boolean {
  if (item.kind === 'folder') return SOURCE_FOLDER.test(item.name);
  const { name } = parse(item.name);
  // Any folder of a Node project may have an index.js.
  const isMain = languageNamedBy(item.name) !== undefined && isMainName(name) && name !== 'index';
  return isMain || PROJECT_FILE.test(item.name);
}

/** The names of those that are a part of another: a module, or a folder that holds one. */
async function importedAmong(entries: readonly Item[]): Promise<Set<string>> {
  const files: SubmittedFile[] = [];
  for (const entry of entries) {
    for (const item of glanceAt(entry)) {
      files.push({ path: `${entry.name}/${item.name}`, bytes: Buffer.alloc(0) });
    }
    if (entry.kind === 'file' && languageNamedBy(entry.name) && entry.size < MAX_SOURCE_BYTES) {
      files.push({ path: entry.name, bytes: await entry.read().catch(() => Buffer.alloc(0)) });
    }
  }
  const imported = [...importGraph(files).values()].flat();
  return new Set(imported.map(({ path }) => path.split('/')[0]!));
}

export async function opened(item: Item): Promise<Folder | undefined> {
  if (isZip(item)) return openZip(item).catch(() => undefined);
  return glanceAt(item).length > 0 && item.kind === 'folder' ? item : undefined;
}

/** The items of a class, out of whatever is wrapped around it, and the name of what holds them. */
export async function unwrapped(
  folder: Folder,
  isWanted: (item: Item) => boolean,
  depth = 0,
): Promise<{ items: Item[]; within: string }> {
  const all = contentsOf(folder).filter(isWanted);
  if (all.some(isTaskList)) return { items: all, within: folder.name };
  const [only, ...others] = studentsAmong(all, false);
  const canWrap = only && others.length === 0 && !labelOf(only.name) && depth < MAX_WRAPPINGS;
  const inner = canWrap && (await opened(only));
  if (inner && (await wrapsClass(inner, !folder.location || !inner.location))) {
    const { items, within } = await unwrapped(inner, isWanted, depth + 1);
    return { items: [...all.filter((item) => item !== only), ...items], within };
  }
  const items: (readonly Item[])[] = [];
  for (const item of all) items.push((await downloadIn(item)) ?? [item]);
  return { items: items.flat(), within: folder.name };
}

/** A class of one student looks much the same, so on disk two loose files are not enough. */
async function wrapsClass(folder: Folder, isZipped: boolean): Promise<boolean> {
  const isLoose = contentsOf(folder).every((item) => item.kind === 'file' && !isZip(item));
  return (await studentsIn(folder)) > (isLoose && !isZipped ? 2 : 1);
}

/** A platform's download that lies among other things, such as the download of another section. */
async function downloadIn(item: Item, depth = 0): Promise<readonly Item[] | undefined> {
  if (labelOf(item.name) || item.name.startsWith('_')) return undefined;
  const folder = await opened(item);
  const items = folder ? glanceAt(folder) : [];
  const students = byStudent(labelled(items));
  // A student's own file may look like one of Canvas's or Blackboard's, as bot_2_100_final.py does.
  const isPlain = /Moodle|Brightspace/.test(students[0]?.[0]?.label.platform ?? '');
  if (isPlain || students.length > 1) return items;
  const [only, ...others] = studentsAmong(items, false);
  return only && others.length === 0 && depth < 1 ? downloadIn(only, depth + 1) : undefined;
}
