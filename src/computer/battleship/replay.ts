import { cellNamed } from '../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../games/battleship/rules.ts';
import type { ShotView } from '../../games/battleship/view.ts';
import { geometryOf, type Placement } from './geometry.ts';
import { IMPOSSIBLE, TargetGrid, UNNAMED } from './target-grid.ts';

/** The last grid that was asked for. The next is usually the same game, a shot later. */
let last: { readonly grid: TargetGrid; readonly shots: ShotView[] } | undefined;

/** A grid of the caller's own. */
export function gridAfter(rules: BattleshipRules, shots: readonly ShotView[]): TargetGrid {
  const geometry = geometryOf(rules);
  const known =
    last?.grid.geometry === geometry && last.shots.every((shot, at) => isSame(shot, shots[at]))
      ? last
      : { grid: new TargetGrid(geometry), shots: [] };
  // A shot that is refused must not leave half of itself behind.
  last = undefined;
  for (const { cell, result, ship, cells } of shots.slice(known.shots.length)) {
    const shot = { cell, result, ship, cells: cells?.slice() };
    record(known.grid, shot);
    known.shots.push(shot);
  }
  last = known;
  return new TargetGrid(geometry, known.grid);
}

function isSame({ cell, result, ship, cells }: ShotView, other: ShotView | undefined): boolean {
  if (cell !== other?.cell || result !== other.result || ship !== other.ship) return false;
  return cells?.[0] === other.cells?.[0] && cells?.at(-1) === other.cells?.at(-1);
}

function record(grid: TargetGrid, { cell: name, result, ship, cells }: ShotView): void {
  const cell = cellNamed(name);
  const { kinds, kindNamed } = grid.geometry;
  const kind = kindNamed.get(ship ?? '') ?? UNNAMED;
  if (result === 'miss') grid.miss(cell);
  if (result === 'hit') grid.hit(cell, kind);
  if (result !== 'sunk') return;
  if (!grid.afloat[kind]) throw new Error(IMPOSSIBLE);
  const told = cells?.map(cellNamed);
  const isTold = (placement: Placement): boolean =>
    told!.every((part) => placement.cells.includes(part));
  grid.sink(cell, kind, told && kinds[kind]!.through[cell]!.find(isTold));
}
