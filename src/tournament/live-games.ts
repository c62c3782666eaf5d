// Keeps a tournament and its matches in step. Each function says what one of the two logs lacks.
import { bySeat, other, SEATS } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import { clockOf, type Moment } from '../match/clock.ts';
import type { Entry as MatchEntry, Setup as MatchSetup } from '../match/log.ts';
import { hasMoved, isOver, type Match, statusOf } from '../match/match.ts';
import type { GameEntry, ResultEntry } from './log.ts';
import { indexOf, openGameOf, opponentsOf, type Pairing } from './pairing.ts';
import { entrantOf, pairingOf, type Tournament } from './state.ts';

/** The matches whose endings the tournament has yet to record. */
export function openMatchesOf({ pairings }: Tournament): string[] {
  return pairings.filter(openGameOf).map((pairing) => openGameOf(pairing)!.match);
}

/** The match for a game that is in the tournament's log. The computer's seeds are left to add. */
export function matchSetupOf(tournament: Tournament, game: GameEntry): MatchSetup {
  const { id, variant, secondsPerMove, noShowSeconds } = tournament.setup;
  const pairing = pairingOf(tournament, game.pairing);
  const opponents = opponentsOf(pairing)!;
  return {
    id: game.match,
    at: game.at,
    variant: { game: variant.game, rules: pairing.rules ?? variant.rules } as Variant,
    players: bySeat((seat) => {
      const { name, computer } = entrantOf(tournament, opponents[seat]);
      return { name, entrant: opponents[seat], ...(computer && { computer }) };
    }),
    first: game.first,
    rewind: false,
    secondsPerMove,
    tournament: { id, pairing: pairing.id, noShowSeconds },
  };
}

/** Records a match's ending, if it has ended and the tournament does not know. */
export function resultsOf(tournament: Tournament, match: Match, at: number): ResultEntry[] {
  const pairing = pairingPlayedIn(tournament, match);
  const status = statusOf(match);
  if (!pairing || status.state !== 'over') return [];
  const { winner, reason } = status;
  const noShow = reason === 'timeout' && winner !== null && !hasMoved(match, other(winner));
  const game = { pairing: pairing.id, match: match.setup.id };
  return [{ type: 'result', at, ...game, winner, reason, ...(noShow && { noShow }) }];
}

/** Passes the organiser's rulings on to a live match: names, a pause, or an early end. */
export function rulingsFor(tournament: Tournament, match: Match, moment: Moment): MatchEntry[] {
  const pairing = pairingPlayedIn(tournament, match);
  if (!pairing || isOver(match)) return [];
  const at = moment.now;
  const { outcome, winner } = pairing;
  if (outcome !== null) {
    return [{ type: 'end', at, winner, reason: winner === null ? 'abandoned' : 'awarded' }];
  }
  const renamings = SEATS.flatMap((seat): MatchEntry[] => {
    const { name } = entrantOf(tournament, opponentsOf(pairing)![seat]);
    return name === match.players[seat].name ? [] : [{ type: 'rename', at, seat, name }];
  });
  if (tournament.paused === match.paused) return renamings;
  const spentMs = clockOf(match, moment)?.spentMs ?? 0;
  return [...renamings, match.paused ? { type: 'resume', at } : { type: 'pause', at, spentMs }];
}

function pairingPlayedIn({ pairings }: Tournament, { setup }: Match): Pairing | undefined {
  const pairing = setup.tournament ? pairings[indexOf(setup.tournament.pairing)] : undefined;
  return pairing && openGameOf(pairing)?.match === setup.id ? pairing : undefined;
}
