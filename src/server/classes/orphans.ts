import { findMember } from '../../classes/referee/members.ts';
import { findTask } from '../../classes/tasks.ts';
import { andThen, ok, type Refusal } from '../../core/result.ts';
import type { ClassParts } from './keeper.ts';

/**
 * Follows each write of a member's work. The log's key does not guard those, so the class, the member
 * or the task may have been erased between the check and the write.
 */
export async function dropIfOrphaned(
  { classes, store }: ClassParts,
  id: string,
  { member, task }: { readonly member: string; readonly task?: string },
): Promise<Refusal | undefined> {
  const read = await classes.read(id);
  const owner = andThen(read, (group) => findMember(group, member, 'removed'));
  if (!owner.ok) {
    await store.erasure.deleteWork(id, member);
    return owner;
  }
  const purpose = task ? andThen(read, (group) => findTask(group, task)) : ok(undefined);
  if (purpose.ok) return undefined;
  await store.erasure.deleteHandIns(id, task!);
  return purpose;
}
