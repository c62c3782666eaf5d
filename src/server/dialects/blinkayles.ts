// Kayles in plain text: a knockout tournament, or a single game while no tournament is running.

import { ok, type Result, refuse } from '../../core/result.ts';
import { other, type Pair, type Seat } from '../../core/seat.ts';
import { isWhole } from '../../core/settings.ts';
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { MAX_PINS } from '../../games/kayles/rules.ts';
import { pairRound } from '../../tournament/knockout-round.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../tournament/limits.ts';
import type { RoomGame } from '../../wire/room.ts';
import type { Dialect, Outcome, Request } from './dialect.ts';

interface Tournament {
  readonly entrants: number;
  /** The winner of each game so far: 0 for the player named first, 1 for the other. */
  readonly winners: readonly Seat[];
}

interface Game {
  /** `!` stands and `x` is down. */
  readonly row: Row;
  readonly turn: Seat;
}

/** Each part is null unless it is running. A game without a tournament is the single game. */
export interface BlinkaylesDocument {
  readonly tournament: Tournament | null;
  readonly game: Game | null;
}

type Done = Outcome<BlinkaylesDocument>;

const IDLE: BlinkaylesDocument = { tournament: null, game: null };
const TOURNAMENT_PINS = 4;
const SINGLE_PINS = 10;
const SINGLE_PLAYERS: Pair<string> = ['player1', 'player2'];
const NO_GAME = 'No active game. POST /game to start a new game.';
const START_ONE = 'No game is being played. Start one with /game.';
const INTRO = 'Game started!\nThe player who knocks down the last pin wins.\n';

export const blinkayles: Dialect<BlinkaylesDocument> = {
  name: 'blinkayles',
  blank: IDLE,
  readsJson: false,
  wordError: (message) => message,
  show,
  routes: [
    { methods: ['POST'], path: '/init', handle: () => say(200, 'Initted', open(MIN_ENTRANTS)) },
    { methods: ['GET', 'POST'], path: '/tournament/*', handle: startTournament },
    { methods: ['GET', 'POST'], path: '/game/*', handle: startGame },
    { methods: ['GET', 'POST'], path: '/move/*', handle: move },
  ],
};

function open(entrants: number): BlinkaylesDocument {
  return { tournament: { entrants, winners: [] }, game: null };
}

function startTournament({ rest }: Request): Done {
  const entrants = rest === '' ? MIN_ENTRANTS : readNumber(rest);
  return isWhole(entrants, MIN_ENTRANTS, MAX_ENTRANTS)
    ? say(200, 'Tournament started!', open(entrants))
    : decline(
        'InvalidPlayerCountException',
        `The number of players must be from ${MIN_ENTRANTS} to ${MAX_ENTRANTS}.`,
      );
}

function startGame({ rest }: Request, { tournament }: BlinkaylesDocument): Done {
  if (!tournament) {
    if (rest !== '')
      return decline(
        'TournamentNotStartedException',
        'No tournament is running. Start one with /tournament/N, or a single game with /game alone.',
      );
    const text = `${INTRO}Players: ${SINGLE_PLAYERS.join(', ')}\nPins: ${SINGLE_PINS}`;
    return say(201, text, { tournament, game: { row: rowOf(SINGLE_PINS), turn: 0 } });
  }
  const pins = rest === '' ? TOURNAMENT_PINS : readNumber(rest);
  if (!isWhole(pins, 1, MAX_PINS))
    return decline('InvalidPinCountException', `The number of pins must be from 1 to ${MAX_PINS}.`);
  const players = nextPairing(tournament);
  const row = rowOf(pins);
  const text = `${INTRO}Players: ${players.join(', ')}\nPins: ${row}\nCurrent player: ${players[0]}`;
  return say(201, text, { tournament, game: { row, turn: 0 } });
}

