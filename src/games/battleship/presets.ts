import type { Preset } from '../../core/game-module.ts';
import { defaultsOf } from '../../core/settings.ts';
import { namedFleet, unnamedShip } from './fleet-setting.ts';
import { type BattleshipRules, type ShipKind, settings } from './rules.ts';

function unnamed(...sizes: number[]): ShipKind[] {
  return sizes.map(unnamedShip);
}

function preset(
  title: string,
  gist: string,
  differences: Partial<BattleshipRules>,
): Preset<BattleshipRules> {
  return { title, gist, rules: { ...defaultsOf<BattleshipRules>(settings), ...differences } };
}

export const battleshipPresets = {
  classic: preset('Classic', 'five ships, one shot a turn', {}),
  contest: preset('Contest', 'wrecks stay hidden', { onSink: 'name' }),
  tabletop: preset('Tabletop', 'a hit names the ship', { onHit: 'name', onSink: 'name' }),
  quick: preset('Quick', '7×7, a hit fires again', {
    rows: 7,
    columns: 7,
    fleet: unnamed(4, 3, 2),
    again: 'on-hit',
  }),
  salvo: preset('Salvo', 'a shot for each ship afloat', { shots: 'per-ship-afloat' }),
  russian: preset('Russian', 'ten ships, a hit fires again', {
    fleet: unnamed(4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    touching: 'never',
    again: 'on-hit',
  }),
  german: preset('German', 'ten ships, none touching', {
    fleet: unnamed(5, 4, 4, 3, 3, 3, 2, 2, 2, 2),
    touching: 'never',
  }),
  parallax: preset('Parallax', 'open boards, one hit sinks', {
    rows: 6,
    columns: 6,
    fleet: unnamed(4, 3, 3, 2),
    directions: ['horizontal', 'vertical', 'diagonal'],
    sinks: 'first-hit',
    repeats: 'waste-turn',
    openBoards: true,
  }),
  solo: preset('Solo', 'hunt five ships alone', { fleet: namedFleet(6, 5, 4, 3, 2), solo: true }),
  trio: preset('Trio', 'hunt three ships alone', {
    fleet: unnamed(3, 3, 3),
    directions: ['vertical'],
    solo: true,
  }),
};
