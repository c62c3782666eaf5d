// Games between events.
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Tournament } from '../../tournament/state.ts';
import { type Class, isPresent, type Member } from '../state.ts';
import { findMember, type Judgement } from './members.ts';

/** Says why these members cannot begin a game, if they cannot. */
export function refuseGame(
  group: Class,
  current: Tournament | undefined,
  players: readonly Member[],
): Refusal | undefined {
  if (!group.settings.challenges) {
    return refuse('challenges-off', 'The teacher has switched challenges off.');
  }
  if (current?.state === 'running') {
    return refuse('event-running', 'Challenges wait until the event is over.');
  }
  const away = players.find((player) => !isPresent(player));
  if (away) {
    return refuse('not-present', `${away.label} is not in this lesson.`, { name: away.label });
  }
  const busy = players.find(({ playing }) => playing);
  return busy && refuse('member-busy', `${busy.label} is in a game.`, { name: busy.label });
}

/** Whom a challenge is for, and who takes it up at once, if anyone has asked for the same. */
export function judgeChallenge(
  group: Class,
  current: Tournament | undefined,
  member: Member,
  wanted: string | undefined,
): Result<{ to: Member['challenging']; opponent: Member | undefined }> {
  if (wanted === member.id) return refuse('own-challenge', 'Nobody can challenge themselves.');
  const named = wanted === undefined ? undefined : findMember(group, wanted);
  if (named && !named.ok) return named;
  const others = named ? [named.value] : group.members.filter((each) => each !== member);
  const opponent =
    others.find(({ challenging }) => challenging === member.id) ??
    others.find(({ challenging }) => challenging === 'anyone');
  const refusal = refuseGame(group, current, named ? [member, named.value] : [member]);
  return refusal ?? ok({ to: named?.value.id ?? 'anyone', opponent });
}

export function judgeWish(member: Member, to: Member['challenging'], at: number): Judgement {
  return ok(member.challenging === to ? [] : [{ type: 'challenge', at, member: member.id, to }]);
}

export function judgeDecline(member: Member, challenger: Member, at: number): Judgement {
  return challenger.challenging === member.id ? judgeWish(challenger, null, at) : ok([]);
}
