// Kayles in plain text: a knockout tournament, or a single game while no tournament is running.
import { other, type Pair, type Seat } from '../../core/seat.ts';
import { isWhole } from '../../core/settings.ts';
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { MAX_PINS } from '../../games/kayles/rules.ts';
import { pairRound } from '../../tournament/knockout-round.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../tournament/limits.ts';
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
const INTRO = 'Game started!\nThe player who knocks down the last pin wins.\n';

export const blinkayles: Dialect<BlinkaylesDocument> = {
  name: 'blinkayles',
  blank: IDLE,
  readsJson: false,
  crossOrigin: false,
  wordError: (message) => message,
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
    : say(400, 'InvalidPlayerCountException');
}

function startGame({ rest }: Request, { tournament }: BlinkaylesDocument): Done {
  if (!tournament) {
    if (rest !== '') return say(400, 'TournamentNotStartedException');
    const text = `${INTRO}Players: ${SINGLE_PLAYERS.join(', ')}\nPins: ${SINGLE_PINS}`;
    return say(201, text, { tournament, game: { row: rowOf(SINGLE_PINS), turn: 0 } });
  }
  const pins = rest === '' ? TOURNAMENT_PINS : readNumber(rest);
  if (!isWhole(pins, 1, MAX_PINS)) return say(400, 'InvalidPinCountException');
  const players = nextPairing(tournament);
  const row = rowOf(pins);
  const text = `${INTRO}Players: ${players.join(', ')}\nPins: ${row}\nCurrent player: ${players[0]}`;
  return say(201, text, { tournament, game: { row, turn: 0 } });
}

/** The shape of the path decides which form answers, whichever is being played. */
function move({ rest }: Request, { tournament, game }: BlinkaylesDocument): Done {
  const slash = rest.indexOf('/');
  if (slash < 0) {
    return tournament && game ? moveInTournament(tournament, game, rest) : say(200, NO_GAME);
  }
  if (tournament || !game) return say(400, NO_GAME);
  return moveInSingleGame(game, rest.slice(0, slash), rest.slice(slash + 1));
}

function moveInSingleGame(game: Game, player: string, pins: string): Done {
  if (player !== SINGLE_PLAYERS[game.turn]) return say(400, 'InvalidTurnException');
  const next = play(game, pins);
  if (!next) return say(400, 'InvalidMoveException');
  return isCleared(next.row)
    ? say(200, `${player} is the winner!`, IDLE)
    : say(200, next.row, { tournament: null, game: next });
}

function moveInTournament(tournament: Tournament, game: Game, pins: string): Done {
  const next = play(game, pins);
  if (!next) return say(400, 'InvalidMoveException');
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

function play({ row, turn }: Game, pins: string): Game | undefined {
  const numbers = pins.split(',').map(readNumber);
  const knocked = knock(row, numbers);
  return knocked.ok ? { row: knocked.value, turn: other(turn) } : undefined;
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

function say(status: number, body: string, document?: BlinkaylesDocument): Done {
  return { answer: { status, body }, ...(document && { document }) };
}
