// Who is in the class. Each function refuses a request, or returns the entries that carry it out.
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { Labels, namesakeOf } from '../../tournament/labels.ts';
import { MAX_MEMBERS, MAX_MEMBERS_EVER } from '../limits.ts';
import type { Entry, Named } from '../log.ts';
import { activeMembers, type Class, indexOfMember, type Member, memberIdAt } from '../state.ts';

export type Judgement = Result<Entry[]>;

/** With `even`, it also finds those who are out in that way. */
export function findMember(
  { members }: Class,
  id: string,
  ...even: Member['out'][]
): Result<Member> {
  const member = members[indexOfMember(id)];
  if (member?.id === id && [null, ...even].includes(member.out)) return ok(member);
  return refuse('member-not-found', `This class has no member ${quote(id)}.`);
}

/** Numbers and labels new members. Someone who is really called "Kim (2)" keeps that name. */
export function enrol(members: readonly Member[], names: readonly string[]): Result<Named[]> {
  const refusal = refuseIfFull(members, names.length, names.length);
  if (refusal) return refusal;
  const held = labelsOf(members);
  const labels = Labels.forList([...held, ...names].map((name) => ({ name }))).slice(held.length);
  return ok(
    names.map((name, index) => ({
      member: memberIdAt(members.length + index),
      ...labelled(name, labels[index]!),
    })),
  );
}

export function judgeAddition(
  group: Class,
  names: readonly string[],
  key: string | undefined,
  at: number,
): Judgement {
  if (names.length === 0 || (key && group.additions.has(key))) return ok([]);
  const members = enrol(group.members, names);
  return members.ok ? ok([{ type: 'add', at, members: members.value, key }]) : members;
}

export function judgeRename(group: Class, member: Member, name: string, at: number): Judgement {
  if (member.name === name) return ok([]);
  const label = new Labels(labelsOf(group.members.filter((each) => each !== member))).claim(name);
  return ok([{ type: 'rename', at, member: member.id, ...labelled(name, label) }]);
}

export function judgeRemoval({ id, out }: Member, at: number): Judgement {
  return ok(out ? [] : [{ type: 'remove', at, member: id }]);
}

export function judgeRestoration(group: Class, { id, out }: Member, at: number): Judgement {
  if (!out) return ok([]);
  return refuseIfFull(activeMembers(group), 1, 0) ?? ok([{ type: 'restore', at, member: id }]);
}

export function judgeErasure({ id, out }: Member, at: number): Judgement {
  return ok(out === 'erased' ? [] : [{ type: 'erase', at, member: id }]);
}

function refuseIfFull(
  members: readonly Member[],
  entering: number,
  added: number,
): Refusal | undefined {
  if (members.filter(({ out }) => !out).length + entering > MAX_MEMBERS) {
    return refuse('too-many-members', `A class takes at most ${MAX_MEMBERS} members.`, {
      most: MAX_MEMBERS,
    });
  }
  if (members.length + added <= MAX_MEMBERS_EVER) return undefined;
  return refuse(
    'too-many-members',
    `A class takes at most ${MAX_MEMBERS_EVER} members, counting those who have left.`,
    { most: MAX_MEMBERS_EVER },
  );
}

/** Someone who was removed may be restored, so their label stays theirs. */
function labelsOf(members: readonly Member[]): string[] {
  return members.flatMap(({ out, label }) => (out === 'erased' ? [] : label));
}

function labelled(name: string, label: string): Omit<Named, 'member'> {
  const namesake = namesakeOf({ name, label });
  return namesake > 1 ? { name, namesake } : { name };
}
