import { cellNamed } from '../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import type { ShotView } from '../../games/battleship/view.ts';
import { chartOf, type Mooring } from './chart.ts';
import { IMPOSSIBLE, Sea, UNNAMED } from './sea.ts';

/** The last sea that was asked for. The next is usually the same game, a shot later. */
let last: { readonly sea: Sea; readonly shots: ShotView[] } | undefined;

/** A sea of the caller's own. */
export function seaAfter(rules: BattleshipRules, shots: readonly ShotView[]): Sea {
  const chart = chartOf(rules);
  const known =
    last?.sea.chart === chart && last.shots.every((shot, at) => isSame(shot, shots[at]))
      ? last
      : { sea: new Sea(chart), shots: [] };
  // A shot that is refused must not leave half of itself behind.
  last = undefined;
  for (const { cell, result, ship, cells } of shots.slice(known.shots.length)) {
    const shot = { cell, result, ship, cells: cells?.slice() };
    record(known.sea, shot);
    known.shots.push(shot);
  }
  last = known;
  return new Sea(chart, known.sea);
}

function isSame({ cell, result, ship, cells }: ShotView, other: ShotView | undefined): boolean {
  if (cell !== other?.cell || result !== other.result || ship !== other.ship) return false;
  return cells?.[0] === other.cells?.[0] && cells?.at(-1) === other.cells?.at(-1);
}

function record(sea: Sea, { cell: name, result, ship, cells }: ShotView): void {
  const cell = cellNamed(name);
  const { kinds, kindNamed } = sea.chart;
  const kind = kindNamed.get(ship ?? '') ?? UNNAMED;
  if (result === 'miss') sea.miss(cell);
  if (result === 'hit') sea.hit(cell, kind);
  if (result !== 'sunk') return;
  if (!sea.afloat[kind]) throw new Error(IMPOSSIBLE);
  const told = cells?.map(cellNamed);
  const isTold = (mooring: Mooring): boolean => told!.every((part) => mooring.cells.includes(part));
  sea.sink(cell, kind, told && kinds[kind]!.through[cell]!.find(isTold));
}
