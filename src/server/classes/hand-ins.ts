import { MAX_MEMBER_KB, MAX_SOURCE_KB, MAX_VERSIONS } from '../../classes/limits.ts';
import type { Class } from '../../classes/state.ts';
import {
  type BotMark,
  findTask,
  type HandIn,
  type ReadHandIn,
  type Receipt,
  withLateness,
} from '../../classes/tasks.ts';
import { andThen, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { NewHandIn } from '../../wire/work-requests.ts';
import type { Access } from '../ledger/subject.ts';
import type { Among } from '../store/members-work.ts';
import { now } from '../time.ts';
import type { ClassParts } from './keeper.ts';
import { admitMember, admitTeacher, admitToRecord } from './keys.ts';
import { dropIfOrphaned } from './orphans.ts';

/** Members' bots and their marks. The server stores a bot as text, and never runs it. */
export class HandIns {
  readonly #parts: ClassParts;

  constructor(parts: ClassParts) {
    this.#parts = parts;
  }

  /** The same bot twice in a row is one version, so the request is safe to send again. */
  async add({ id, token }: Access, wanted: string, bot: NewHandIn): Promise<Result<HandIn>> {
    const at = now();
    const { work } = this.#parts.store;
    const group = await this.#parts.classes.read(id);
    if (!group.ok) return group;
    const role = admitMember(group.value, token);
    if (!role.ok) return role;
    const task = findTask(group.value, wanted);
    if (!task.ok) return task;
    const own = { task: wanted, member: role.value.member.id };
    const { language, source } = bot;
    const bytes = Buffer.byteLength(source);
    for (;;) {
      const last = (await work.receipts(id, own)).at(-1);
      const [read] = last ? await work.readHandIns(id, { ...own, version: last.version }) : [];
      if (last?.language === language && read?.source === source) {
        return ok(withLateness(task.value, last));
      }
      const receipt = { ...own, version: (last?.version ?? 0) + 1, at, language };
      const refusal = refuseIfOver(
        bytes,
        receipt.version,
        await work.bytesHandedIn(id, own.member),
      );
      if (refusal) return refusal;
      if (await work.addHandIn(id, { ...receipt, bytes }, source)) {
        const gone = await dropIfOrphaned(this.#parts, id, own);
        return gone ?? ok(withLateness(task.value, { ...receipt, mark: null }));
      }
    }
  }

  /** Every version for every task, the oldest first. */
  async list({ id, token }: Access, member: string): Promise<Result<{ handIns: HandIn[] }>> {
    const read = await this.#parts.classes.read(id);
    const found = andThen(read, (group) => admitToRecord(group, token, member));
    if (!found.ok) return found;
    const receipts = await this.#parts.store.work.receipts(id, { member });
    return ok({ handIns: ofLivingTasks(found.value.group, receipts) });
  }

  async read({ id, token }: Access, which: Required<Among>): Promise<Result<ReadHandIn>> {
    const read = await this.#parts.classes.read(id);
    const found = andThen(read, (group) => admitToRecord(group, token, which.member));
    if (!found.ok) return found;
    const isPossible = findTask(found.value.group, which.task).ok && which.version <= MAX_VERSIONS;
    const rows = isPossible ? await this.#parts.store.work.readHandIns(id, which) : [];
    const [handIn] = ofLivingTasks(found.value.group, rows);
    return handIn ? ok(handIn) : refuse('hand-in-not-found', 'There is no such hand-in.');
  }

  async mark(access: Access, which: Required<Among>, mark: BotMark): Promise<Result<HandIn>> {
    const read = await this.#parts.classes.read(access.id);
    const role = andThen(read, (group) => admitTeacher(group, access.token));
    const found = role.ok ? await this.read(access, which) : role;
    if (!found.ok) return found;
    await this.#parts.store.work.setMark(access.id, which, mark);
    const { source: _, ...handIn } = found.value;
    return ok({ ...handIn, mark });
  }
}

export function ofLivingTasks<Of extends Receipt>(
  { tasks }: Class,
  receipts: readonly Of[],
): (Of & { late: boolean })[] {
  return tasks.flatMap((task) =>
    receipts.filter((each) => each.task === task.id).map((each) => withLateness(task, each)),
  );
}

function refuseIfOver(bytes: number, version: number, before: number): Refusal | undefined {
  if (bytes > MAX_SOURCE_KB * 1024) {
    const detail = `A bot may be at most ${MAX_SOURCE_KB} KB.`;
    return refuse('too-much-work', detail, { cause: 'source', most: MAX_SOURCE_KB });
  }
  if (version > MAX_VERSIONS) {
    const detail = `A task takes at most ${MAX_VERSIONS} versions from each member.`;
    return refuse('too-much-work', detail, { cause: 'versions', most: MAX_VERSIONS });
  }
  if (before + bytes <= MAX_MEMBER_KB * 1024) return undefined;
  const detail = `A member's hand-ins may be at most ${MAX_MEMBER_KB} KB in all. Deleting an old task makes room.`;
  return refuse('too-much-work', detail, { cause: 'hand-ins', most: MAX_MEMBER_KB });
}
