import { findEvent } from '../../classes/events.ts';
import { LESSON_MINUTES } from '../../classes/limits.ts';
import type { MemberId, Setup } from '../../classes/log.ts';
import {
  enrol,
  findMember,
  type Judgement,
  judgeAddition,
  judgeErasure,
  judgeRemoval,
  judgeRename,
  judgeRestoration,
} from '../../classes/referee/members.ts';
import { type Class, type Member, memberIdAt, memberOf } from '../../classes/state.ts';
import { nameOf } from '../../classes/viewing.ts';
import { andThen, ok, type Refusal, type Result } from '../../core/result.ts';
import { chooseVariant } from '../../games/catalog.ts';
import { refuseIfSolo } from '../../tournament/settings.ts';
import type { AddedMembers, CreatedClass, TeacherLink } from '../../wire/class-answers.ts';
import type { ClassSettings, Lesson, NewClass, NewMembers } from '../../wire/class-requests.ts';
import { hashToken, newId, newToken } from '../ledger/secrets.ts';
import type { Access } from '../ledger/subject.ts';
import { now } from '../time.ts';
import type { Classes, Shown } from './classes.ts';
import type { Codes } from './codes.ts';
import type { ClassKeeper, ClassParts, Judge } from './keeper.ts';
import { admitTeacher, deriveGuestToken } from './keys.ts';

const MINUTE_MS = 60_000;

type MemberJudge = (member: Member, at: number, group: Class) => Judgement;

/** What a teacher can do, but for starting an event. */
export class ClassDesks {
  readonly #parts: ClassParts;
  readonly #keeper: ClassKeeper;
  readonly #classes: Classes;
  readonly #codes: Codes;

  constructor(parts: ClassParts, keeper: ClassKeeper, classes: Classes, codes: Codes) {
    this.#parts = parts;
    this.#keeper = keeper;
    this.#classes = classes;
    this.#codes = codes;
  }

  async create({ name, members = [], ...settings }: NewClass): Promise<Result<CreatedClass>> {
    const names = members.map((member) => member.name);
    const enrolled = refuseIfUnplayable(settings) ?? enrol([], names);
    if (!enrolled.ok) return enrolled;
    const [id, teacherToken] = [newId(), newToken()];
    const teacherHash = hashToken(teacherToken);
    const setup: Setup = { id, at: now(), name, teacherHash, settings, members: enrolled.value };
    await this.#parts.classes.create(setup, []);
    return andThen(await this.#setLesson({ id, token: teacherToken }, {}), (group) =>
      ok({ id, teacherToken, code: group.lesson!.code, members: group.members.map(nameOf) }),
    );
  }

  /** The class, for its teacher alone. */
  async admit({ id, token }: Access): Promise<Result<Class>> {
    const read = await this.#parts.classes.read(id);
    return andThen(read, (group) => andThen(admitTeacher(group, token), () => read));
  }

