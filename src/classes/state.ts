import type { Settings as EventSettings } from '../tournament/log.ts';
import type { MemberId, Outcome, Settings, Setup } from './log.ts';
import type { Task } from './tasks.ts';

export interface SignIn {
  readonly tokenHash: string;
  /** It outlasts the lesson. */
  readonly ownDevice: boolean;
}

export interface Member {
  readonly id: MemberId;
  readonly name: string;
  /** The name, with a number if another member had it first. */
  readonly label: string;
  readonly out: 'removed' | 'erased' | null;
  /** Their events and games may still hold a name that they no longer have. */
  readonly renaming: boolean;
  readonly pinHash: string | null;
  /** The address of each wrong PIN that still counts. */
  readonly wrongPins: readonly string[];
  readonly signIns: readonly SignIn[];
  /** When they signed in to this lesson. Null unless they are present. */
  readonly arrivedAt: number | null;
  /** They have been present in this lesson. */
  readonly attended: boolean;
  readonly challenging: MemberId | 'anyone' | null;
  /** The match of a challenge. */
  readonly playing: string | null;
}

export interface Lesson {
  readonly code: string;
  readonly since: number;
  readonly until: number;
  readonly changedAt: number;
  /** Addresses that had the right code and were turned away, and those that the teacher let in. */
  readonly keptOut: readonly string[];
  readonly letIn: readonly string[];
}

export interface ClassEvent extends Outcome {
  /** The tournament's. */
  readonly id: string;
  readonly at: number;
  readonly key: string | undefined;
  readonly settings: EventSettings;
  readonly season: number;
  readonly counts: boolean;
  /** Its desk may change its outcome up to this time, and a crash could keep that from the class. */
  readonly doubtUntil: number | null;
}

/** All that follows from a setup and a log. */
export interface Class {
  readonly setup: Setup;
  readonly revision: number;
  readonly name: string;
  readonly settings: Settings;
  readonly teacherHash: string;
  readonly guestHash: string | null;
  /** How many links that only show have been revoked. */
  readonly pastGuests: number;
  readonly members: readonly Member[];
  /** The members that each request with a key added. */
  readonly additions: ReadonlyMap<string, readonly MemberId[]>;
  readonly lesson: Lesson | null;
  readonly pastLessons: readonly { since: number; attended: readonly MemberId[] }[];
  readonly events: readonly ClassEvent[];
  readonly tasks: readonly Task[];
  /** Counting those that were deleted. */
  readonly tasksSet: number;
  readonly season: number;
}

export type Role =
  | { readonly role: 'teacher' }
  | { readonly role: 'guest' }
  | { readonly role: 'member'; readonly member: Member; readonly ownDevice: boolean };

export function memberIdAt(index: number): MemberId {
  return `m${index + 1}`;
}

export function indexOfMember(id: string): number {
  return Number(id.slice(1)) - 1;
}

export function memberOf({ members }: Pick<Class, 'members'>, id: MemberId): Member {
  return members[indexOfMember(id)]!;
}

export function activeMembers({ members }: Class): Member[] {
  return members.filter(({ out }) => out === null);
}

export function isPresent({ arrivedAt }: Member): boolean {
  return arrivedAt !== null;
}

/** A lesson is over when its time is up, whether or not the log says so yet. */
export function lessonAt({ lesson }: Class, now: number): Lesson | undefined {
  return lesson && now < lesson.until ? lesson : undefined;
}

/** The latest event, until it is over. */
export function currentEvent({ events }: Class): ClassEvent | undefined {
  return events.at(-1)?.over ? undefined : events.at(-1);
}

const holdersIn = perClass(
  ({ members }) =>
    new Map(
      members.flatMap((member) =>
        member.signIns.map(({ tokenHash, ownDevice }) => [tokenHash, { member, ownDevice }]),
      ),
    ),
);

/** Undefined if the token is not, or no longer, one of this class. */
export function roleOf(group: Class, tokenHash: string, now: number): Role | undefined {
  if (tokenHash === group.teacherHash) return { role: 'teacher' };
  if (tokenHash === group.guestHash) return { role: 'guest' };
  const holder = holdersIn(group).get(tokenHash);
  if (!holder || !(holder.ownDevice || lessonAt(group, now))) return undefined;
  return { role: 'member', ...holder };
}

/** Works something out once for each state. */
export function perClass<T>(compute: (group: Class) => T): (group: Class) => T {
  const known = new WeakMap<Class, T>();
  return (group) => {
    if (!known.has(group)) known.set(group, compute(group));
    return known.get(group)!;
  };
}
