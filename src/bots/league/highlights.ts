import { other, type Pair } from '../../core/seat.ts';
import type { Highlight } from '../../wire/league.ts';
import type { StoredResult } from './store.ts';

const OF_EACH_KIND = 2;
/** The most moves by which the loser of a close finish may fall short. */
const CLOSE = 2;

type Candidate = Omit<Highlight, 'kind'> & { readonly shortfall: number };

/** Picks a few games that are worth watching. */
export class Highlights {
  /** For each winner and loser, their closest game. */
  readonly #closest = new Map<string, Candidate>();
  /** For each entry at fault, its longest such game. */
  readonly #faults = new Map<string, Candidate & { readonly moves: number }>();

  add(names: Pair<string>, { id, winner: side, moves, fault, efforts }: StoredResult): void {
    if (side === null) return;
    const { shortfall = Number.MAX_SAFE_INTEGER } = efforts[other(side)];
    const found = { game: id, winner: names[side], loser: names[other(side)], shortfall };
    if (fault) {
      // An entry that never began leaves nothing to watch.
      const longer = moves > (this.#faults.get(found.loser)?.moves ?? -1);
      if (longer && fault.reason !== 'not-started')
        this.#faults.set(found.loser, { ...found, moves });
      return;
    }
    const key = JSON.stringify([found.winner, found.loser]);
    if (shortfall < (this.#closest.get(key)?.shortfall ?? Infinity)) this.#closest.set(key, found);
  }

  /** An upset is a win over an entry whose interval lies clear above the winner's. */
  choose(intervals: ReadonlyMap<string, Pair<number>>): Highlight[] {
    const gap = ({ winner, loser }: Candidate): number =>
      intervals.get(loser)![0] - intervals.get(winner)![1];
    const standard = ({ winner, loser }: Candidate): number =>
      intervals.get(winner)![0] + intervals.get(loser)![0];
    const played = [...this.#closest.values()];
    const upsets = played.filter((game) => gap(game) > 0).sort((a, b) => gap(b) - gap(a));
    const close = played
      .filter((game) => game.shortfall <= CLOSE && gap(game) <= 0)
      .sort((a, b) => a.shortfall - b.shortfall || standard(b) - standard(a));
    const faults = [...this.#faults.values()].sort((a, b) => b.moves - a.moves);
    const few = (kind: Highlight['kind'], games: readonly Candidate[]): Highlight[] =>
      games
        .slice(0, OF_EACH_KIND)
        .map(({ game, winner, loser }) => ({ kind, game, winner, loser }));
    return [...few('upset', upsets), ...few('close-finish', close), ...few('fault', faults)];
  }
}