/** The shape of the path decides which form answers, whichever is being played. */
function move({ rest }: Request, { tournament, game }: BlinkaylesDocument): Done {
  const slash = rest.indexOf('/');
  if (slash < 0) {
    if (tournament && game) return moveInTournament(tournament, game, rest);
    return decline(
      NO_GAME,
      game ? 'A move in the single game names its player, as in /move/player1/3.' : START_ONE,
      200,
    );
  }
  if (tournament) return decline(NO_GAME, 'A move in a tournament names no player, as in /move/3.');
  if (!game) return decline(NO_GAME, START_ONE);
  return moveInSingleGame(game, rest.slice(0, slash), rest.slice(slash + 1));
}

function moveInSingleGame(game: Game, player: string, pins: string): Done {
  const mover = SINGLE_PLAYERS[game.turn];
  if (player !== mover) return decline('InvalidTurnException', `It is ${mover}'s turn.`);
  const played = play(game, pins);
  if (!played.ok) return decline('InvalidMoveException', played.detail);
  const next = played.value;
  return isCleared(next.row)
    ? say(200, `${player} is the winner!`, IDLE)
    : say(200, next.row, { tournament: null, game: next });
}

function moveInTournament(tournament: Tournament, game: Game, pins: string): Done {
  const played = play(game, pins);
  if (!played.ok) return decline('InvalidMoveException', played.detail);
  const next = played.value;
  const players = nextPairing(tournament);
  const [mover, opponent] = [players[game.turn], players[next.turn]];
  const report = (status: string, current: string, result = ''): string =>
    `Players: ${players.join(' vs ')}\n${status}\nPins: ${next.row}\nCurrent player: ${current}\n${result}\n`;
  if (!isCleared(next.row)) {
    return say(200, report('Game in progress', opponent), { tournament, game: next });
  }

  const status = `${mover} is the winner!`;
  const winners = [...tournament.winners, game.turn];
  if (winners.length < tournament.entrants - 1) {
    return say(200, report(status, mover), { tournament: { ...tournament, winners }, game: null });
  }
  const result = `${mover} wins the tournament! \n${opponent} is runner up`;
  return say(200, report(status, mover, result), IDLE);
}

function play({ row, turn }: Game, pins: string): Result<Game> {
  const numbers = pins.split(',').map(readNumber);
  if (numbers.some(Number.isNaN))
    return refuse('declined', 'Name one pin, or two with a comma between them, counting from 0.');
  const knocked = knock(row, numbers);
  return knocked.ok ? ok({ row: knocked.value, turn: other(turn) }) : knocked;
}

/** Survivors keep their order, so the player with the bye stays last. */
function nextPairing({ entrants, winners }: Tournament): Pair<string> {
  let survivors = Array.from({ length: entrants }, (_, index) => `player${index}`);
  for (;;) {
    const played = winners.slice(entrants - survivors.length);
    const { pairs, bye } = pairRound(survivors);
    if (played.length < pairs.length) return pairs[played.length]!;
    survivors = pairs.map((pair, index) => pair[played[index]!]).concat(bye ?? []);
  }
}

/** NaN unless the text is all digits. */
function readNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function show({ tournament, game }: BlinkaylesDocument): RoomGame | undefined {
  if (!tournament && !game) return undefined;
  const players = tournament ? nextPairing(tournament) : SINGLE_PLAYERS;
  const stage = tournament
    ? `Game ${tournament.winners.length + 1} of ${tournament.entrants - 1}`
    : 'The single game';
  const state = game ? `${players[game.turn]} to move` : 'Not started';
  const caption = `${stage}: ${players.join(' against ')}. ${state}.`;
  return { title: 'Blinkayles', caption, ...(game && { row: game.row }) };
}

function decline(body: string, reason: string, status = 400): Done {
  return { answer: { status, body, reason } };
}

function say(status: number, body: string, document?: BlinkaylesDocument): Done {
  return { answer: { status, body }, ...(document && { document }) };
}
