import { type Copy, covers, type NewCopy, type Stamp } from '../../classes/kept.ts';
import { MAX_COPIES, MAX_KEPT_KB, MAX_MEMBER_KB } from '../../classes/limits.ts';
import { findMember } from '../../classes/referee/members.ts';
import { andThen, ok, type Result, refuse } from '../../core/result.ts';
import { unseal } from '../../wire/parcel.ts';
import * as Asked from '../../wire/work-requests.ts';
import type { Access } from '../ledger/subject.ts';
import { now } from '../time.ts';
import type { ClassParts } from './keeper.ts';
import { admitToRecord, workKeyOf } from './keys.ts';
import { dropIfOrphaned } from './orphans.ts';

/** What members keep across their devices. classes/kept.ts says how. */
export class Lockers {
  readonly #parts: ClassParts;

  constructor(parts: ClassParts) {
    this.#parts = parts;
  }

  async read(
    { id, token }: Access,
    which: { readonly member: string; readonly name: string },
    known: readonly Stamp[],
  ): Promise<Result<{ copies: Copy[] }>> {
    const read = await this.#parts.classes.read(id);
    const found = andThen(read, (group) => admitToRecord(group, token, which.member));
    if (!found.ok) return found;
    const copies = (await this.#parts.store.work.copies(id, which)).map(
      ({ device, count, value }) =>
        covers(known, { device, count }) ? { device, count } : { device, count, value },
    );
    return ok({ copies });
  }

  /** The seal stands for a token, so work still arrives when its sign-in has ended. */
  async receive(id: string, member: string, sealed: string): Promise<Result<{ delivered: true }>> {
    const opened = andThen(await this.#parts.classes.read(id), (group): Result<NewCopy> => {
      const owner = findMember(group, member, 'removed');
      const isKeyed = owner.ok && owner.value.pinHash !== null;
      const copy = Asked.NewCopy.safeParse(
        isKeyed && unseal(workKeyOf(group, owner.value), sealed),
      );
      if (copy.success) return ok(copy.data);
      return refuse(
        'wrong-seal',
        "This is not work that was sealed with the member's present key.",
      );
    });
    if (!opened.ok) return opened;
    const copy = opened.value;
    const bytes = Buffer.byteLength(JSON.stringify(copy.value));
    if (bytes > MAX_KEPT_KB * 1024) {
      const detail = `One thing that a member keeps may be at most ${MAX_KEPT_KB} KB.`;
      return refuse('too-much-work', detail, { cause: 'kept', most: MAX_KEPT_KB });
    }
    const { work } = this.#parts.store;
    const others = (await work.stamps(id, member)).filter(
      (held) => held.name !== copy.name || !covers([copy, ...copy.replaces], held),
    );
    const total = others.reduce((sum, held) => sum + held.bytes, bytes);
    if (total > MAX_MEMBER_KB * 1024 || others.length >= MAX_COPIES) {
      const detail = `A member may keep at most ${MAX_MEMBER_KB} KB, in ${MAX_COPIES} copies.`;
      return refuse('too-much-work', detail, { cause: 'kept', most: MAX_MEMBER_KB });
    }
    await work.keep(id, member, { ...copy, bytes }, now());
    return (await dropIfOrphaned(this.#parts, id, { member })) ?? ok({ delivered: true });
  }
}
