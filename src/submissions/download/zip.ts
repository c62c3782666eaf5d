// A zip is read into memory, file by file, so that no name in it can reach the disk.
import { openAsBlob } from 'node:fs';
import type { FileEntry } from '@zip.js/zip.js';
import { byName, type File, type Folder, type Item } from './item.ts';

const MAX_ENTRIES = 200_000;
const MAX_DEPTH = 100;
/** Of a zip within a zip, which has to be held in memory. */
const MAX_INNER_MEGABYTES = 500;

export function isZip(item: Item): item is File {
  return item.kind === 'file' && /\.zip$/i.test(item.name);
}

/** The zip as a folder of the same name. Throws a sentence if it is none. */
export async function openZip(zip: File): Promise<Folder> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js');
  const reader = new ZipReader(new BlobReader(await blobOf(zip)), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const root = new ZipFolder(zip.name);
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > MAX_ENTRIES) break;
      const steps = entry.filename.split(/[\\/]/, MAX_DEPTH);
      const names = steps.filter((step) => !/^(\.{0,2}|[a-z]:)$/i.test(step));
      const name = entry.directory || steps.at(-1) === '' ? undefined : names.pop();
      const folder = names.reduce((parent, each) => parent.folder(each), root);
      if (name === undefined || entry.directory) continue;
      folder.add(itemOf(entry, name, zip.name, steps.includes('..')));
    }
  } catch (error) {
    throw damaged(zip.name, error);
  }
  if (count > MAX_ENTRIES) throw new Error(`${zip.name} holds more than ${MAX_ENTRIES} files.`);
  return root;
}

async function blobOf(zip: File): Promise<Blob> {
  const path = zip.location?.toString();
  if (path !== undefined && !path.includes('\ufffd')) return openAsBlob(path);
  if (zip.size > MAX_INNER_MEGABYTES * 2 ** 20) {
    throw new Error(`${zip.name} is over ${MAX_INNER_MEGABYTES} MB: unpack what holds it first.`);
  }
  return new Blob([(await zip.read()) as Uint8Array<ArrayBuffer>]);
}

function itemOf(entry: FileEntry, name: string, zip: string, escapes: boolean): Item {
  async function read(): Promise<Buffer> {
    if (escapes) throw new Error(`${zip} has a path that leads out of it: ${entry.filename}.`);
    if (entry.encrypted) throw new Error(`${zip} is encrypted: it needs a password.`);
    // Limits go by the size that a zip states, so more than that must not come out.
    const bytes = Buffer.alloc(entry.uncompressedSize);
    let length = 0;
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, length);
      length += chunk.length;
    };
    await entry.getData(new WritableStream({ write })).catch((error: unknown) => {
      throw damaged(zip, error);
    });
    return bytes;
  }
  const size = entry.uncompressedSize;
  if (entry.symlink) {
    return { kind: 'link', name, target: async () => (size < 4096 ? String(await read()) : '/') };
  }
  return { kind: 'file', name, size, modifiedMs: entry.lastModDate.getTime(), read };
}

function damaged(zip: string, error: unknown): Error {
  return new Error(`${zip} is damaged, or is no zip (${(error as Error).message}).`);
}

class ZipFolder implements Folder {
  readonly kind = 'folder';
  readonly name: string;
  readonly #items = new Map<string, Item>();

  constructor(name: string) {
    this.name = name;
  }

  items(): Item[] {
    return [...this.#items.values()].sort(byName);
  }

  add(item: Item): void {
    if (this.#items.get(item.name)?.kind !== 'folder') this.#items.set(item.name, item);
  }

  folder(name: string): ZipFolder {
    const known = this.#items.get(name);
    const folder = known instanceof ZipFolder ? known : new ZipFolder(name);
    this.#items.set(name, folder);
    return folder;
  }
}
