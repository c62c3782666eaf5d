import type { Estimates } from '../../core/game-module.ts';
import type { BattleshipRules } from './rules.ts';

const SHARE_OF_WATER_SHOT = 0.4;

export const estimates: Estimates<BattleshipRules> = {
  moves(rules) {
    const shipCells = rules.fleet.reduce((cells, { size }) => cells + size, 0);
    const hits = rules.sinks === 'first-hit' ? rules.fleet.length : shipCells;
    const water = rules.rows * rules.columns - shipCells;
    const shots = hits + (rules.openBoards ? 0 : water * SHARE_OF_WATER_SHOT);
    // A volley takes about as long as half as many single shots.
    return rules.shots === 1 ? 2 * shots : shots;
  },
  secondsToPlace: 45,
  // With both fleets in sight, neither player need ever miss, and the starter is a shot ahead.
  starterWins: ({ openBoards }) => openBoards,
};
