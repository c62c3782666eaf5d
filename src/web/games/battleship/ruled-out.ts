import {
  type Cell,
  cellAt,
  cellNamed,
  columnOf,
  formatCell,
  rowOf,
} from '../../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import { berthOf, lineFrom, STEPS } from '../../../games/battleship/ship.ts';
import type { ShotView } from '../../../games/battleship/view.ts';

/**
 * The unshot cells that the touching rule keeps empty, from the shots alone. A struck ship may lie
 * in several ways, and a cell is empty if it is too close to the ship in every one of them.
 */
export function ruledOutCells(rules: BattleshipRules, shots: readonly ShotView[]): Set<string> {
  if (rules.touching === 'allowed') return new Set();
  const cellsWhere = (...results: string[]): Set<Cell> =>
    new Set(
      shots.filter(({ result }) => results.includes(result)).map(({ cell }) => cellNamed(cell)),
    );
  const [misses, struck] = [cellsWhere('miss'), cellsWhere('hit', 'sunk')];
  const wrecks = shots.flatMap(({ cells }) => (cells ? [cells.map(cellNamed)] : []));
  const around = (ship: readonly Cell[]): Cell[] => berthOf(rules, ship, rules.touching);
  const empty = new Set(wrecks.flatMap(around));
  const wrecked = new Set(wrecks.flat());

  const sinkings = cellsWhere('sunk');
  function fits(ship: readonly Cell[]): boolean {
    if (ship.some((cell) => misses.has(cell) || wrecked.has(cell))) return false;
    const isSunk = ship.some((cell) => sinkings.has(cell));
    return (
      isSunk === ship.every((cell) => struck.has(cell)) &&
      !around(ship).some((cell) => struck.has(cell))
    );
  }

  for (const hit of struck) {
    if (wrecked.has(hit)) continue;
    const [first = [], ...others] = linesThrough(rules, hit).filter(fits).map(around);
    for (const cell of first) if (others.every((other) => other.includes(cell))) empty.add(cell);
  }
  return new Set([...empty].filter((cell) => !misses.has(cell)).map(formatCell));
}

/** Every way in which a ship of the fleet could cover a cell. */
function linesThrough(rules: BattleshipRules, cell: Cell): Cell[][] {
  const lines: Cell[][] = [];
  for (const size of new Set(rules.fleet.map((ship) => ship.size))) {
    for (const step of rules.directions.flatMap((way) => STEPS[way])) {
      for (let back = 0; back < size; back++) {
        const start = cellAt(rules, rowOf(cell) - back * step[0], columnOf(cell) - back * step[1]);
        const line = start !== undefined && lineFrom(rules, start, step, size);
        if (line) lines.push(line);
      }
    }
  }
  return lines;
}
