import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { byName, type File, type Folder, type Item } from './item.ts';

/** The path that the user named. It alone is followed if it is a link. */
export function openPath(path: string): File | Folder {
  const location = locate(path);
  const item = location && itemAt(location, basename(resolve(path)));
  if (!item || item.kind === 'link') throw new Error(`There is no folder or file ${path}.`);
  return item;
}

/** An item's `location`, if there is such a path. */
export function locate(path: string): Buffer | undefined {
  try {
    return realpathSync.native(path, 'buffer');
  } catch {
    return undefined;
  }
}

/** Pipes and devices are no items: reading one might never end. */
function itemAt(location: Buffer, name: string): Item | undefined {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    return { kind: 'folder', name, location, items: () => itemsIn(location) };
  if (stats?.isSymbolicLink()) {
    return { kind: 'link', name, location, target: async () => readlinkSync(location) };
  }
  if (!stats?.isFile()) return undefined;
  const read = async (): Promise<Buffer> => readFileSync(location);
  const { size, mtimeMs: modifiedMs, ctimeMs: changedMs } = stats;
  return { kind: 'file', name, location, size, modifiedMs, changedMs, read };
}

/** Paths are kept as bytes, because a name that is not UTF-8 cannot be opened by its text. */
function itemsIn(folder: Buffer): Item[] {
  return readdirSync(folder, 'buffer')
    .flatMap((name) => {
      const location = Buffer.concat([folder, Buffer.from(sep), name]);
      return itemAt(location, name.toString(isUtf8(name) ? 'utf8' : 'latin1')) ?? [];
    })
    .sort(byName);
}
