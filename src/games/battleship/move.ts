import { all, ok, type Result, refuse } from '../../core/result.ts';
import { isRecord } from '../../core/settings.ts';
import { formatCell, parseCell } from './cell.ts';
import { type Ends, parseEnds } from './fleet.ts';
import type { BattleshipRules } from './rules.ts';
import { endsOf } from './ship.ts';

export type BattleshipMove =
  { readonly place: readonly Ends[] | 'random' } | { readonly fire: readonly string[] };

export function parseMove(input: unknown, rules: BattleshipRules): Result<BattleshipMove> {
  const { place, fire } = isRecord(input) && Object.keys(input).length === 1 ? input : NO_MOVE;
  if (place === 'random') return ok({ place });
  if (Array.isArray(place) && place.every(isEnds)) {
    const ships = all(place.map((ends) => parseEnds(ends, rules)));
    return ships.ok ? ok({ place: ships.value.map(endsOf) }) : ships;
  }
  const targets = typeof fire === 'string' ? [fire] : fire;
  if (isTextList(targets)) {
    const cells = all(targets.map((target) => parseCell(target, rules)));
    return cells.ok ? ok({ fire: cells.value.map(formatCell) }) : cells;
  }
  return refuse(
    'not-a-move',
    'A Battleship move is {"place": [["A1", "A5"], …]}, {"place": "random"} or {"fire": ["B7"]}.',
  );
}

const NO_MOVE: Record<string, unknown> = {};

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isEnds(value: unknown): value is Ends {
  return isTextList(value) && value.length === 2;
}
