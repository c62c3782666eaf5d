import { all, ok, type Result, refuse } from '../../core/result.ts';
import {
  badSetting,
  isRecord,
  isWhole,
  oneOf,
  readSettings,
  type Settings,
  wholeNumber,
} from '../../core/settings.ts';
import { isName, MAX_NAME_LENGTH, quote } from '../../core/words.ts';
import type { Sinks } from './board.ts';
import { MAX_SIDE } from './cell.ts';
import { findLayouts } from './layouts.ts';
import { DIRECTIONS, type Direction, type Touching } from './ship.ts';

export const MAX_SHIPS = 30;
export const MAX_SHOTS = 10;

export interface ShipKind {
  readonly name: string;
  readonly size: number;
}

export interface BattleshipRules {
  readonly rows: number;
  readonly columns: number;
  readonly fleet: readonly ShipKind[];
  readonly directions: readonly Direction[];
  readonly touching: Touching;
  readonly sinks: Sinks;
  readonly shots: number | 'per-ship-afloat';
  readonly again: 'never' | 'on-hit';
  readonly repeats: 'refused' | 'waste-turn';
  readonly onHit: 'nothing' | 'name';
  readonly onSink: 'name' | 'cells';
  readonly openBoards: boolean;
  readonly solo: boolean;
}

export function unnamedShip(size: number): ShipKind {
  return { name: `${size}-ship`, size };
}

const SHIP: Settings<ShipKind> = {
  size: wholeNumber(1, MAX_SIDE),
  name: (value, name) =>
    typeof value === 'string' && isName(value)
      ? ok(value)
      : badSetting(name, `text of 1 to ${MAX_NAME_LENGTH} characters`, value),
};

const SETTINGS: Settings<BattleshipRules> = {
  rows: wholeNumber(2, MAX_SIDE),
  columns: wholeNumber(2, MAX_SIDE),
  fleet: readFleet,
  directions: readDirections,
  touching: oneOf('allowed', 'corners', 'never'),
  sinks: oneOf('all-cells', 'first-hit'),
  shots: (value, name) =>
    value === 'per-ship-afloat' || isWhole(value, 1, MAX_SHOTS)
      ? ok(value)
      : badSetting(name, `a whole number from 1 to ${MAX_SHOTS}, or "per-ship-afloat"`, value),
  again: oneOf('never', 'on-hit'),
  repeats: oneOf('refused', 'waste-turn'),
  onHit: oneOf('nothing', 'name'),
  onSink: oneOf('name', 'cells'),
  openBoards: oneOf(true, false),
  solo: oneOf(true, false),
};

export function parseRules(input: unknown): Result<BattleshipRules> {
  const read = readSettings(input, SETTINGS);
  if (!read.ok) return read;
  const rules = read.value;
  const conflict = findConflict(rules);
  if (conflict) return refuse('conflicting-settings', conflict);

  const needed = rules.openBoards ? 2 : 1;
  const found = findLayouts(rules, needed).length;
  if (found === needed) return read;
  const board = `a ${rules.rows}×${rules.columns} board`;
  return refuse(
    'fleet-does-not-fit',
    found === 0
      ? `The fleet does not fit on ${board} under these rules: no layout was found. Use a larger board, or fewer or shorter ships.`
      : `The fleet has only one layout on ${board}, and openBoards needs two that differ.`,
  );
}

function findConflict(rules: BattleshipRules): string | undefined {
  if (rules.sinks === 'first-hit' && rules.onSink !== 'cells') {
    return 'sinks "first-hit" needs onSink "cells", because every cell of a wreck counts as shot.';
  }
  if (rules.again === 'on-hit' && rules.shots !== 1) {
    return 'again "on-hit" needs shots to be 1: it cannot be combined with volleys.';
  }
  if (rules.solo && rules.shots === 'per-ship-afloat') {
    return 'solo cannot have shots "per-ship-afloat", because the shooter has no ships.';
  }
  if (rules.solo && rules.openBoards) {
    return 'solo cannot have openBoards, because the shooter would see the fleet.';
  }
  return undefined;
}

function readFleet(value: unknown, name: string): Result<ShipKind[]> {
  if (!Array.isArray(value)) return badSetting(name, 'a list of ships like { name, size }', value);
  if (!isWhole(value.length, 1, MAX_SHIPS)) {
    return badSetting(name, `a list of 1 to ${MAX_SHIPS} ships`, value.length);
  }
  const fleet = all(value.map((ship, index) => readShip(ship, `${name}[${index}].`)));
  if (!fleet.ok) return fleet;
  const namesake = fleet.value.find((ship) =>
    fleet.value.some((sister) => sister.name === ship.name && sister.size !== ship.size),
  );
  if (!namesake) return fleet;
  return refuse(
    'invalid-setting',
    `The fleet has ships of different sizes named ${quote(namesake.name)}. Only ships of one size may share a name.`,
  );
}

function readShip(value: unknown, prefix: string): Result<ShipKind> {
  const sized = isRecord(value) && typeof value.size === 'number' ? unnamedShip(value.size) : {};
  const ship = readSettings(isRecord(value) ? { ...sized, ...value } : value, SHIP, prefix);
  return ship.ok ? ok({ name: ship.value.name, size: ship.value.size }) : ship;
}

function readDirections(value: unknown, name: string): Result<Direction[]> {
  if (!Array.isArray(value) || value.length === 0) {
    return badSetting(name, `a list of one or more of ${DIRECTIONS.join(', ')}`, value);
  }
  const given = all(value.map((direction) => oneOf(...DIRECTIONS)(direction, `Each of ${name}`)));
  return given.ok ? ok(DIRECTIONS.filter((direction) => given.value.includes(direction))) : given;
}
