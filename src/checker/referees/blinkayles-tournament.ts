// Who meets whom and who starts are open, so this referee learns them from the answers.
import { counted } from '../../core/words.ts';
import { isCleared, knock, type Row, rowOf } from '../../games/kayles/row.ts';
import { type Ask, demand, type Referee } from '../exercise.ts';
import { rowsIn } from '../reading/pins.ts';
import {
  championsIn,
  endsTournament,
  namesIn,
  pairIn,
  runnersUpIn,
  starterIn,
  winnersIn,
} from '../reading/players.ts';
import { demandExactly, demandStatus, hasStatus } from '../reading/status.ts';
import type { Pins } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';

export interface Game {
  readonly pins: number;
  /** The last clears the row. Others may be illegal. */
  readonly moves: readonly Pins[];
}

/** What is judged besides the pins. One tournament would otherwise fail every check at once. */
export type Aspect = 'winner' | 'losers' | 'length' | 'final';

/** A whole tournament, since a solution may refuse to start one while another is running. */
export interface Step {
  readonly players: number;
  /** Played in rotation. */
  readonly games: readonly Game[];
  readonly judged: readonly Aspect[];
}

interface Played {
  readonly pair: readonly string[] | undefined;
  /** Unknown until the answers tell, or one of the two plays again. */
  winner: string | undefined;
  readonly ending: HttpAnswer;
}

export function referee(ask: Ask<HttpRequest, HttpAnswer>, check: string): Referee<Step> {
  return { play: (step) => new Tournament(ask, check, step).play() };
}

class Tournament {
  readonly #post: (path: string) => Promise<HttpAnswer>;
  readonly #check: string;
  readonly #step: Step;
  readonly #played: Played[] = [];

  constructor(ask: Ask<HttpRequest, HttpAnswer>, check: string, step: Step) {
    this.#post = (path) => ask({ method: 'POST', path });
    this.#check = check;
    this.#step = step;
  }

  async play(): Promise<void> {
    const { players, games } = this.#step;
    const opening = await this.#post(`/tournament/${players}`);
    demandStatus(opening, '2xx');
    if (this.#check === 'wording') demandExactly(opening, 200, 'Tournament started!');
    for (let index = 0; index < players - 1; index++) {
      const played = await this.#playGame(games[index % games.length]!);
      if (!played) return;
      this.#played.push(played);
      if (index < players - 2) this.#demandNoChampion(played);
    }
    if (this.#judges('final')) this.#demandResult(this.#played.at(-1)!);
    if (this.#judges('length')) await this.#demandEnd();
  }

  #judges(aspect: Aspect): boolean {
    return this.#step.judged.includes(aspect);
  }

  /** Undefined if it did not start, where another check will say so. */
  async #playGame({ pins, moves }: Game): Promise<Played | undefined> {
    const { players } = this.#step;
    const start = await this.#post(`/game/${pins}`);
    const pair = pairIn(start.text);
    const [first] = this.#played;
    const started = hasStatus(start, '2xx') && (!first?.pair || namesIn(start.text).length >= 2);
    if (!started && first && !this.#judges('length')) return undefined;
    demand(started, `game ${this.#played.length + 1} of ${players - 1}, between two players`);
    if (pair && this.#judges('losers')) this.#demandSurvivors(pair);
    const starter = pair?.find((name) => name === starterIn(start.text));
    if (this.#check === 'draw') {
      const [one, other] = this.#publishedPair();
      demand(starter === one && pair?.includes(other!), `${one} to start against ${other}`);
    }

    let row = rowOf(pins);
    let turns = 0;
    let ending = start;
    for (const move of moves) {
      ending = await this.#post(`/move/${move}`);
      const knocked = knock(row, move);
      if (knocked.ok) {
        row = knocked.value;
        turns++;
        demandRow(ending, row);
      } else if (this.#check === 'errors') demandExactly(ending, 400, 'InvalidMoveException');
    }

    const announced = pair ? winnersIn(ending.text, pair) : [];
    const last = starter && (turns % 2 === 1 ? starter : pair?.find((name) => name !== starter));
    if (last && announced.length > 0 && this.#judges('winner')) {
      demand(announced.includes(last), `${last} as the winner, who felled the last pin`);
    }
    return { pair, winner: announced.length === 1 ? announced[0] : last, ending };
  }

  #demandSurvivors(pair: readonly string[]): void {
    for (const name of pair) {
      const index = this.#played.findLastIndex((game) => game.pair?.includes(name));
      const before = this.#played[index];
      if (!before) continue;
      before.winner ??= name;
      demand(before.winner === name, `a game without ${name}, who lost game ${index + 1}`);
    }
    if (!this.#judges('length')) return;
    const { players } = this.#step;
    const seen = new Set([...pair, ...this.#played.flatMap((game) => game.pair ?? [])]);
    demand(seen.size <= players, `no more than ${players} players in all`);
  }

  #demandNoChampion({ ending }: Played): void {
    if (!this.#judges('length')) return;
    const left = counted(this.#step.players - 1 - this.#played.length, 'game');
    demand(!endsTournament(ending.text), `no champion yet, with ${left} to play`);
  }

  #demandResult({ pair, winner, ending }: Played): void {
    const named = namesIn(ending.text);
    const loser = winner && pair?.find((name) => name !== winner);
    const expected = `${winner ?? 'one finalist'} as the winner, and ${loser ?? 'the other'} as the runner-up`;
    demand(pair?.every((name) => named.includes(name)) ?? named.length >= 2, expected);
    const fits = (said: string[], name: string | undefined): boolean =>
      said.length === 0 ||
      said.some((each) => (name ? each === name : (pair?.includes(each) ?? true)));
    demand(
      fits(championsIn(ending.text), winner) && fits(runnersUpIn(ending.text), loser),
      expected,
    );
    const published = `${winner} wins the tournament! \n${loser} is runner up`;
    if (this.#check === 'wording')
      demand(ending.text.includes(published), published.replace('\n', '⏎ '));
  }

  /** The status of a refusal is open, so a game has started only if it can be played. */
  async #demandEnd(): Promise<void> {
    const start = await this.#post('/game/3');
    if (!hasStatus(start, '2xx')) return;
    const move = await this.#post('/move/0');
    const rows = rowsIn(move.text);
    const plays =
      hasStatus(move, '2xx') && (rows.length > 0 ? rows.includes('x!!') : starterIn(move.text));
    const { players } = this.#step;
    demand(
      !plays,
      `no game to move in, as ${players} players need only ${counted(players - 1, 'game')}`,
    );
  }

  /** Regatta pairs the survivors of each round in order, and an odd one out stays last. */
  #publishedPair(): string[] {
    let round = Array.from({ length: this.#step.players }, (_, index) => `player${index}`);
    let next: string[] = [];
    for (const { winner } of this.#played) {
      next.push(winner!);
      round = round.slice(2);
      if (round.length < 2) [round, next] = [[...next, ...round], []];
    }
    return round.slice(0, 2);
  }
}

/** An answer need not show the row, but one that it shows must be right. */
function demandRow(answer: HttpAnswer, row: Row): void {
  demandStatus(answer, '2xx');
  const rows = rowsIn(answer.text);
  demand(
    rows.length === 0 || rows.includes(row),
    isCleared(row) ? 'a cleared row' : `the row ${row}`,
  );
}
