import type { Game } from '../../core/game.ts';
import { type BattleshipMove, parseMove } from './move.ts';
import {
  type BattleshipState,
  drawFleet,
  isPlacing,
  play,
  seatsToPlace,
  start,
  status,
} from './play.ts';
import { type BattleshipRules, parseRules } from './rules.ts';
import {
  type BattleshipTold,
  type BattleshipView,
  retell,
  tellVolley,
  view,
  withVolley,
} from './view.ts';
import { viewJson } from './view-json.ts';

export const battleship: Game<
  BattleshipRules,
  BattleshipState,
  BattleshipMove,
  BattleshipView,
  BattleshipTold,
  'fleet-sunk'
> = {
  parseRules,
  parseMove,
  start,
  play,
  status,
  view,
  viewJson,
  retell,
  placing: {
    isUnderWay: isPlacing,
    includes: (move) => 'place' in move,
    isLeftToChance: (state, seat, move) =>
      'place' in move && move.place === 'random' && seatsToPlace(state).includes(seat),
    draw: (state, seat, random) => ({ place: drawFleet(state, seat, random) }),
  },
  changes: { tell: tellVolley, apply: withVolley },
};
