import { other, type Seat } from '../../core/seat.ts';
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { demand, type Referee, type Sitting } from '../exercise.ts';
import { rowsIn, rowsInOtherSymbols } from '../reading/pins.ts';
import { namesIn, winnersIn } from '../reading/players.ts';
import { demandExactly, demandOpening, demandStatus, refuses } from '../reading/status.ts';
import type { Pins } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';

export interface Move {
  readonly pins: Pins;
  readonly outOfTurn?: boolean;
}
export type Step = { readonly start: true } | Move;

export const PINS = 10;
const PLAYERS = ['player1', 'player2'];
const INTRO = `Game started!\nThe player who knocks down the last pin wins.\nPlayers: player1, player2\nPins: ${PINS}`;

const AFTER_A_REFUSAL = ['keeps-turn', 'fells-nothing'];

/** A move that was made would show the row, so an answer without one is a refusal. */
function isRefusal(answer: HttpAnswer): boolean {
  return refuses(answer) || !(rowsIn(answer.text)[0] ?? rowsInOtherSymbols(answer.text, PINS)[0]);
}

export function referee(sitting: Sitting<HttpRequest, HttpAnswer>): Referee<Step> {
  const { ask, check, show, slip } = sitting;
  let row: Row | undefined;
  let turn: Seat = 0;

  async function start(): Promise<void> {
    show(() => ({ row: rowOf(PINS) }));
    const answer = await ask({ method: 'POST', path: '/game' });
    demandOpening(sitting, answer, '2xx');
    if (check === 'wording') demandExactly(answer, 201, INTRO);
    row = rowOf(PINS);
    turn = 0;
  }

  async function move({ pins, outOfTurn }: Move, before: Row): Promise<void> {
    const player = PLAYERS[outOfTurn ? other(turn) : turn]!;
    show(() => ({ row: before, move: pins, player }));
    const answer = await ask({ method: 'POST', path: `/move/${player}/${pins}` });
    const knocked = knock(before, pins);
    if (outOfTurn || !knocked.ok) {
      // To take such a move is another check's fault, and leaves these nothing to judge.
      if (AFTER_A_REFUSAL.includes(check) && !isRefusal(answer)) row = undefined;
      else demandRefusal(answer, outOfTurn);
      return;
    }
    row = knocked.value;
    turn = other(turn);
    demandStatus(sitting, answer, '2xx');
    if (isCleared(row)) demandWinner(answer, player);
    else if (check !== 'keeps-turn') demandRow(answer, row);
    else demand(!refuses(answer), 'the move to be taken');
    if (check === 'wording')
      demandExactly(answer, 200, isCleared(row) ? `${player} is the winner!` : row);
  }

  function demandRefusal(answer: HttpAnswer, outOfTurn: boolean | undefined): void {
    const error = outOfTurn ? 'InvalidTurnException' : 'InvalidMoveException';
    if (check === 'errors') demandExactly(answer, 400, error);
    demandStatus(sitting, answer, '4xx', isRefusal(answer));
  }

  function demandRow({ text }: HttpAnswer, now: Row): void {
    const rows = rowsIn(text);
    if (rows.includes(now)) return;
    const expected = `the row ${now}`;
    const hasOwnRow = rows.some(({ length }) => length === PINS);
    demand(!hasOwnRow && rowsInOtherSymbols(text, PINS).includes(now), expected);
    slip({ kind: 'other symbols', expected });
  }

  function demandWinner({ text }: HttpAnswer, player: string): void {
    const winners = winnersIn(text, PLAYERS);
    if ((winners.length > 0 ? winners : namesIn(text)).includes(player)) return;
    slip({ kind: 'the winner', expected: `${player} as the winner` });
  }

  return {
    async play(step) {
      if ('start' in step) await start();
      else if (row) await move(step, row);
    },
  };
}
