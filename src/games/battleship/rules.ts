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

const VOLLEYS = Array.from({ length: MAX_SHOTS }, (_, at) => [at + 1, `${at + 1}`] as const);

export const settings = {
  rows: wholeNumber('Rows', { least: 2, most: MAX_SIDE, default: 10 }),
  columns: wholeNumber('Columns', { least: 2, most: MAX_SIDE, default: 10 }),
  fleet: fleetSetting,
  directions: several('Ships may lie', { values: DIRECTIONS, default: ['horizontal', 'vertical'] }),
  touching: choice('Ships may touch', {
    options: { allowed: 'Anywhere', corners: 'Only at corners', never: 'Never' },
    default: 'allowed',
  }),
  sinks: choice('A ship sinks', {
    options: { 'all-cells': 'When all its cells are hit', 'first-hit': 'At the first hit' },
    default: 'all-cells',
  }),
  shots: setting<number | 'per-ship-afloat'>({
    label: 'Shots a turn',
    default: 1,
    schema: anyOf({ type: 'integer', minimum: 1, maximum: MAX_SHOTS }, enumOf('per-ship-afloat')),
    field: {
      kind: 'choice',
      options: [...VOLLEYS, ['per-ship-afloat', 'One for each ship afloat']],
    },
    read: (value, name) =>
      value === 'per-ship-afloat' || isWhole(value, 1, MAX_SHOTS)
        ? ok(value)
        : badSetting(name, `a whole number from 1 to ${MAX_SHOTS}, or "per-ship-afloat"`, value),
  }),
  again: choice('Fire again', {
    options: { never: 'Never', 'on-hit': 'After a hit' },
    default: 'never',
  }),
  repeats: choice('A repeated shot', {
    options: { refused: 'Is refused', 'waste-turn': 'Wastes the turn' },
    default: 'refused',
  }),
  onHit: choice('A hit tells', {
    options: { nothing: 'Nothing more', name: 'The ship’s name' },
    default: 'nothing',
  }),
  onSink: choice('A sinking tells', {
    options: { name: 'Only the name', cells: 'The name and the place' },
    default: 'cells',
  }),
  openBoards: flag('Open boards: both fleets are in sight'),
  solo: flag('Solo: only one side shoots'),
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
    { layouts },
  );
}
