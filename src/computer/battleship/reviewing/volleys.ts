import { other, type Seat } from '../../../core/seat.ts';
import { cellAt, formatCell } from '../../../games/battleship/cell.ts';
import type { BoardView, ShotView } from '../../../games/battleship/view.ts';
import type { BattleshipTurn } from '../../../games/catalog.ts';
import type { PastMove } from '../../../match/view.ts';
import type { BattleshipAnalysis } from '../counting/chances.ts';

export interface Volley {
  readonly ply: number;
  /** How many shots the seat had fired before it. */
  readonly earlier: number;
  readonly shots: readonly ShotView[];
  /** How many cells it named: more than its shots, if it sank the last ship with some to spare. */
  readonly size: number;
}

export interface Prospect {
  readonly cell: string;
  readonly chance: number;
}

export interface Judgement {
  readonly chance: number;
  /** The chance of `better`, or else its own. A volley's add up to those of the best volley. */
  readonly best: number;
  /** A likelier cell, which the volley did not name. */
  readonly better: string | undefined;
}

/** Chances that are equal by symmetry can differ in their last digits. */
const ROUNDING = 1e-9;

export function isAsGood(chance: number, best: number): boolean {
  return chance >= best - ROUNDING;
}

export function volleysOf(
  { rules, view: { boards } }: BattleshipTurn,
  moves: readonly PastMove[],
  seat: Seat,
): Volley[] {
  const afloat = ({ shots }: BoardView): number =>
    rules.fleet.length - shots.filter(({ result }) => result === 'sunk').length;
  const target = boards[other(seat)];
  const lastSize = rules.shots === 'per-ship-afloat' ? afloat(boards[seat]) : rules.shots;
  const own = moves.flatMap((move) => (move.seat === seat && 'shots' in move ? [move] : []));
  let fired = 0;
  return own.map(({ ply, shots }, index) => {
    const earlier = fired;
    fired += shots.length;
    const wins = index === own.length - 1 && afloat(target) === 0;
    return { ply, earlier, shots, size: wins ? lastSize : shots.length };
  });
}

/** The cells that may hold a ship, likeliest first. */
export function prospectsOf({ chance }: BattleshipAnalysis): Prospect[] {
  const size = { rows: chance.length, columns: chance[0]!.length };
  return chance
    .flatMap((line, row) =>
      line.map((chance, column) => ({ cell: formatCell(cellAt(size, row, column)!), chance })),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => (Math.abs(b.chance - a.chance) < ROUNDING ? 0 : b.chance - a.chance));
}

/**
 * Judges a volley as a set, whatever its order: its weakest shot is set beside the likeliest cell
 * that it left out, its next weakest beside the next, and so on.
 */
export function judgeVolley(before: BattleshipAnalysis, { shots, size }: Volley): Judgement[] {
  const prospects = prospectsOf(before);
  const aims = shots.map(({ cell }) => ({
    cell,
    chance: prospects.find((prospect) => prospect.cell === cell)?.chance ?? 0,
  }));
  // Shots that were never fired are not on record, and are taken to have been well aimed.
  const leftOut = prospects
    .filter(({ cell }) => !aims.some((aim) => aim.cell === cell))
    .slice(size - shots.length);
  const weakestFirst = aims.toSorted((a, b) => a.chance - b.chance || a.cell.localeCompare(b.cell));
  return aims.map((aim) => {
    const { chance } = aim;
    const rival = leftOut[weakestFirst.indexOf(aim)];
    return rival && !isAsGood(chance, rival.chance)
      ? { chance, best: rival.chance, better: rival.cell }
      : { chance, best: chance, better: undefined };
  });
}
