// Getting in. The code has been checked by then.
import { ok, type Refusal, refuse } from '../../core/result.ts';
import { lookOf } from '../../tournament/labels.ts';
import { MAX_WRONG_PINS } from '../limits.ts';
import type { Entry } from '../log.ts';
import { type Class, isPresent, type Member, memberIdAt } from '../state.ts';
import { type Judgement, judgeAddition } from './members.ts';

export interface Attempt {
  readonly pinHash: string;
  readonly tokenHash: string;
  readonly ownDevice: boolean;
  readonly address: string;
}

function triesLeftFor({ wrongPins }: Member, address: string): number {
  const { fromOneAddress, inAll } = MAX_WRONG_PINS;
  const own = wrongPins.filter((each) => each === address);
  return Math.min(fromOneAddress - own.length, inAll - wrongPins.length);
}

/** At some address, at least. */
export function isLocked(member: Member): boolean {
  return member.wrongPins.some((address) => triesLeftFor(member, address) <= 0);
}

export function refuseIfLocked(member: Member, address: string): Refusal | undefined {
  if (triesLeftFor(member, address) > 0) return undefined;
  return refuse('pin-locked', 'Too many wrong PINs were tried. Ask your teacher to let you in.');
}

/** A wrong PIN is not refused here, because it must be recorded. `wrongPin` then words it. */
export function judgeSignIn(member: Member, attempt: Attempt, at: number): Judgement {
  const isRight = member.pinHash === null || member.pinHash === attempt.pinHash;
  const { address } = attempt;
  const wrong: Entry = { type: 'wrong-pin', at, member: member.id, address };
  return refuseIfLocked(member, address) ?? ok([isRight ? signIn(member, attempt, at) : wrong]);
}

export function wrongPin(member: Member, address: string): Refusal {
  const triesLeft = triesLeftFor(member, address);
  return refuse('wrong-pin', `That is not the right PIN. Tries left: ${triesLeft}.`, { triesLeft });
}

export function refuseNewcomer(group: Class, name: string): Refusal | undefined {
  if (!group.settings.newcomers) {
    return refuse('no-newcomers', 'Only the teacher can add a name to this class.');
  }
  const look = lookOf(name);
  if (!group.members.some(({ out, label }) => out !== 'erased' && lookOf(label) === look)) return;
  return refuse(
    'name-in-class',
    `${name} is in this class already. Pick that name if it is you, or add an initial to yours.`,
    { name },
  );
}

export function judgeNewcomer(group: Class, name: string, attempt: Attempt, at: number): Judgement {
  const added = refuseNewcomer(group, name) ?? judgeAddition(group, [name], undefined, at);
  if (!added.ok) return added;
  const id = memberIdAt(group.members.length);
  return ok([...added.value, signIn({ id, pinHash: null, wrongPins: [] }, attempt, at)]);
}

/** For someone whose own device is still signed in from an earlier lesson. */
export function judgeArrival({ lesson }: Class, member: Member, at: number): Judgement {
  if (!lesson) return refuse('no-lesson', 'No lesson is under way.');
  return ok(isPresent(member) ? [] : [{ type: 'arrive', at, member: member.id }]);
}

function signIn(
  member: Pick<Member, 'id' | 'pinHash' | 'wrongPins'>,
  attempt: Attempt,
  at: number,
): Entry {
  return {
    type: 'sign-in',
    at,
    member: member.id,
    tokenHash: attempt.tokenHash,
    ...(member.pinHash === null && { pinHash: attempt.pinHash }),
    ...(member.wrongPins.includes(attempt.address) && { address: attempt.address }),
    ...(attempt.ownDevice && { own: true }),
  };
}
