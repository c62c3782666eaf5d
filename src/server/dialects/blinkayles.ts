// Kayles in plain text: a knockout tournament, or a single game while no tournament is running.

import { other, type Pair, type Seat } from '../../core/seat.ts';
import { isWhole } from '../../core/settings.ts';
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { MAX_PINS } from '../../games/kayles/rules.ts';
import { pairRound } from '../../tournament/knockout-round.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../tournament/limits.ts';
import type { ShownGame, Why } from '../../wire/room.ts';
import { type Dialect, type Outcome, type Request, refusedFor } from './dialect.ts';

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
const START_ONE: Why = { code: 'kayles.no-game' };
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
    : decline('InvalidPlayerCountException', {
        code: 'kayles.player-count',
        values: { least: MIN_ENTRANTS, most: MAX_ENTRANTS },
      });
}

function startGame({ rest }: Request, { tournament }: BlinkaylesDocument): Done {
  if (!tournament) {
    if (rest !== '')
      return decline('TournamentNotStartedException', { code: 'kayles.no-tournament' });
    const text = `${INTRO}Players: ${SINGLE_PLAYERS.join(', ')}\nPins: ${SINGLE_PINS}`;
    return say(201, text, { tournament, game: { row: rowOf(SINGLE_PINS), turn: 0 } });
  }
  const pins = rest === '' ? TOURNAMENT_PINS : readNumber(rest);
  if (!isWhole(pins, 1, MAX_PINS))
    return decline('InvalidPinCountException', {
      code: 'kayles.pin-count',
      values: { most: MAX_PINS },
    });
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
    return decline(NO_GAME, game ? { code: 'kayles.needs-player' } : START_ONE, 200);
  }
  if (tournament) return decline(NO_GAME, { code: 'kayles.needs-no-player' });
  if (!game) return decline(NO_GAME, START_ONE);
  return moveInSingleGame(game, rest.slice(0, slash), rest.slice(slash + 1));
}

function moveInSingleGame(game: Game, player: string, pins: string): Done {
  const mover = SINGLE_PLAYERS[game.turn];
  if (player !== mover)
    return decline('InvalidTurnException', { code: 'kayles.turn', values: { player: mover } });
  const next = play(game, pins);
  if ('code' in next) return decline('InvalidMoveException', next);
  return isCleared(next.row)
    ? say(200, `${player} is the winner!`, IDLE)
    : say(200, next.row, { tournament: null, game: next });
}

function moveInTournament(tournament: Tournament, game: Game, pins: string): Done {
  const next = play(game, pins);
  if ('code' in next) return decline('InvalidMoveException', next);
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

function play({ row, turn }: Game, pins: string): Game | Why {
  const numbers = pins.split(',').map(readNumber);
  if (numbers.length > 2 || !numbers.every(Number.isSafeInteger))
    return { code: 'kayles.pin-form' };
  const knocked = knock(row, numbers);
  return knocked.ok ? { row: knocked.value, turn: other(turn) } : refusedFor(knocked);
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

function show({ tournament, game }: BlinkaylesDocument): ShownGame | undefined {
  if (!tournament && !game) return undefined;
  const players = tournament ? nextPairing(tournament) : SINGLE_PLAYERS;
  const pair = { one: players[0], another: players[1] };
  const standing: ShownGame['standing'] = [
    tournament
      ? {
          code: 'tournament-game',
          values: { ...pair, game: tournament.winners.length + 1, games: tournament.entrants - 1 },
        }
      : { code: 'single-game', values: pair },
    game ? { code: 'to-move', values: { player: players[game.turn] } } : { code: 'not-started' },
  ];
  return { standing, ...(game && { row: game.row }) };
}

function decline(body: string, why: Why, status = 400): Done {
  return { answer: { status, body, why } };
}

function say(status: number, body: string, document?: BlinkaylesDocument): Done {
  return { answer: { status, body }, ...(document && { document }) };
}
