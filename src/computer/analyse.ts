import type { BattleshipTurn, KaylesTurn, Turn } from '../games/catalog.ts';
import type { BattleshipAnalysis } from './battleship/counting/chances.ts';
import { type Analysis, computerFor } from './catalog.ts';
import type { KaylesAnalysis } from './kayles/theory.ts';

export type { Analysis, BattleshipAnalysis, KaylesAnalysis };

/** In Battleship, the chances in the other seat's waters. In Kayles, the mover's winning moves. */
export function analyse(turn: BattleshipTurn): BattleshipAnalysis;
export function analyse(turn: KaylesTurn): KaylesAnalysis;
export function analyse(turn: Turn): Analysis;
export function analyse(turn: Turn): Analysis {
  return computerFor(turn).analyse(turn);
}
