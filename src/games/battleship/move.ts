import { all, ok, type Result, refuse } from '../../core/result.ts';
import { isRecord } from '../../core/settings.ts';
import { either } from '../../core/words.ts';
import { type Cell, formatCell, parseCell } from './cell.ts';
import { type Ends, parseEnds } from './fleet.ts';
import type { BattleshipRules } from './rules.ts';
import { schemas } from './schemas.ts';
import { endsOf } from './ship.ts';

export type BattleshipMove =
  { readonly place: readonly Ends[] | 'random' } | { readonly fire: readonly string[] };

export function isMove(input: unknown): input is BattleshipMove | { readonly fire: string } {
  if (!isRecord(input) || Object.keys(input).length !== 1) return false;
  const { place, fire } = input;
  if (fire !== undefined) return typeof fire === 'string' || isTextList(fire);
  return place === 'random' || (Array.isArray(place) && place.every(isEnds));
}

export function parseMove(input: unknown, rules: BattleshipRules): Result<BattleshipMove> {
  if (!isMove(input)) {
    const forms = either(schemas.moves.map(({ example }) => example));
    return refuse('not-a-move', `A Battleship move is ${forms}.`);
  }
  if ('fire' in input) {
    const targets = typeof input.fire === 'string' ? [input.fire] : input.fire;
    const cells = all(targets.map((target) => parseCell(target, rules)));
    return cells.ok ? ok(volleyAt(cells.value)) : cells;
  }
  if (input.place === 'random') return ok({ place: 'random' });
  const ships = all(input.place.map((ends) => parseEnds(ends, rules)));
  return ships.ok ? ok({ place: ships.value.map(endsOf) }) : ships;
}

/** Most moves are one shot, and a server holds very many, so all logs share one for each cell. */
const singleShots = new Map<Cell, BattleshipMove>();

function volleyAt(cells: readonly Cell[]): BattleshipMove {
  if (cells.length !== 1) return { fire: cells.map(formatCell) };
  const cell = cells[0]!;
  if (!singleShots.has(cell)) {
    singleShots.set(cell, Object.freeze({ fire: Object.freeze([formatCell(cell)]) }));
  }
  return singleShots.get(cell)!;
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isEnds(value: unknown): value is Ends {
  return isTextList(value) && value.length === 2;
}