  /** For the host. The old link ends, and with it the one that only shows. */
  async replaceTeacher(id: string): Promise<Result<TeacherLink>> {
    const teacherToken = newToken();
    const teacherHash = hashToken(teacherToken);
    const done = await this.#keeper.update(id, (_, at) =>
      ok([{ type: 'teacher', at, teacherHash }]),
    );
    return andThen(done, () => ok({ teacherToken }));
  }

  changeSettings(access: Access, { name, ...settings }: ClassSettings): Shown {
    return this.#show(
      access,
      (_, at) => refuseIfUnplayable(settings) ?? ok([{ type: 'settings', at, name, settings }]),
    );
  }

  setSharing(access: Access, open: boolean): Shown {
    return this.#show(access, (group, at) => {
      const guestHash = open ? hashToken(deriveGuestToken(group, access.token!)) : null;
      return ok(guestHash === group.guestHash ? [] : [{ type: 'sharing', at, guestHash }]);
    });
  }

  async setLesson(access: Access, request: Lesson): Shown {
    return this.#shown(access, await this.#setLesson(access, request));
  }

  async endLesson(access: Access): Shown {
    const read = await this.admit(access);
    const ended = read.ok && read.value.lesson ? await this.#keeper.endLesson(read.value) : read;
    return this.#shown(access, ended);
  }

  unlock(access: Access, address: string): Shown {
    return this.#show(access, (_, at) => ok([{ type: 'unlock', at, address }]));
  }

  setCounting(access: Access, event: string, counts: boolean): Shown {
    return this.#show(access, (group, at) =>
      andThen(findEvent(group, event), (known) =>
        ok(known.counts === counts ? [] : [{ type: 'counting', at, event, counts }]),
      ),
    );
  }

  /** A season without events or tasks is new already, so asking twice begins one. */
  beginSeason(access: Access): Shown {
    return this.#show(access, ({ events, tasks, season }, at) =>
      ok(
        [events, tasks].some((list) => list.at(-1)?.season === season)
          ? [{ type: 'season', at }]
          : [],
      ),
    );
  }

  async add(access: Access, { members, key }: NewMembers): Promise<Result<AddedMembers>> {
    const names = members.map(({ name }) => name);
    let ids: readonly MemberId[] = [];
    const added = await this.rule(access, (group, at) => {
      const next = names.map((_, index) => memberIdAt(group.members.length + index));
      ids = group.additions.get(key ?? '') ?? next;
      return judgeAddition(group, names, key, at);
    });
    return andThen(added, (group) => ok({ members: ids.map((id) => nameOf(memberOf(group, id))) }));
  }

  rename(access: Access, id: string, name: string): Shown {
    return this.#showMember(access, id, (member, at, group) =>
      judgeRename(group, member, name, at),
    );
  }

  resetPin(access: Access, id: string): Shown {
    return this.#showMember(access, id, (member, at) =>
      ok([{ type: 'reset-pin', at, member: member.id }]),
    );
  }

  signOut(access: Access, id: string): Shown {
    return this.#showMember(access, id, (member, at) =>
      ok([{ type: 'sign-out', at, member: member.id }]),
    );
  }

  remove(access: Access, id: string): Shown {
    return this.#showMember(access, id, judgeRemoval);
  }

  restore(access: Access, id: string): Shown {
    return this.#showMember(access, id, (member, at, group) => judgeRestoration(group, member, at));
  }

  erase(access: Access, id: string): Promise<Result<Class>> {
    return this.#onMember(access, id, judgeErasure, 'erased');
  }

  async #setLesson(access: Access, { minutes, newCode }: Lesson): Promise<Result<Class>> {
    // A code that is claimed for a decision which then loses a race leads nowhere, and expires.
    return this.rule(access, async ({ lesson }, at) => {
      const keepsEnd = lesson && newCode && minutes === undefined;
      const until = keepsEnd
        ? lesson.until
        : at + Math.ceil((minutes ?? LESSON_MINUTES) * MINUTE_MS);
      const code = await this.#codes.forClass(access.id, until, newCode ? undefined : lesson?.code);
      return ok([{ type: 'lesson', at, code, until }]);
    });
  }

  async #showMember(access: Access, id: string, judge: MemberJudge): Shown {
    return this.#shown(access, await this.#onMember(access, id, judge));
  }

  /** Resolves once the member's events and games have heard of it too. */
  async #onMember(
    access: Access,
    id: string,
    judge: MemberJudge,
    ...even: Member['out'][]
  ): Promise<Result<Class>> {
    const done = await this.rule(access, (group, at) =>
      andThen(findMember(group, id, 'removed', ...even), (member) => judge(member, at, group)),
    );
    if (done.ok) await this.#keeper.attend(access.id);
    return done;
  }

  async #show(access: Access, judge: Judge): Shown {
    return this.#shown(access, await this.rule(access, judge));
  }

  async #shown(access: Access, done: Result<Class>): Shown {
    return done.ok ? this.#classes.show(access) : done;
  }

  /** Appends what the judge says, for the teacher alone. */
  rule({ id, token }: Access, judge: Judge): Promise<Result<Class>> {
    return this.#keeper.update(id, (group, at) => {
      const role = admitTeacher(group, token);
      return role.ok ? judge(group, at) : role;
    });
  }
}

function refuseIfUnplayable({ preset }: ClassSettings): Refusal | undefined {
  if (preset === undefined || preset === null) return undefined;
  const variant = chooseVariant(preset);
  return variant.ok ? refuseIfSolo(variant.value) : variant;
}
