// A class's work, as it was downloaded or collected.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { TaskList } from '../classes/task-list.ts';
import { cleanName } from '../core/names.ts';
import { byHand, studentsAmong } from './download/by-hand.ts';
import { locate, openPath } from './download/disk.ts';
import type { HandIn } from './download/hand-in.ts';
import { byName, type Folder, type Item } from './download/item.ts';
import { studentsIn, unwrapped } from './download/layout.ts';
import { glanceAt } from './download/litter.ts';
import { withLookAlikesNoted } from './download/look-alikes.ts';
import { fromPlatforms, labelled } from './download/platforms.ts';
import { fromSections, sectionAdviceFor } from './download/sections.ts';
import { fromTask } from './download/task.ts';
import { isZip, openZip } from './download/zip.ts';
import { seekBot } from './finding/seek.ts';
import { withoutUnnamedStarters } from './finding/shared-files.ts';
import { groupBy } from './group-by.ts';
import { type ReadOptions, readStarters, type Submission, submissionOf } from './submission.ts';

const MAX_GIGABYTES = 2;

export interface ClassWork {
  /** Such as "Moodle". Null for a class that was collected by hand. */
  readonly platform: string | null;
  /** One for each student, in the order of their names, of which no two are the same. */
  readonly submissions: readonly Submission[];
  /** What a person might have taken for a student's. */
  readonly leftOut: readonly string[];
  /** Where it is a task of Regatta's own. */
  readonly task?: TaskList | undefined;
}

/** Reads a folder or a zip. What is wrong with one student's work is that submission's `problem`. */
export async function readClass(path: string, options: ReadOptions = {}): Promise<ClassWork> {
  const folder = await openFolder(path);
  if (!folder)
    throw new Error(`${path} is a file: give the folder or the zip that holds the class.`);
  const starters = await readStarters(options);
  const isWanted = except([...(options.ignore ?? []), ...(options.starter ?? [])]);
  const { items, within } = await unwrapped(folder, isWanted);

  const { task, handIns: listed, others } = await fromTask(items);
  const known = labelled(others);
  const taken = new Set(known.map(({ item }) => item));
  const rest = others.filter((item) => !taken.has(item));
  const students = new Set(studentsAmong(rest, known.length === 0));
  const sections = await fromSections([...students]);
  const { handIns, isClassroom } = byHand(sections.others, within);
  const all = [...listed, ...(await fromPlatforms(known)), ...sections.handIns, ...handIns];

  const seek = options.seek ?? seekBot;
  const submissions: Submission[] = [];
  let bytes = 0;
  for (const handIn of withLookAlikesNoted(namedApart(all))) {
    const submission = await submissionOf(handIn, seek, starters);
    const advice = submission.problem ? await sectionAdviceFor(handIn) : [];
    submissions.push({ ...submission, notes: [...submission.notes, ...advice] });
    for (const file of submission.files) bytes += file.bytes.length;
    if (bytes > MAX_GIGABYTES * 2 ** 30) {
      throw new Error(`${path} holds over ${MAX_GIGABYTES} GB of work: remove the largest files.`);
    }
  }
  return {
    platform: task
      ? 'Regatta'
      : (known[0]?.label.platform ?? (isClassroom ? 'GitHub Classroom' : null)),
    task,
    submissions: withoutUnnamedStarters(submissions, seek, starters),
    leftOut: [
      ...rest.filter((item) => !students.has(item)).map(({ name }) => name),
      ...sections.leftOut,
    ],
  };
}

/** Whether a path is itself one student's work, and not a class's. */
export async function isOneSolution(path: string): Promise<boolean> {
  const folder = await openFolder(path).catch(() => undefined);
  return !folder || (await studentsIn(folder)) <= 1;
}

async function openFolder(path: string): Promise<Folder | undefined> {
  if (!locate(path)) throw new Error(`There is no folder ${path}.`);
  const item = openPath(path);
  if (item.kind === 'folder') return item;
  return isZip(item) ? openZip(item) : undefined;
}

function except(paths: readonly string[]): (item: Item) => boolean {
  const locations = paths.flatMap((path) => locate(path) ?? []);
  return ({ location }) => !locations.some((other) => location?.equals(other));
}

/** Namesakes are told apart by their ids, which stay the same whoever else hands in. */
function namedApart(handIns: readonly HandIn[]): HandIn[] {
  const namesakes = groupBy(handIns, ({ name }) => cleanName(name.normalize()) || 'unnamed');
  const taken = new Set<string>();
  const named = [...namesakes].flatMap(([shared, group]) =>
    group.map((handIn) => {
      const wanted = group.length > 1 && handIn.id ? `${shared} (${cleanName(handIn.id)})` : shared;
      let name = wanted;
      for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
      taken.add(name);
      return { ...handIn, name };
    }),
  );
  return named.sort(byName);
}

/** Changes whenever the class's work does, and costs no reading of files. */
export function stampOf(path: string, ignore: readonly string[] = []): string {
  const hash = createHash('sha256');
  const isWanted = except(ignore);
  function visit(item: Item): void {
    hash.update(`${item.location}\0${item.kind === 'file' ? [item.size, item.changedMs] : ''}\0`);
    glanceAt(item).filter(isWanted).forEach(visit);
  }
  visit(openPath(path));
  return hash.digest('hex');
}

/** Where a league keeps everything: in a class's folder, or beside its zip. */
export function homeOf(path: string): string {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? `${path}.regatta` : join(path, '.regatta');
}
