import { defaultsOf } from '../../core/settings.ts';
import { namedFleet, unnamedShip } from './fleet-setting.ts';
import { type BattleshipRules, type ShipKind, settings } from './rules.ts';

function unnamed(...sizes: number[]): ShipKind[] {
  return sizes.map(unnamedShip);
}

function preset(differences: Partial<BattleshipRules>): BattleshipRules {
  return { ...defaultsOf<BattleshipRules>(settings), ...differences };
}

export const battleshipPresets = {
  classic: preset({}),
  contest: preset({ onSink: 'name' }),
  tabletop: preset({ onHit: 'name', onSink: 'name' }),
  quick: preset({
    rows: 7,
    columns: 7,
    fleet: unnamed(4, 3, 2),
    again: 'on-hit',
  }),
  salvo: preset({ shots: 'per-ship-afloat' }),
  russian: preset({
    fleet: unnamed(4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    touching: 'never',
    again: 'on-hit',
  }),
  german: preset({
    fleet: unnamed(5, 4, 4, 3, 3, 3, 2, 2, 2, 2),
    touching: 'never',
  }),
  parallax: preset({
    rows: 6,
    columns: 6,
    fleet: unnamed(4, 3, 3, 2),
    directions: ['horizontal', 'vertical', 'diagonal'],
    sinks: 'first-hit',
    repeats: 'waste-turn',
    openBoards: true,
  }),
  solo: preset({ fleet: namedFleet(6, 5, 4, 3, 2), solo: true }),
  trio: preset({
    fleet: unnamed(3, 3, 3),
    directions: ['vertical'],
    solo: true,
  }),
};
