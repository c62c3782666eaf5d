// How lucky a shooter was in one game, which takes most of the noise out of a mean.
//
// Given where the other ships lie, the chance that a shot hits one ship is known exactly: it is the
// weight of that ship's remaining places through the cell, out of them all. So "hit, minus that
// chance" has a mean of 0 whatever the shooter does, and so has any multiple of it that was settled
// before the shot. The multiple used is a guess at the shots that the hit saves. A poor guess would
// leave more noise in a mean, but could not bias it.
import { CELL_COUNT, type Cell } from '../../src/games/battleship/cell.ts';
import type { Layout } from '../../src/games/battleship/layouts.ts';
import { placementsOf } from '../../src/games/battleship/placements.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { type Liking, weigh } from './placing.ts';

interface Place {
  readonly cells: readonly Cell[];
  readonly weight: number;
}

/** What is known of one ship. */
interface Search {
  /** The places that the shots and the other ships leave it. */
  places: readonly Place[];
  /** Those that no shot has touched. None once the ship is hit. */
  clear: readonly Place[];
}

/** For ships that may touch, drawn by this liking. The luck is in shots, and above 0 if good. */
export function luckUnder(
  rules: BattleshipRules,
  liking: Liking,
): (layout: Layout, fired: readonly Cell[]) => number {
  const all = rules.fleet.map(({ size }, ship) =>
    placementsOf(rules, size)
      .map(({ cells }) => ({ cells, weight: weigh(liking, rules, ship, cells) }))
      .filter(({ weight }) => weight > 0),
  );
  return (layout, fired) => {
    const owners = new Int8Array(CELL_COUNT).fill(-1);
    for (const [ship, cells] of layout.entries()) for (const cell of cells) owners[cell] = ship;
    const searches = all.map((clear, ship): Search => {
      const isFree = (cell: Cell): boolean => owners[cell] === -1 || owners[cell] === ship;
      return { clear, places: clear.filter(({ cells }) => cells.every(isFree)) };
    });
    let luck = 0;
    for (const cell of fired) {
      const spans = searches.map(spanOf);
      const whole = meanLongest(spans);
      for (const [ship, search] of searches.entries()) {
        const isHit = owners[cell] === ship;
        const saved = 1 + (spans[ship]! > 0 ? whole - meanLongest(spans.with(ship, 0)) : 0);
        luck += saved * surpriseAt(search, cell, isHit);
      }
    }
    return luck;
  };
}

/** Notes a shot, and returns whether it hit this ship minus the chance that it would. */
function surpriseAt(search: Search, cell: Cell, isHit: boolean): number {
  const before = weightOf(search.places);
  search.places = search.places.filter(({ cells }) => cells.includes(cell) === isHit);
  search.clear = isHit ? [] : search.clear.filter(({ cells }) => !cells.includes(cell));
  const share = weightOf(search.places) / before;
  return isHit ? 1 - share : share - 1;
}

function weightOf(places: readonly Place[]): number {
  return places.reduce((sum, { weight }) => sum + weight, 0);
}

/** About how many shots would be sure to find the ship. */
function spanOf({ clear }: Search): number {
  return clear.length === 0 ? 0 : 2.3 * (clear.length / clear[0]!.cells.length) ** 0.75;
}

/** The mean of the longest of some searches, each of which may last any time up to its span. */
function meanLongest(spans: readonly number[]): number {
  const sorted = spans.filter((span) => span > 0).sort((a, b) => b - a);
  let mean = 0;
  let product = 1;
  for (const [at, span] of sorted.entries()) {
    mean += span ** (at + 1) / product / ((at + 1) * (at + 2));
    product *= span;
  }
  return mean;
}
