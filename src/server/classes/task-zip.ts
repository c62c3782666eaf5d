import { strToU8, zipSync } from 'fflate';
import type { MemberId } from '../../classes/log.ts';
import { type Class, memberOf } from '../../classes/state.ts';
import { TASK_LIST, type TaskList } from '../../classes/task-list.ts';
import type { ReadHandIn, TaskView } from '../../classes/tasks.ts';
import { basePresetOf, presetOf } from '../../games/wording.ts';
import { fileNameOf } from '../../kit/source.ts';

/** At four bytes each, they fit in a name on any file system. */
const MAX_LETTERS = 50;

/** It is not compressed, so that a large class keeps no game waiting. */
export function zipTask(group: Class, task: TaskView, handIns: readonly ReadHandIn[]): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  const students = handIns.map(({ member: id, late, language, source }) => {
    const { label: name } = memberOf(group, id as MemberId);
    const folder = folderOf(name, id);
    files[`${folder}/${fileNameOf(language)}`] = strToU8(source);
    return { folder, name, id, late };
  });
  const list: TaskList = {
    task: task.name,
    preset: basePresetOf(task.variant),
    rules: presetOf(task.variant) ? {} : { ...task.variant.rules },
    students,
  };
  files[TASK_LIST] = strToU8(JSON.stringify(list, null, 2));
  return zipSync(files, { level: 0 });
}

/** The id keeps namesakes apart, and keeps a name such as "CON" from meaning anything to Windows. */
function folderOf(name: string, id: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [[...words.join(' ')].slice(0, MAX_LETTERS).join('').trim(), id].filter(Boolean).join(' ');
}
