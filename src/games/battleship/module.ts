import type { GameModule } from '../../core/game-module.ts';
import { estimates } from './estimates.ts';
import { hasTypedName, unnamedShip } from './fleet-setting.ts';
import { battleship } from './game.ts';
import { type BattleshipMove, isMove } from './move.ts';
import type { BattleshipState } from './play.ts';
import { battleshipPresets } from './presets.ts';
import { type BattleshipRules, settings } from './rules.ts';
import { schemas } from './schemas.ts';
import type { BattleshipTold, BattleshipView } from './view.ts';
import { wording } from './wording.ts';

export interface BattleshipTypes {
  rules: BattleshipRules;
  state: BattleshipState;
  move: BattleshipMove;
  view: BattleshipView;
  told: BattleshipTold;
  reason: 'fleet-sunk';
  preset: keyof typeof battleshipPresets;
}

export const battleshipModule: GameModule<BattleshipTypes> = {
  ...battleship,
  settings,
  presets: battleshipPresets,
  reasons: ['fleet-sunk'],
  isMove,
  schemas,
  wording,
  estimates,
  isSolo: ({ solo }) => solo,
  hasSecrets: ({ openBoards }) => !openBoards,
  isPlacing: ({ phase }) => phase === 'placing',
  typedNames: {
    in: ({ fleet }) => fleet.filter(hasTypedName).map(({ name }) => name),
    // Ships of different lengths cannot share a name, so a blanked one goes by its length.
    without: (names, rules) => ({
      ...rules,
      fleet: rules.fleet.map((ship) => (names.includes(ship.name) ? unnamedShip(ship.size) : ship)),
    }),
  },
};
