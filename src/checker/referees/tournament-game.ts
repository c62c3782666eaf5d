// One game of a Kayles tournament, on whichever routes the solution has.
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { demand, type Sitting } from '../exercise.ts';
import { pinCountIn, rowsIn } from '../reading/pins.ts';
import { pairIn, spellingIn, starterIn } from '../reading/players.ts';
import { accepts, demandExactly, demandStatus, refuses } from '../reading/status.ts';
import { type Pins, singly } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';

export interface Game {
  readonly pins: number;
  /** The last clears the row. Others may be illegal. */
  readonly moves: readonly Pins[];
}

/** As in the single game, which the exercise starts from. */
const USUAL_PINS = 10;
const MAX_PINS = 100;

export class TournamentGame {
  readonly #sitting: Sitting<HttpRequest, HttpAnswer>;
  readonly #game: Game;
  readonly start: HttpAnswer;
  readonly pair: readonly string[] | undefined;
  starter: string | undefined;
  /** The answer to the latest move. */
  ending: HttpAnswer;
  /** Whether the last move was answered otherwise than the request before it. */
  endsVisibly = false;
  showsRows = false;
  #row: Row;
  #turns = 0;

  /** `proposed` are the two who play if the route leaves that to its caller. */
  static async start(
    sitting: Sitting<HttpRequest, HttpAnswer>,
    game: Game,
    proposed: readonly string[],
  ): Promise<TournamentGame> {
    const { routes, show } = sitting;
    const [player1, player2] = proposed;
    show(() => ({ row: rowOf(game.pins) }));
    const start = await routes.send(
      sitting,
      'game',
      { pins: game.pins, player1, player2 },
      accepts,
    );
    const pins = routes.takes('game', 'pins') ? game.pins : (pinCountIn(start.text) ?? USUAL_PINS);
    const pair = pairIn(routes.takes('game', 'player1') ? proposed.join(' vs ') : start.text);
    return new TournamentGame(sitting, onRowOf(Math.min(pins, MAX_PINS), game), start, pair);
  }

  private constructor(
    sitting: Sitting<HttpRequest, HttpAnswer>,
    game: Game,
    start: HttpAnswer,
    pair: readonly string[] | undefined,
  ) {
    this.#sitting = sitting;
    this.#game = game;
    this.#row = rowOf(game.pins);
    this.start = start;
    this.ending = start;
    this.pair = pair;
    this.starter = pair?.find((name) => name === starterIn(start.text));
  }

  /** Who made the latest move, if it is known who started. */
  get lastMover(): string | undefined {
    return this.starter && this.#playerAt(this.#turns - 1);
  }

  async play(): Promise<void> {
    for (const move of this.#game.moves) {
      const knocked = knock(this.#row, move);
      const answer = await this.#send(move, knocked.ok);
      this.endsVisibly = answer.text !== this.ending.text;
      this.ending = answer;
      if (knocked.ok) this.#demandRow(answer, knocked.value);
      else if (this.#sitting.check === 'errors') demandExactly(answer, 400, 'InvalidMoveException');
    }
  }

  #playerAt(turn: number): string | undefined {
    const first = this.starter ?? this.pair?.[0];
    return turn % 2 === 0 ? first : this.pair?.find((name) => name !== first);
  }

  async #send(pins: Pins, isLegal: boolean): Promise<HttpAnswer> {
    const { routes, show } = this.#sitting;
    const [row, name] = [this.#row, this.#playerAt(this.#turns)];
    // A route with a place for each of two pins cannot name three.
    if (pins.length > 2 && routes.takes('move', 'pin1')) return this.ending;
    const player = name && spellingIn(this.start.text, name);
    show(() => ({ row, move: pins, player: this.starter && name }));
    const values = { pins, pin1: pins[0], pin2: pins[1], player };
    const answer = await routes.send(this.#sitting, 'move', values, accepts);
    if (this.starter || !this.pair || !isLegal || !routes.takes('move', 'player')) return answer;
    // Nothing has said who starts, so it is the one whose move is taken.
    this.starter = this.pair[refuses(answer) ? 1 : 0];
    return refuses(answer) ? this.#send(pins, isLegal) : answer;
  }

  /** An answer need not show the row, but one that it shows must be right. */
  #demandRow(answer: HttpAnswer, row: Row): void {
    demandStatus(this.#sitting, answer, '2xx');
    const rows = rowsIn(answer.text);
    const expected = isCleared(row) ? 'a cleared row' : `the row ${row}`;
    demand(rows.length === 0 || rows.includes(row), expected);
    this.showsRows ||= rows.length > 0;
    this.#row = row;
    this.#turns++;
  }
}

/** The game on a row that cannot be chosen. Spare pins fall first, in an even number of moves if they can. */
function onRowOf(pins: number, game: Game): Game {
  const spare = pins - game.pins;
  if (spare < 0) return { pins, moves: singly(pins) };
  const pairs = spare < 3 ? 0 : 2 - (spare % 2);
  const inPairs = Array.from({ length: pairs }, (_, n) => [
    game.pins + 2 * n,
    game.pins + 2 * n + 1,
  ]);
  return { pins, moves: [...inPairs, ...singly(pins, game.pins + 2 * pairs), ...game.moves] };
}
