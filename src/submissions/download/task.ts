// A task of a class, as Regatta's own server gives it.
import { TASK_LIST, TaskList } from '../../classes/task-list.ts';
import type { HandIn } from './hand-in.ts';
import type { Item } from './item.ts';

export function isTaskList({ kind, name }: Item): boolean {
  return kind === 'file' && name === TASK_LIST;
}

export interface Listed {
  readonly task: TaskList | undefined;
  readonly handIns: readonly HandIn[];
  /** What the list does not name, such as a bot that the teacher has added. */
  readonly others: readonly Item[];
}

export async function fromTask(items: readonly Item[]): Promise<Listed> {
  const file = items.find(isTaskList);
  if (file?.kind !== 'file') return { task: undefined, handIns: [], others: items };
  const task = parseList(await file.read());
  // macOS writes an accent apart from its letter.
  const others = new Map(items.map((item) => [item.name.normalize(), item]));
  others.delete(TASK_LIST);
  const handIns = task.students.flatMap(({ folder, ...student }): HandIn[] => {
    const item = others.get(folder.normalize());
    if (!item) return [];
    others.delete(folder.normalize());
    return [{ ...student, origins: [item.name], uploads: [{ item, name: '' }], notes: [] }];
  });
  return { task, handIns, others: [...others.values()] };
}

function parseList(bytes: Buffer): TaskList {
  try {
    return TaskList.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Error(`${TASK_LIST} is damaged: download the task's zip again.`);
  }
}
