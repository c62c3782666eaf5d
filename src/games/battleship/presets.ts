import { type BattleshipRules, type ShipKind, unnamedShip } from './rules.ts';

const CLASS_NAMES = ['Carrier', 'Battleship', 'Cruiser', 'Submarine', 'Destroyer'];

function named(...sizes: number[]): ShipKind[] {
  return sizes.map((size, index) => ({ name: CLASS_NAMES[index]!, size }));
}

function unnamed(...sizes: number[]): ShipKind[] {
  return sizes.map(unnamedShip);
}

export interface BattleshipPreset {
  readonly game: 'battleship';
  readonly rules: BattleshipRules;
}

function preset(differences: Partial<BattleshipRules>): BattleshipPreset {
  return {
    game: 'battleship',
    rules: {
      rows: 10,
      columns: 10,
      fleet: named(5, 4, 3, 3, 2),
      directions: ['horizontal', 'vertical'],
      touching: 'allowed',
      sinks: 'all-cells',
      shots: 1,
      again: 'never',
      repeats: 'refused',
      onHit: 'nothing',
      onSink: 'cells',
      openBoards: false,
      solo: false,
      ...differences,
    },
  };
}

export const battleshipPresets = {
  classic: preset({}),
  contest: preset({ onSink: 'name' }),
  tabletop: preset({ onHit: 'name', onSink: 'name' }),
  quick: preset({ rows: 7, columns: 7, fleet: unnamed(4, 3, 2), again: 'on-hit' }),
  salvo: preset({ shots: 'per-ship-afloat' }),
  russian: preset({
    fleet: unnamed(4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    touching: 'never',
    again: 'on-hit',
  }),
  german: preset({ fleet: unnamed(5, 4, 4, 3, 3, 3, 2, 2, 2, 2), touching: 'never' }),
  parallax: preset({
    rows: 6,
    columns: 6,
    fleet: unnamed(4, 3, 3, 2),
    directions: ['horizontal', 'vertical', 'diagonal'],
    sinks: 'first-hit',
    repeats: 'waste-turn',
    openBoards: true,
  }),
  solo: preset({ fleet: named(6, 5, 4, 3, 2), solo: true }),
  trio: preset({ fleet: unnamed(3, 3, 3), directions: ['vertical'], solo: true }),
};
