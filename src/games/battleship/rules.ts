import { anyOf, enumOf } from '../../core/json-schema.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import {
  badSetting,
  choice,
  flag,
  isWhole,
  type RulesOf,
  readSettings,
  setting,
  several,
  wholeNumber,
} from '../../core/settings.ts';
import { MAX_SIDE } from './cell.ts';
import { fleetSetting } from './fleet-setting.ts';
import { findLayouts } from './layouts.ts';
import { DIRECTIONS } from './ship.ts';

export { MAX_SHIPS, type ShipKind, unnamedShip } from './fleet-setting.ts';

export const MAX_SHOTS = 10;

const VOLLEYS = Array.from({ length: MAX_SHOTS }, (_, at) => at + 1);

export const settings = {
  rows: wholeNumber({ least: 2, most: MAX_SIDE, default: 10 }),
  columns: wholeNumber({ least: 2, most: MAX_SIDE, default: 10 }),
  fleet: fleetSetting,
  directions: several({ options: DIRECTIONS, default: ['horizontal', 'vertical'] }),
  touching: choice({ options: ['allowed', 'corners', 'never'], default: 'allowed' }),
  sinks: choice({ options: ['all-cells', 'first-hit'], default: 'all-cells' }),
  shots: setting<number | 'per-ship-afloat'>({
    default: 1,
    schema: anyOf({ type: 'integer', minimum: 1, maximum: MAX_SHOTS }, enumOf('per-ship-afloat')),
    field: { kind: 'choice', options: [...VOLLEYS, 'per-ship-afloat'] },
    read: (value, name) =>
      value === 'per-ship-afloat' || isWhole(value, 1, MAX_SHOTS)
        ? ok(value)
        : badSetting(name, `a whole number from 1 to ${MAX_SHOTS}, or "per-ship-afloat"`, value),
  }),
  again: choice({ options: ['never', 'on-hit'], default: 'never' }),
  repeats: choice({ options: ['refused', 'waste-turn'], default: 'refused' }),
  onHit: choice({ options: ['nothing', 'name'], default: 'nothing' }),
  onSink: choice({ options: ['name', 'cells'], default: 'cells' }),
  openBoards: flag(),
  solo: flag(),
};

export interface BattleshipRules extends RulesOf<typeof settings> {}

export function parseRules(input: unknown): Result<BattleshipRules> {
  const read = readSettings<BattleshipRules>(input, settings);
  return read.ok ? (refuseConflict(read.value) ?? refuseMisfit(read.value) ?? read) : read;
}

function refuseConflict(rules: BattleshipRules): Refusal | undefined {
  const { sinks, onSink, again, shots, solo, openBoards } = rules;
  if (sinks === 'first-hit' && onSink !== 'cells') {
    return conflicting(
      { sinks, onSink },
      'sinks "first-hit" needs onSink "cells", because every cell of a wreck counts as shot.',
    );
  }
  if (again === 'on-hit' && shots !== 1) {
    return conflicting(
      { again, shots },
      'again "on-hit" needs shots to be 1: it cannot be combined with volleys.',
    );
  }
  if (solo && shots === 'per-ship-afloat') {
    return conflicting(
      { solo, shots },
      'solo cannot have shots "per-ship-afloat", because the shooter has no ships.',
    );
  }
  if (solo && openBoards) {
    return conflicting(
      { solo, openBoards },
      'solo cannot have openBoards, because the shooter would see the fleet.',
    );
  }
  return undefined;
}

function conflicting(conflict: Partial<BattleshipRules>, detail: string): Refusal {
  return refuse('conflicting-settings', detail, { conflict });
}

function refuseMisfit(rules: BattleshipRules): Refusal | undefined {
  const needed = rules.openBoards ? 2 : 1;
  const layouts = findLayouts(rules, needed).length;
  if (layouts === needed) return undefined;
  const board = `a ${rules.rows}×${rules.columns} board`;
  return refuse(
    'fleet-does-not-fit',
    layouts === 0
      ? `The fleet does not fit on ${board} under these rules: no layout was found. Use a larger board, or fewer or shorter ships.`
      : `The fleet has only one layout on ${board}, and open boards need two that differ.`,
    { layouts, rows: rules.rows, columns: rules.columns },
  );
}
