// Who is in the event.
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { formats } from '../formats/catalog.ts';
import { lookOf } from '../labels.ts';
import type { EntrantId, Newcomer } from '../log.ts';
import { indexOf } from '../pairing.ts';
import { refuseIfTooMany } from '../settings.ts';
import {
  type Entrant,
  hasMoreToPair,
  isPastBell,
  nextEntrantId,
  perState,
  remaining,
  type Tournament,
} from '../state.ts';
import { forfeitsOf, hasDependants, type Untouched } from '../undo.ts';
import { type Judgement, OVER } from './event.ts';

export function findEntrant({ entrants }: Tournament, id: string): Result<Entrant> {
  const entrant = entrants[indexOf(id)];
  if (entrant?.id === id) return ok(entrant);
  return refuse('no-such-entrant', `This tournament has no entrant ${quote(id)}.`);
}

const byToken = perState(({ entrants }) => new Map(entrants.map((each) => [each.tokenHash, each])));

export function holderOf(tournament: Tournament, tokenHash: string): Entrant | undefined {
  return byToken(tournament).get(tokenHash);
}

export function refuseIfWithdrawn({ out, label }: Entrant): Refusal | undefined {
  if (out !== 'withdrawn') return undefined;
  return refuse('entrant-out', `${label} has been withdrawn. The organiser can reinstate them.`, {
    name: label,
  });
}

/** Says why nobody more can enter, if nobody can. */
export function refuseIfFull(
  tournament: Tournament,
  id = nextEntrantId(tournament),
): Refusal | undefined {
  const { state, setup, field } = tournament;
  if (state === 'over') return OVER;
  if (state === 'open') return refuseIfTooMany(setup.format, remaining(tournament).length + 1);
  if (formats[setup.format].admit(tournament, id))
    return refuseIfTooMany(setup.format, field.length + 1);
  return refuse(
    'tournament-started',
    'The tournament has started, and has no place left to fill.',
    { cause: 'no-place' },
  );
}

export function judgeAddition(tournament: Tournament, entrant: Newcomer, at: number): Judgement {
  if (entrant.key && tournament.entrants.some(({ key }) => key === entrant.key)) return ok([]);
  return refuseIfFull(tournament) ?? ok([{ type: 'add', at, entrant }]);
}

export interface Application {
  readonly name: string;
  readonly tokenHash: string;
  readonly inviteHash: string;
  /** Of the tournament's id, which anyone may know. */
  readonly idHash: string;
  /** Refuses a name that another entrant has. */
  readonly unique?: boolean | undefined;
}

/** Whoever has joined may ask again with the same token, also once joining is closed. */
export function judgeJoin(tournament: Tournament, asked: Application, at: number): Judgement {
  const { inviteHash, organiserHash, entrants } = tournament;
  const { name, tokenHash } = asked;
  if (holderOf(tournament, tokenHash)) return ok([]);
  if (inviteHash === null) {
    return refuse('joining-closed', 'Joining is closed. Ask the organiser to add you.');
  }
  if (asked.inviteHash !== inviteHash) {
    return refuse('wrong-invite', 'That invite is not, or no longer, for this tournament.', {
      cause: 'tournament',
    });
  }
  if ([asked.idHash, inviteHash, organiserHash].includes(tokenHash)) {
    return refuse(
      'token-not-secret',
      "A token must be a secret of its own: not the tournament's id, its invite or the organiser's token.",
    );
  }
  const look = lookOf(name);
  if (asked.unique && entrants.some(({ label }) => lookOf(label) === look)) {
    return refuse(
      'name-taken',
      `${name} is already in this tournament. If that is you, open your own link: it is on your join card, and the organiser can show it to you.`,
      { name },
    );
  }
  return judgeAddition(tournament, { name, tokenHash }, at);
}

export function judgeRename(entrant: Entrant, name: string, at: number): Judgement {
  return ok(entrant.name === name ? [] : [{ type: 'rename', at, entrant: entrant.id, name }]);
}

export function judgeReissue({ id, computer }: Entrant, tokenHash: string, at: number): Judgement {
  if (computer) return refuse('entrant-is-computer', 'The computer needs no link.');
  return ok([{ type: 'reissue', at, entrant: id, tokenHash }]);
}

/** An entrant's page or program has been heard from, or their page has gone. */
export function judgePresence(
  { state, setup }: Tournament,
  entrant: Entrant,
  present: boolean,
  at: number,
): Judgement {
  const matters = formats[setup.format].pairsPresent
    ? state !== 'over'
    : present && state === 'open';
  if (!matters || entrant.present === present) return ok([]);
  return ok([{ type: present ? 'check-in' : 'check-out', at, entrant: entrant.id }]);
}

export function judgeWithdrawal(tournament: Tournament, entrant: Entrant, at: number): Judgement {
  if (entrant.out === 'withdrawn') return ok([]);
  if (tournament.state === 'over') return entrant.out ? ok([]) : OVER;
  return ok([{ type: 'withdraw', at, entrant: entrant.id }]);
}

export function judgeStepOut(tournament: Tournament, entrant: Entrant, at: number): Judgement {
  const { state, setup } = tournament;
  const { pairNext, title } = formats[setup.format];
  if (entrant.out) return ok([]);
  if (state === 'over') return OVER;
  if (state === 'open' || pairNext) return ok([{ type: 'step-out', at, entrant: entrant.id }]);
  return refuse(
    'no-stepping-out',
    `${title} has all its pairings laid out, so nobody can step out.`,
  );
}

/** An absent entrant says that they are back. */
export function judgeComeback(
  tournament: Tournament,
  entrant: Entrant,
  untouched: Untouched,
  at: number,
): Judgement {
  if (entrant.out && tournament.state === 'over') return OVER;
  return refuseIfWithdrawn(entrant) ?? judgeReinstatement(tournament, entrant, untouched, at);
}

/** Whether an entrant is absent and has something to come back to, if no move has forestalled it. */
export function mayComeBack(tournament: Tournament, entrant: Entrant): boolean {
  return entrant.out !== null && judgeComeback(tournament, entrant, () => true, 0).ok;
}

/** The organiser ends a withdrawal or an absence. */
export function judgeReinstatement(
  tournament: Tournament,
  entrant: Entrant,
  untouched: Untouched,
  at: number,
): Judgement {
  const { id, label, out, lot } = entrant;
  if (!out) return ok([]);
  if (isPastBell(tournament)) return OVER;
  if (lot === null) {
    return refuseIfFull(tournament, id) ?? ok([{ type: 'return', at, entrant: id, pairings: [] }]);
  }
  const forfeits = forfeitsOf(tournament, id);
  const pairings = forfeits.flatMap((lost) =>
    hasDependants(tournament, lost, untouched) ? [] : lost.id,
  );
  if (formats[tournament.setup.format].knockout && pairings.length < forfeits.length) {
    return refuse('result-final', `Later games already rest on ${label} being out.`, {
      cause: 'entrant-out',
      name: label,
    });
  }
  if (out === 'absent' && pairings.length === 0 && !hasGamesAhead(tournament, id)) {
    return refuse(
      'no-games-left',
      `No game is left for ${label}. The organiser can have a missed one replayed.`,
      { name: label },
    );
  }
  return ok([{ type: 'return', at, entrant: id, pairings }]);
}

function hasGamesAhead(tournament: Tournament, id: EntrantId): boolean {
  if (hasMoreToPair(tournament) || tournament.rounds !== tournament.plannedRounds) return true;
  return tournament.pairings.some(({ outcome, slots }) => outcome === null && slots.includes(id));
}
