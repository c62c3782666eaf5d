import { createHmac, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { findMember } from '../../classes/referee/members.ts';
import { type Class, type Member, type Role, roleOf } from '../../classes/state.ts';
import { andThen, ok, type Result, refuse } from '../../core/result.ts';
import { Queues } from '../ledger/queues.ts';
import { hashToken } from '../ledger/secrets.ts';
import { now } from '../time.ts';

/**
 * A member's tokens come and go, so their seats in events and games are held by a stand-in, which
 * the gate puts in place of a token that is good now. A stand-in is no secret. It cannot come from
 * outside: no header can hold a line break, and the gate lets only a class's own tokens through.
 */
export function standIn({ setup }: Class, who: string): string {
  return `${setup.id}\n${who}`;
}

export function standInFor(group: Class, role: Role): string {
  return standIn(group, role.role === 'member' ? role.member.id : role.role);
}

export function seatHash(group: Class, member: { readonly id: string }): string {
  return hashToken(standIn(group, member.id));
}

/** Node reads files on the four threads that hash, so a room's PINs at once would hold up every page. */
const HASHES_AT_ONCE = 2;
const lanes = new Queues();
let hashes = 0;

/** There are only 10,000 PINs, so the hash is slow, and salted apart for each member of each class. */
export async function hashPin(group: Class, member: string, pin: string): Promise<string> {
  const key = await lanes.run(String(hashes++ % HASHES_AT_ONCE), () =>
    promisify<string, string, number, Buffer>(scrypt)(pin, standIn(group, member), 16),
  );
  return key.toString('base64url');
}

/** It outlasts a sign-in, and changes with the PIN. No answer holds either of the hashes that it is made from. */
export function workKeyOf({ setup }: Class, { id, pinHash }: Member): string {
  return createHmac('sha256', setup.teacherHash).update(`work ${id} ${pinHash}`).digest('hex');
}

/** Only its hash is stored, yet the teacher must be shown it again. So it is made from their token. */
export function deriveGuestToken({ pastGuests }: Class, teacherToken: string): string {
  const mac = createHmac('sha256', teacherToken).update(`guest ${pastGuests}`);
  return mac.digest('hex').slice(0, 32);
}

export function guestTokenFor(group: Class, { role }: Role, token: string): string | null {
  return role === 'teacher' && group.guestHash ? deriveGuestToken(group, token) : null;
}

/** Whoever sees a name of a class, its events or its games has passed here, or has its live code. */
export function admit(group: Class, token: string | undefined): Result<Role> {
  const values = { class: group.setup.id };
  if (!token) {
    return refuse('class-only', 'This belongs to a class. Sign in to see it.', values);
  }
  const role = roleOf(group, hashToken(token), now());
  if (role) return ok(role);
  return refuse('signed-out', 'That sign-in or link is not, or no longer, good here.', values);
}

export const CLASS_EVENT = refuse(
  'class-event',
  "This event belongs to a class. Its names, its sign-ins and the next event are on the class's page, whose link the host's page can recover.",
);
export const TEACHER_ONLY = refuse('teacher-only', "Only the class's teacher can do this.");
const MEMBERS_ONLY = refuse('members-only', 'Only a member of the class can do this.');

export function admitTeacher(group: Class, token: string | undefined): Result<Role> {
  const role = admit(group, token);
  return role.ok && role.value.role !== 'teacher' ? TEACHER_ONLY : role;
}

export interface Found {
  readonly group: Class;
  readonly member: Member;
}

/** What is kept of a member is for themselves and for the teacher. */
export function admitToRecord(
  group: Class,
  token: string | undefined,
  wanted: string,
): Result<Found> {
  return andThen(admit(group, token), (role) => {
    const isOwn = role.role === 'member' && role.member.id === wanted;
    if (!isOwn && role.role !== 'teacher') return TEACHER_ONLY;
    return andThen(findMember(group, wanted, 'removed'), (member) => ok({ group, member }));
  });
}

export function admitMember(
  group: Class,
  token: string | undefined,
): Result<Role & { role: 'member' }> {
  const role = admit(group, token);
  if (!role.ok) return role;
  return role.value.role === 'member' ? ok(role.value) : MEMBERS_ONLY;
}
