// A class with no labels: each file, folder or zip bears its student's name.
import { parse } from 'node:path';
import { isMainName } from '../finding/roles.ts';
import { groupBy } from '../group-by.ts';
import { isArchive, productsOf, withoutTxt } from '../languages.ts';
import { classroomPrefix } from './classroom.ts';
import type { HandIn, Upload } from './hand-in.ts';
import type { Item } from './item.ts';

/** Anything else gets a row, so that a program in an unknown language is reported and not missed. */
const DOCUMENT =
  /^(readme|licen[cs]e|makefile)$|\.(md|markdown|rst|txt|rtf|pdf|docx?|odt|pages|pptx?|csv|tsv|xlsx?|ods|numbers|jsonl?|ya?ml|toml|xml|html?|png|jpe?g|gif|svg|db|class|h|hpp)$/i;
/** A student may hand one in, in place of a program. */
const PAPER = /\.(rtf|pdf|docx?|odt|pages)$/i;
const COURSE_WORD =
  /(?<!\p{L})(readme|task|assignment|exercise|homework|instruction|handout|brief|spec|rubric|rule|note|report|slide|syllabus|marks|mark.?scheme|marking|grade|result|class|roster|list|league|battleship|kayles)s?(?!\p{L})/iu;
const SET_ASIDE = /^_|^(node_modules|venv)$|\.regatta$/;
/** What a browser adds to a second download, and a file manager to a copy. */
const COPY_MARK = /(?: ?\((\d{1,2})\)|(?: -)? copy(?: \(?\d+\)?)?)$/i;

/** The items that stand for a student. */
export function studentsAmong(items: readonly Item[], isWholeClass = true): Item[] {
  const products = productsOf(items.map(({ name }) => name));
  const wanted = items.filter(({ name }) => !SET_ASIDE.test(name));
  const isWork = ({ kind, name }: Item): boolean =>
    kind === 'folder' || !(DOCUMENT.test(withoutTxt(name)) || products.has(name));
  const authors = wanted.filter(isWork).map((item) => nameOf(item).toLowerCase());
  const isLonePaper = ({ name }: Item): boolean =>
    isWholeClass &&
    PAPER.test(name) &&
    !COURSE_WORD.test(name) &&
    !authors.some((author) => opensWith(name.normalize().toLowerCase(), author));
  return wanted.filter((item) => isWork(item) || isLonePaper(item));
}

function opensWith(name: string, author: string): boolean {
  return name.startsWith(author) && !/^[\p{L}\d]/u.test(name.slice(author.length));
}

/** `within` is the name of the folder that holds them. */
export function byHand(
  items: readonly Item[],
  within: string,
): { handIns: HandIn[]; isClassroom: boolean } {
  const prefix = classroomPrefix(items, within);
  // ada.js and ada.py are two entries, but an archive and its folder are one.
  const endingOf = (item: Item): string => (isArchive(item.name) ? '' : partsOf(item).ext);
  const groups = [...groupBy(items, (item) => nameOf(item) + endingOf(item))];
  const namesakes = groupBy(groups, ([, [first]]) => nameOf(first!));
  const handIns = groups.map(([fullName, group]): HandIn => {
    const short = nameOf(group[0]!);
    const name = namesakes.get(short)!.length > 1 ? fullName : short;
    const id = prefix && name.startsWith(prefix) ? name.slice(prefix.length) : null;
    return {
      name: id ?? name,
      id,
      late: false,
      origins: group.map((item) => item.name),
      uploads: uploadsOf(group),
      notes: [],
    };
  });
  return { handIns, isClassroom: prefix !== '' };
}

/** Copies are weighed against each other as they are within a submission. */
function uploadsOf(group: readonly Item[]): Upload[] {
  const isLoneFolder = group.length === 1 && group[0]!.kind === 'folder';
  return group.map((item) => ({ item, name: isLoneFolder ? '' : item.name }));
}

function partsOf({ kind, name }: Item): { name: string; ext: string } {
  return kind === 'folder' ? { name, ext: '' } : parse(withoutTxt(name).replace(/\.tar(?=\.)/, ''));
}

/** macOS writes an accent apart from its letter, and other systems do not. */
function nameOf(item: Item): string {
  const name = partsOf(item).name.normalize();
  const original = name.replace(COPY_MARK, '');
  // "bot.py" and "bot (1).py" were saved from two students' mails.
  return original === '' || isMainName(original) ? name : original;
}
