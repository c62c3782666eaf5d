import { other } from '../core/seat.ts';
import type { BattleshipTurn, KaylesTurn, Turn } from '../games/catalog.ts';
import { analyseBoard, type BattleshipAnalysis } from './battleship/chances.ts';
import { analyseRow, type KaylesAnalysis } from './kayles/theory.ts';
import { checkTurn } from './turn.ts';

export type { BattleshipAnalysis, KaylesAnalysis };

/** In Battleship, the chances in the other seat's waters. In Kayles, the mover's winning moves. */
export function analyse(turn: BattleshipTurn): BattleshipAnalysis;
export function analyse(turn: KaylesTurn): KaylesAnalysis;
export function analyse(turn: Turn): BattleshipAnalysis | KaylesAnalysis;
export function analyse(turn: Turn): BattleshipAnalysis | KaylesAnalysis {
  checkTurn(turn);
  if (turn.game === 'kayles') return analyseRow(turn.view.row, turn.rules.lastPin);
  if (turn.you !== 0 && turn.you !== 1) {
    throw new Error('Set `you` to 0 or 1: the analysis is of the waters at which that seat fires.');
  }
  return analyseBoard(turn.rules, turn.view.boards[other(turn.you)]);
}
