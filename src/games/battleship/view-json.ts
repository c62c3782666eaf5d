// A bot is sent the whole view at every move, and all but the last shot of it has been written before.
import { bySeat, type Viewer } from '../../core/seat.ts';
import type { Board, Shot } from './board.ts';
import type { BattleshipState } from './play.ts';
import type { BattleshipRules } from './rules.ts';
import { sightOf, viewShip, viewShot } from './view.ts';

interface WrittenBoard {
  readonly ships: string;
  /** Without its brackets. */
  shots: string;
  lastShot: Shot | undefined;
}

/** By the board's ships, which stay the same from shot to shot. */
let written = new WeakMap<Board['ships'], WrittenBoard>();
let boardsWritten = 0;

/** Idle matches would keep their text for good, so after this many boards all is written afresh. */
const MOST_BOARDS = 4000;

export function viewJson(state: BattleshipState, viewer: Viewer | 'everything'): string {
  const { phase, volley, seesFleet } = sightOf(state, viewer);
  const [first, second] = bySeat((seat) => {
    const { ships, shots } = writeBoard(state.boards[seat], state.rules);
    return `{"ships":${seesFleet[seat] ? ships : null},"shots":[${shots}]}`;
  });
  return `{"phase":"${phase}","volley":${volley},"boards":[${first},${second}]}`;
}

function writeBoard({ ships, lastShot }: Board, rules: BattleshipRules): WrittenBoard {
  let board = written.get(ships);
  if (!board) {
    board = { ships: JSON.stringify(ships.map(viewShip)), shots: '', lastShot: undefined };
    if (++boardsWritten % MOST_BOARDS === 0) written = new WeakMap();
    written.set(ships, board);
  }
  const texts: string[] = [];
  let shot = lastShot;
  for (; shot && shot !== board.lastShot; shot = shot.previous) {
    texts.push(JSON.stringify(viewShot(shot, rules)));
  }
  // After a rewind, what was written last is not in the chain, and all is written again.
  if (shot) texts.push(board.shots);
  board.shots = texts.reverse().join();
  board.lastShot = lastShot;
  return board;
}
