// A zip is read into memory, file by file, so that no name in it can reach the disk.

import { closeSync, openSync, readSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import type { Entry, FileEntry } from '@zip.js/zip.js';
import { FindingError } from '../findings.ts';
import { nameReaderFor } from './code-pages.ts';
import { byName, type File, type Folder, type Item } from './item.ts';

const MAX_ENTRIES = 200_000;
const MAX_DEPTH = 100;
/** Of a zip within a zip, which has to be held in memory. */
const MAX_INNER_MEGABYTES = 500;

const DEFLATED = 8;
const LOCAL_HEADER = { length: 30, nameLengthAt: 26, extraLengthAt: 28 };

/** The bytes of a zip at some place in it. */
type ReadPart = (start: number, length: number) => Buffer;

export function isZip(item: Item): item is File {
  return item.kind === 'file' && /\.zip$/i.test(item.name);
}

/** The zip as a folder of the same name. Throws a sentence if it is none. */
export async function openZip(zip: File): Promise<Folder> {
  const { Reader, ZipReader } = await import('./zip-reader.ts');
  const readPart = await partsOf(zip);
  const source = new Reader(undefined);
  source.size = zip.size;
  source.readUint8Array = async (start, length) => new Uint8Array(readPart(start, length));
  const reader = new ZipReader(source, {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const entries: Entry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(entry) > MAX_ENTRIES) break;
    }
  } catch (error) {
    throw damaged(zip.name, error);
  }
  if (entries.length > MAX_ENTRIES) {
    throw new FindingError({ code: 'zipTooMany', values: { zip: zip.name, most: MAX_ENTRIES } });
  }
  const root = new ZipFolder(zip.name);
  const pathOf = await nameReaderFor(entries);
  for (const entry of entries) {
    const steps = pathOf(entry).split(/[\\/]/, MAX_DEPTH);
    const names = steps.filter((step) => !/^(\.{0,2}|[a-z]:)$/i.test(step));
    const name = entry.directory || steps.at(-1) === '' ? undefined : names.pop();
    const folder = names.reduce((parent, each) => parent.folder(each), root);
    if (name !== undefined && !entry.directory) folder.add(itemOf(entry, name, zip.name, readPart));
  }
  return root;
}

async function partsOf({ name, size, location, read }: File): Promise<ReadPart> {
  if (!location) {
    if (size > MAX_INNER_MEGABYTES * 2 ** 20) {
      throw new FindingError({
        code: 'zipTooLarge',
        values: { zip: name, most: MAX_INNER_MEGABYTES },
      });
    }
    const bytes = await read();
    return (start, length) => bytes.subarray(start, start + length);
  }
  return (start, length) => {
    const part = Buffer.alloc(Math.max(0, Math.min(length, size - start)));
    const descriptor = openSync(location, 'r');
    try {
      return part.subarray(0, readSync(descriptor, part, { position: start }));
    } finally {
      closeSync(descriptor);
    }
  };
}

/** Limits go by the size that a zip states for a file, so no more than that may come out. */
async function bytesOf(entry: FileEntry, zip: string, readPart: ReadPart): Promise<Buffer> {
  const { offset, compressedSize, uncompressedSize } = entry;
  // The library's streams cost milliseconds for each file, and a node_modules has thousands.
  if (entry.compressionMethod <= DEFLATED) {
    const { length, nameLengthAt, extraLengthAt } = LOCAL_HEADER;
    const header = readPart(offset, length);
    const start =
      offset + length + header.readUInt16LE(nameLengthAt) + header.readUInt16LE(extraLengthAt);
    const packed = readPart(start, Math.min(compressedSize, 2 * uncompressedSize + 100));
    const isDeflated = entry.compressionMethod === DEFLATED && packed.length > 0;
    const bytes = isDeflated
      ? inflateRawSync(packed, { maxOutputLength: uncompressedSize + 1 })
      : packed;
    if (bytes.length === uncompressedSize && crc32(bytes) === entry.crc32)
      return Buffer.from(bytes);
    throw new FindingError({ code: 'zipChecksum', values: { zip, file: entry.filename } });
  }
  // Such as Deflate64, which Windows uses for a large zip.
  const bytes = Buffer.alloc(uncompressedSize);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  await entry.getData(new WritableStream({ write }));
  return bytes;
}

function itemOf(entry: FileEntry, name: string, zip: string, readPart: ReadPart): Item {
  async function read(): Promise<Buffer> {
    if (/(^|[\\/])\.\.[\\/]/.test(entry.filename)) {
      throw new FindingError({ code: 'zipLeadsOut', values: { zip, file: entry.filename } });
    }
    if (entry.encrypted) throw new FindingError({ code: 'zipEncrypted', values: { zip } });
    return bytesOf(entry, zip, readPart).catch((error: unknown) => {
      throw damaged(zip, error);
    });
  }
  const size = entry.uncompressedSize;
  if (entry.symlink) {
    return { kind: 'link', name, target: async () => (size < 4096 ? String(await read()) : '/') };
  }
  return { kind: 'file', name, size, modifiedMs: entry.lastModDate.getTime(), read };
}

function damaged(zip: string, error: unknown): Error {
  if (error instanceof FindingError) return error;
  return new FindingError({ code: 'zipDamaged', values: { zip, cause: (error as Error).message } });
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
