// A teacher with several classes may keep a folder for each.
import type { Finding } from '../../wire/findings.ts';
import { groupBy } from '../group-by.ts';
import { byHand, studentsAmong } from './by-hand.ts';
import type { HandIn } from './hand-in.ts';
import type { Folder, Item } from './item.ts';
import { marksProject, opened, studentsIn } from './layout.ts';
import { glanceAt } from './litter.ts';

/** A "group" or a "team" hands in one piece of work. */
const SECTION =
  /^(\d{1,2} ?[a-z](\.zip)?$|(section|class|period|cohort|klasse|kurs|classe|clase|sección|turma|klasa|класс)(?!\p{L}))/iu;

/** The students in those of the items that are sections, and the items that are none. */
export async function fromSections(
  items: readonly Item[],
): Promise<{ handIns: HandIn[]; others: Item[]; leftOut: string[] }> {
  const sections = new Map<Item, Folder>();
  let hasCrowd = false;
  for (const item of items.filter(({ name }) => SECTION.test(name.normalize()))) {
    const folder = await opened(item);
    if (!folder) continue;
    const isCrowd = (await studentsIn(folder)) > 1;
    hasCrowd ||= isCrowd;
    if (isCrowd || !glanceAt(folder).some(marksProject)) sections.set(item, folder);
  }
  // Teams may be called 1a and 1b too. But beside a full section, another may have just one student.
  if (!hasCrowd) sections.clear();

  const leftOut: string[] = [];
  const found = [...sections.values()].flatMap((folder) => {
    const all = glanceAt(folder);
    const students = studentsAmong(all);
    leftOut.push(
      ...all.filter((item) => !students.includes(item)).map(({ name }) => `${folder.name}/${name}`),
    );
    return byHand(students, folder.name).handIns.map((handIn) => ({
      handIn,
      section: folder.name,
    }));
  });
  const namesakes = groupBy(found, ({ handIn }) => handIn.name);
  const handIns = found.map(
    ({ handIn, section }): HandIn => ({
      ...handIn,
      name: namesakes.get(handIn.name)!.length > 1 ? `${handIn.name} (${section})` : handIn.name,
      notes: [{ code: 'inSection', values: { section } }],
    }),
  );
  return { handIns, others: items.filter((item) => !sections.has(item)), leftOut };
}

/** For work that could not be run: it may be a section with a name of another kind. */
export async function sectionAdviceFor({ id, name, uploads }: HandIn): Promise<Finding[]> {
  const folder = id === null && uploads.length === 1 && (await opened(uploads[0]!.item));
  return folder && (await studentsIn(folder)) > 1
    ? [{ code: 'mayBeSection', values: { name } }]
    : [];
}
