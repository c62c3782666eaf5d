import type { MemberId } from '../../classes/log.ts';
import { type Class, memberOf } from '../../classes/state.ts';
import { ok } from '../../core/result.ts';
import { BLANK_NAME } from '../../wire/limits.ts';
import type { IsPerson } from '../store/names.ts';
import type { Store } from '../store/store.ts';
import { now } from '../time.ts';
import type { ClassLedger } from './class-ledger.ts';
import { seatHash } from './keys.ts';

/**
 * Gives a member's present name, or none if they were erased, to all their events and games. They
 * are known there by their seat's hash and not by their name, so a namesake keeps theirs.
 */
export async function renameEverywhere(
  { store, classes }: { readonly store: Store; readonly classes: ClassLedger },
  id: string,
  member: MemberId,
): Promise<void> {
  const read = await classes.read(id);
  if (!read.ok) return;
  const name = shownName(read.value, member);
  const hash = seatHash(read.value, { id: member });
  const holdsSeat: IsPerson = (record, { players }) =>
    (Array.isArray(players) && record.type === 'rename' ? players[Number(record.seat)] : record)
      .tokenHash === hash;

  // A game may begin under the old name meanwhile, so it looks again until it finds no more.
  const done = new Set<string>();
  for (let known = -1; known < done.size; ) {
    known = done.size;
    for (const log of await store.logsOfToken(hash)) {
      if (done.has(log.id)) continue;
      done.add(log.id);
      // The event goes first: its later games then copy the new name.
      await store.erasure.renamePerson([log.id], holdsSeat, name);
      if (log.kind === 'match') continue;
      const games = await store.inventory.childrenHolding(log.id, hash);
      await store.erasure.renamePerson(games, holdsSeat, name);
    }
  }
  if (memberOf(read.value, member).out === 'erased') {
    await store.erasure.renamePerson([id], (record) => record.member === member, BLANK_NAME);
    await store.erasure.deleteWork(id, member);
  }
  await store.erasure.scrub();

  // Another renaming may have overtaken this one, and been written over by it.
  const noted = await classes.update(id, (group) => {
    const isDone = shownName(group, member) === name && memberOf(group, member).renaming;
    return ok({ entries: isDone ? [{ type: 'renamed-everywhere', at: now(), member }] : [] });
  });
  if (noted.ok && shownName(noted.value, member) !== name) {
    await renameEverywhere({ store, classes }, id, member);
  }
}

function shownName(group: Class, member: MemberId): string {
  const { out, label } = memberOf(group, member);
  return out === 'erased' ? BLANK_NAME : label;
}
