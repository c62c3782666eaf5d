import type { EntrantId } from './log.ts';
import { isDropped, isEntrant, loserOf, type Pairing, winnerOf } from './pairing.ts';
import { entrantOf, lastRoundOf, pairingOf, rulebookOf, type Tournament } from './state.ts';
import { type Tally, talliesOf, tallyOf } from './tally.ts';

/** With their headings in the CSV. In each more is better, except for the losses and the lot. */
export const TIE_BREAKS = {
  losses: 'Fewer losses',
  headToHead: 'Head to head',
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn–Berger',
  gameDifference: 'Game difference',
  lot: 'Lot',
} as const;
export type TieBreak = keyof typeof TIE_BREAKS;

export interface Standing {
  readonly entrant: EntrantId;
  readonly rank: number;
  /** Of pairings, not games. */
  readonly wins: number;
  readonly losses: number;
  /** In the order in which they apply. */
  readonly tieBreaks: Readonly<Partial<Record<TieBreak, number>>>;
}

export interface Ranking {
  readonly standings: readonly Standing[];
  /** Those in the field who have earned no place, and are out or have no chance left to. */
  readonly unplaced: readonly Pick<Standing, 'entrant' | 'wins' | 'losses'>[];
  /** Null until the end, and where nobody earned the place. */
  readonly winner: EntrantId | null;
  readonly runnerUp: EntrantId | null;
  /** What put the winner ahead of the runner-up, where their results did not. */
  readonly decidedBy: TieBreak | null;
}

/** A place takes a finished game or an award, or else turning up for a game and staying. */
function hasPlace(tournament: Tournament, id: EntrantId): boolean {
  const { played, attended } = tallyOf(tournament, id);
  if (played || rulebookOf(tournament) === 1) return true;
  return entrantOf(tournament, id).out === null && (attended || tournament.state !== 'over');
}

function divide(tournament: Tournament): Pick<Ranking, 'unplaced'> & { placed: EntrantId[] } {
  const placed: EntrantId[] = [];
  const unplaced: Ranking['unplaced'][number][] = [];
  for (const entrant of tournament.field) {
    const { wins, losses } = tallyOf(tournament, entrant);
    if (hasPlace(tournament, entrant)) placed.push(entrant);
    else unplaced.push({ entrant, wins, losses });
  }
  return { placed, unplaced };
}

/** By wins and then by the tie-breaks. */
export function rankTable(tournament: Tournament, order: readonly TieBreak[]): Ranking {
  const { placed, unplaced } = divide(tournament);
  const isBarred = (id: EntrantId): boolean =>
    rulebookOf(tournament) === 1 && entrantOf(tournament, id).out !== null;
  const rows = placed.map((entrant) => {
    const tally = tallyOf(tournament, entrant);
    const { wins, losses } = tally;
    const values = tieBreaksOf(tournament, tally, entrantOf(tournament, entrant).lot!);
    const tieBreaks = Object.fromEntries(order.map((name) => [name, values[name]]));
    const merits = order.map((name) => values[name] * (LESS_IS_BETTER.includes(name) ? -1 : 1));
    return {
      entrant,
      wins,
      losses,
      tieBreaks,
      merits: [isBarred(entrant) ? 0 : 1, wins, ...merits],
    };
  });
  rows.sort((a, b) => a.merits.reduce((by, merit, index) => by || b.merits[index]! - merit, 0));
  const standings = rows.map(({ merits: _, ...row }, index) => ({ ...row, rank: index + 1 }));
  const prizes = tournament.state === 'over' ? standings.slice(0, 2) : [];
  const [first, second] = prizes.filter(({ entrant }) => !isBarred(entrant));
  const tied = first && second && first.wins === second.wins;
  return {
    standings,
    unplaced,
    winner: first?.entrant ?? null,
    runnerUp: second?.entrant ?? null,
    decidedBy: tied
      ? order.find((name) => first.tieBreaks[name] !== second.tieBreaks[name])!
      : null,
  };
}

const LESS_IS_BETTER: readonly TieBreak[] = ['losses', 'lot'];

function tieBreaksOf(tournament: Tournament, own: Tally, lot: number): Record<TieBreak, number> {
  const { wins, losses, gameDifference, opponents, beaten } = own;
  const tallies = talliesOf(tournament);
  const sum = (some: readonly number[]): number =>
    some.reduce((total, each) => total + tallies[each]!.wins, 0);
  const values = {
    losses,
    gameDifference,
    lot,
    headToHead: beaten.filter((each) => tallies[each]!.wins === wins).length,
    buchholz: sum(opponents),
    sonnebornBerger: sum(beaten),
  };
  if (tournament.rounds === null || rulebookOf(tournament) === 1) return values;
  // A Swiss round without play counts as one against an opponent on the entrant's own score.
  for (const { opponent, won } of own.uncontested) {
    const correction = wins - tallies[opponent]!.wins;
    values.buchholz += correction;
    if (won) values.sonnebornBerger += correction;
  }
  values.buchholz += (own.byes + lastRoundOf(tournament) - own.pairings) * wins;
  values.sonnebornBerger += own.byes * wins;
  return values;
}

const GRAND_FINAL = 1000;
const STILL_IN = 2000;

/** By how far each got. Those who went out at the same stage share a rank. */
export function rankBracket(tournament: Tournament): Ranking {
  const { placed, unplaced } = divide(tournament);
  const over = tournament.state === 'over';
  const final = over ? tournament.pairings.findLast((pairing) => !isDropped(pairing)) : undefined;
  const ifPlaced = (id: EntrantId | null | undefined): EntrantId | null =>
    id && hasPlace(tournament, id) ? id : null;
  const winner = ifPlaced(final && winnerOf(final));

  // Pairings are listed before those that they feed, so an entrant's last one has the last word.
  const reached = new Map<EntrantId, number>();
  for (const pairing of tournament.pairings) {
    for (const id of pairing.slots.filter(isEntrant)) {
      const gone = rulebookOf(tournament) > 1 && entrantOf(tournament, id).out !== null;
      reached.set(id, pairing.outcome === null && !gone ? STILL_IN : stageOf(tournament, pairing));
    }
  }
  if (winner) reached.set(winner, STILL_IN);
  const order = placed.toSorted((a, b) => reached.get(b)! - reached.get(a)!);
  const first = over && !winner ? 2 : 1;
  let rank = first;
  const standings = order.map((entrant, index) => {
    if (index > 0 && reached.get(entrant) !== reached.get(order[index - 1]!)) {
      rank = index + (rulebookOf(tournament) > 1 ? first : 1);
    }
    const { wins, losses } = tallyOf(tournament, entrant);
    return { entrant, rank, wins, losses, tieBreaks: {} };
  });

  const loser = ifPlaced(final && loserOf(final));
  const unearned =
    loser &&
    final?.outcome === 'walkover' &&
    rulebookOf(tournament) === 1 &&
    tallyOf(tournament, loser).wins === 0;
  const decidedBy = final?.cause === 'lot' ? 'lot' : null;
  return { standings, unplaced, winner, runnerUp: unearned ? null : loser, decidedBy };
}

function stageOf(tournament: Tournament, { bracket, round, next }: Pairing): number {
  if (bracket === 'final') return GRAND_FINAL;
  if (bracket !== 'winners') return round;
  const onward = next.loser ?? next.winner!;
  return stageOf(tournament, pairingOf(tournament, onward.pairing));
}
