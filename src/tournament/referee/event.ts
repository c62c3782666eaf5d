// Each of the referee's functions judges one request and returns the entries that carry it out.
// No entries means that the request has been carried out already.
import { shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { TimeAndChance } from '../director.ts';
import { formats } from '../formats/catalog.ts';
import type { EntrantId, Entry } from '../log.ts';
import { refuseIfTooFew } from '../settings.ts';
import { remaining, type Tournament } from '../state.ts';
import { extendTournament } from '../tournament.ts';

export type Judgement = Result<Entry[]>;

export const OVER = refuse('tournament-over', 'The tournament is over.');
export const NOT_STARTED = refuse('tournament-not-started', 'The tournament has not started yet.');
export const RUN_AGAIN = refuse(
  'result-final',
  'This tournament has been run again, so no more games can be played in it.',
  { cause: 'run-again' },
);
const STARTED = refuse('tournament-started', 'The tournament has already started.');

export function judgeStart(tournament: Tournament, { at, random }: TimeAndChance): Judgement {
  if (tournament.state !== 'open') return STARTED;
  const { setup } = tournament;
  const ids = remaining(tournament).map(({ id }) => id);
  const order = setup.order === 'shuffled' ? shuffled(ids, random) : ids;
  const rounds = formats[setup.format].rounds?.planned({ ...setup, entrants: ids.length }) ?? null;
  const lots = shuffled(ids, random);
  return refuseIfTooFew(ids.length) ?? ok([{ type: 'start', at, order, lots, rounds }]);
}

export function judgePause({ state }: Tournament, paused: boolean, at: number): Judgement {
  if (state === 'open') return NOT_STARTED;
  if (state === 'over') return OVER;
  return ok((state === 'paused') === paused ? [] : [{ type: paused ? 'pause' : 'resume', at }]);
}

export function judgeJoining(
  tournament: Tournament,
  inviteHash: string | null,
  at: number,
): Judgement {
  const { state, setup } = tournament;
  if (tournament.inviteHash === inviteHash) return ok([]);
  if (state !== 'open' && !formats[setup.format].joinsLate) return STARTED;
  return state === 'over' ? OVER : ok([{ type: 'joining', at, inviteHash }]);
}

/** `entrants` keep their tokens in the successor. */
export function judgeRunAgain(
  { state }: Tournament,
  successor: string,
  entrants: EntrantId[],
  at: number,
): Judgement {
  if (state !== 'over') {
    return refuse('tournament-not-over', 'A tournament can be run again once it is over.');
  }
  if (new Set(entrants).size < entrants.length) {
    return refuse('invalid-setting', 'An entrant can be carried over only once.', {
      cause: 'form',
      setting: 'entrants',
    });
  }
  return ok([{ type: 'again', at, successor, entrants }]);
}

/** Whether a ruling would leave games to be played in an event that is over. */
export function reopens(tournament: Tournament, ruling: Judgement): boolean {
  if (tournament.state !== 'over' || !ruling.ok) return false;
  return extendTournament(tournament, ruling.value).state !== 'over';
}
