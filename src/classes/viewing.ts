// Builds what each role is shown, field by field.
import { nextFor } from '../tournament/next.ts';
import type { Tournament } from '../tournament/state.ts';
import { membersIn } from './events.ts';
import { isLocked } from './referee/sign-in.ts';
import { seasonOf, upperHalfFrom } from './season.ts';
import {
  activeMembers,
  type Class,
  type ClassEvent,
  indexOfMember,
  isPresent,
  type Member,
  perClass,
  type Role,
} from './state.ts';
import { viewTask } from './tasks.ts';
import type { ClassView, EventView, MemberView, OwnView, TeacherView } from './view.ts';

/** A class, with the tournament of its current event. */
export interface Scene {
  readonly group: Class;
  readonly current: Tournament | undefined;
}

export type SharedView = Omit<ClassView, 'you'>;

/** `guestToken` is for the teacher. The log holds only its hash. */
export function viewClass(scene: Scene, role: Role, guestToken: string | null): ClassView {
  return { ...sharedViewOf(scene, role), you: youOf(scene, role, guestToken) };
}

/** What all members and guests see alike, or all who hold the teacher's link. */
export function sharedViewOf({ group, current }: Scene, { role }: Role): SharedView {
  return {
    ...(role === 'teacher' ? teachersView : pupilsView)(group),
    current: current ? { id: current.setup.id, state: current.state } : null,
  };
}

const teachersView = perClass((group) => viewShared(group, true));
const pupilsView = perClass((group) => viewShared(group, false));

function viewShared(group: Class, isTeacher: boolean): Omit<SharedView, 'current'> {
  const { setup, name, settings, lesson } = group;
  const members = activeMembers(group);
  const season = seasonOf(group);
  const all = members.map(({ id }) => season.points[indexOfMember(id)] ?? null);
  const cut = settings.hideLowerHalf ? upperHalfFrom(all) : null;
  const points =
    cut === null || isTeacher ? all : all.map((each) => ((each ?? 0) < cut ? null : each));
  return {
    id: setup.id,
    name,
    settings,
    lesson: lesson && { since: lesson.since, until: lesson.until },
    members: members.map((member) => viewMember(member, isTeacher)),
    events: group.events.map(viewEvent),
    tasks: group.tasks.map(viewTask),
    season: { ...season, points, cut },
  };
}

export function nameOf({ id, name, label }: Member): Pick<MemberView, 'id' | 'name' | 'label'> {
  return { id, name, label };
}

function viewMember(member: Member, isTeacher: boolean): MemberView {
  return {
    ...nameOf(member),
    ...(isPresent(member) && { present: true }),
    ...(member.playing && { playing: member.playing }),
    ...(isTeacher && member.pinHash !== null && { hasPin: true }),
    ...(isTeacher && isLocked(member) && { locked: true }),
    ...(isTeacher && member.signIns.length > 0 && { signedIn: true }),
  };
}

export function viewEvent({ id, at, settings, season, over, counts }: ClassEvent): EventView {
  return { id, name: settings.name, at, format: settings.format, season, over, counts };
}

export function youOf(scene: Scene, role: Role, guestToken: string | null): ClassView['you'] {
  if (role.role === 'guest') return role;
  return role.role === 'teacher' ? viewDesk(scene.group, guestToken) : viewOwn(scene, role);
}

function viewDesk({ lesson, members, events }: Class, guestToken: string | null): TeacherView {
  return {
    role: 'teacher',
    code: lesson?.code ?? null,
    keptOut: Boolean(lesson?.keptOut.length),
    guestToken,
    former: members.filter(({ out }) => out === 'removed').map(nameOf),
    lastSettings: events.at(-1)?.settings ?? null,
  };
}

function viewOwn({ group, current }: Scene, role: Role & { role: 'member' }): OwnView {
  const { id, playing, challenging } = role.member;
  const entrant = current && membersIn(current).get(id);
  const next = entrant && nextFor(current, entrant.id);
  // A paused game must not keep them from a challenge.
  const inEvent = next?.step === 'play' && current!.state === 'running' ? next.match : null;
  return {
    role: 'member',
    member: id,
    ownDevice: role.ownDevice,
    match: inEvent ?? playing,
    next: next?.step ?? null,
    challenging,
    challengedBy: group.members.filter((each) => each.challenging === id).map((each) => each.id),
    points: seasonOf(group).points[indexOfMember(id)] ?? null,
  };
}
