// Reads what a student handed in into memory, within limits.

import { posix } from 'node:path';
import type { Finding } from '../../wire/findings.ts';
import type { SubmittedFile } from '../files.ts';
import { isDependency, mentionsIn } from '../finding/roles.ts';
import { FindingError, findingsOf } from '../findings.ts';
import { withoutTxt } from '../languages.ts';
import { latestCopies } from './copies.ts';
import type { Upload } from './hand-in.ts';
import { type File, type Item, type Link, writable } from './item.ts';
import { contentsOf, glanceAt } from './litter.ts';
import { isZip, openZip } from './zip.ts';

const MAX_FILES = 20_000;
const MAX_MEGABYTES = 100;
const MAX_DEPTH = 30;
const MAX_PATH_BYTES = 900;
const MAX_ZIP_DEPTH = 3;

class TooLarge extends FindingError {
  constructor() {
    super({
      code: 'tooLarge',
      values: { count: MAX_FILES, megabytes: MAX_MEGABYTES, depth: MAX_DEPTH },
    });
  }
}

/** A file with what is known of its age. */
export interface DatedFile extends SubmittedFile {
  readonly modifiedMs: number;
  readonly serial?: number | undefined;
}

export interface Collected {
  readonly files: readonly SubmittedFile[];
  readonly notes: readonly Finding[];
  /** Why some of it is missing. */
  readonly losses: readonly Finding[];
}

/** Throws a sentence if it cannot be read. */
export async function collect(uploads: readonly Upload[], isProject: boolean): Promise<Collected> {
  try {
    return await new Collection(isProject, true).of(uploads);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return new Collection(isProject, false).of(uploads);
  }
}

class Collection {
  readonly #isProject: boolean;
  readonly #withModules: boolean;
  readonly #notes: Finding[] = [];
  readonly #losses: Finding[] = [];
  #count = 0;
  #bytes = 0;

  constructor(isProject: boolean, withModules: boolean) {
    this.#isProject = isProject;
    this.#withModules = withModules;
  }

  async of(uploads: readonly Upload[]): Promise<Collected> {
    const files = withoutClashes(await this.#unpacked(uploads, 0));
    const plain = files.map(({ path, bytes, link }) => ({ path, bytes, ...(link && { link }) }));
    return { files: plain, notes: this.#notes, losses: this.#losses };
  }

  async #unpacked(uploads: readonly Upload[], depth: number): Promise<DatedFile[]> {
    const files = latestCopies(
      withEndings(await this.#read(uploads)),
      this.#isProject,
      this.#notes,
    );
    const isMentioned = mentionsIn(files);
    const result: DatedFile[] = [];
    for (const file of files) {
      const zip = itemOf(file);
      // A program may read a zip of its own.
      if (!isZip(zip) || isDependency(file.path) || isMentioned(zip.name)) result.push(file);
      else {
        const { dir, name } = posix.parse(file.path);
        const folder =
          files.length === 1 ? dir : posix.join(dir, /^\.*$/.test(name) ? 'zip' : name);
        const inner = await this.#filesOf(zip, depth + 1);
        result.push(...inner.map((each) => ({ ...each, path: posix.join(folder, each.path) })));
      }
    }
    return result;
  }

  async #filesOf(zip: File, depth: number): Promise<DatedFile[]> {
    try {
      if (depth > MAX_ZIP_DEPTH)
        throw new FindingError({ code: 'zipsTooDeep', values: { most: MAX_ZIP_DEPTH } });
      return await this.#unpacked([{ item: await openZip(zip), name: '' }], depth);
    } catch (error) {
      if (error instanceof TooLarge) throw error;
      this.#losses.push(...findingsOf(error as Error));
      return [];
    }
  }

  /** All is counted before anything is read, so that too much is refused at once. */
  async #read(uploads: readonly Upload[]): Promise<DatedFile[]> {
    const listed = uploads.flatMap(({ item, name, serial }) =>
      this.#list(item, name === '' ? [] : [writable(name)]).map((each) => ({ ...each, serial })),
    );
    const files: DatedFile[] = [];
    for (const { item, path, serial } of listed) {
      if (item.kind !== 'file') continue;
      files.push({ path, serial, modifiedMs: item.modifiedMs, bytes: await item.read() });
    }
    const byPath = new Map(files.map((file) => [file.path, file]));
    for (const { item, path } of listed) {
      if (item.kind !== 'link') continue;
      const link = await item.target();
      const target = posix.isAbsolute(link) ? undefined : byPath.get(posix.join(path, '..', link));
      if (target)
        files.push({ ...target, path, link: posix.relative(`/${path}/..`, `/${target.path}`) });
      else this.#losses.push({ code: 'strayLink', values: { file: path } });
    }
    return files;
  }

  #list(item: Item, steps: readonly string[]): { item: File | Link; path: string }[] {
    const path = steps.join('/') || writable(item.name);
    this.#bytes += item.kind === 'file' ? item.size : 0;
    const isTooDeep = steps.length > MAX_DEPTH || Buffer.byteLength(path) > MAX_PATH_BYTES;
    if (++this.#count > MAX_FILES || this.#bytes > MAX_MEGABYTES * 2 ** 20 || isTooDeep) {
      throw new TooLarge();
    }
    if (item.kind !== 'folder') return [{ item, path }];
    if (item.name === 'node_modules' && !this.#withModules) {
      this.#notes.push({ code: 'modulesLeftOut', values: { file: path } });
      return [];
    }
    // A virtual environment only works on the machine that made it.
    if (steps.length > 0 && glanceAt(item).some(({ name }) => name === 'pyvenv.cfg')) return [];
    return contentsOf(item, this.#isProject).flatMap((inner) =>
      this.#list(inner, [...steps, writable(inner.name)]),
    );
  }
}

function itemOf({ path, bytes, modifiedMs }: DatedFile): Item {
  const read = async (): Promise<Buffer> => bytes;
  return { kind: 'file', name: posix.basename(path), size: bytes.length, modifiedMs, read };
}

function withEndings(files: readonly DatedFile[]): DatedFile[] {
  return files.map((file) =>
    isDependency(file.path) ? file : { ...file, path: withoutTxt(file.path) },
  );
}

/** Where two files have one path, as a zip's and those of its unpacked copy do, none is lost. */
function withoutClashes(files: readonly DatedFile[]): DatedFile[] {
  const byPath = new Map<string, DatedFile>();
  const folders = new Set(files.flatMap(({ path }) => foldersOf(path)));
  for (const file of files) {
    const { dir, name, ext } = posix.parse(file.path);
    const isTaken = (path: string): boolean =>
      folders.has(path) || byPath.get(path)?.bytes.equals(file.bytes) === false;
    let path = file.path;
    for (let copy = byPath.size + 1; isTaken(path); copy++)
      path = posix.join(dir, `${name}~${copy}${ext}`);
    byPath.set(path, path === file.path ? file : { ...file, path });
  }
  return [...byPath.values()];
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
