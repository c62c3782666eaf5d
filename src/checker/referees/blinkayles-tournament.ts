// Who meets whom and who starts are open, so this referee learns them from the answers.
import { counted } from '../../core/words.ts';
import { demand, Mismatch, type Referee, type Sitting } from '../exercise.ts';
import {
  championsIn,
  endsTournament,
  hasSelfPair,
  namesIn,
  runnersUpIn,
  winnersIn,
} from '../reading/players.ts';
import { accepts, demandExactly, demandOpening, hasStatus, refuses } from '../reading/status.ts';
import { singly } from '../rows.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { type Game, TournamentGame } from './tournament-game.ts';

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

const ONE_MORE: Game = { pins: 3, moves: singly(3) };

export function referee(sitting: Sitting<HttpRequest, HttpAnswer>): Referee<Step> {
  return { play: (step) => new Tournament(sitting, step).play() };
}

const crowns = ({ text }: HttpAnswer): boolean =>
  championsIn(text).length + runnersUpIn(text).length > 0;

class Tournament {
  readonly #sitting: Sitting<HttpRequest, HttpAnswer>;
  readonly #step: Step;
  readonly #names: readonly string[];
  readonly #played: Played[] = [];

  constructor(sitting: Sitting<HttpRequest, HttpAnswer>, step: Step) {
    this.#sitting = sitting;
    this.#step = step;
    this.#names = Array.from({ length: step.players }, (_, index) => `player${index}`);
  }

  async play(): Promise<void> {
    const sitting = this.#sitting;
    const { players, games } = this.#step;
    const values = { count: players, names: this.#names };
    const opening = await sitting.routes.send(sitting, 'tournament', values, accepts);
    demandOpening(sitting, opening, '2xx');
    if (sitting.check === 'wording') demandExactly(opening, 200, 'Tournament started!');
    for (let index = 0; index < players - 1; index++) {
      const played = await this.#playGame(games[index % games.length]!);
      if (!played) return;
      this.#played.push(played);
      if (index === players - 2) break;
      this.#demandNoChampion(played);
      await this.#demandNoRematch(played);
    }
    if (this.#judges('final')) this.#demandResult(this.#played.at(-1)!);
    if (this.#judges('length')) await this.#demandEnd();
  }

  #judges(aspect: Aspect): boolean {
    return this.#step.judged.includes(aspect);
  }

  /** Undefined if it did not start, where another check will say so. */
  async #playGame(plan: Game): Promise<Played | undefined> {
    const { players, judged } = this.#step;
    const game = await TournamentGame.start(this.#sitting, plan, this.#publishedPair());
    const { start, pair } = game;
    const [first] = this.#played;
    const started = hasStatus(start, '2xx') && (pair || !first?.pair || namesIn(start.text)[1]);
    if (!started && first && !this.#judges('length')) return undefined;
    demand(started, `game ${this.#played.length + 1} of ${players - 1}, between two players`);
    if (this.#judges('losers')) demand(!hasSelfPair(start.text), 'two different players');
    if (pair && this.#judges('losers')) this.#demandSurvivors(pair);
    if (this.#sitting.check === 'draw') {
      const [one, other] = this.#publishedPair();
      demand(game.starter === one && pair?.includes(other!), `${one} to start against ${other}`);
    }
    await game.play();
    const { ending, lastMover } = game;
    if (this.#played.length === players - 2) {
      // So much is left open that answers which say nothing would otherwise pass.
      const names = game.endsVisibly && namesIn(ending.text).length > 0;
      demand(names || (game.showsRows && judged.length === 0), 'the name of the winner');
    }
    const announced = pair ? winnersIn(ending.text, pair) : [];
    if (lastMover && announced[0] && !announced.includes(lastMover) && this.#judges('winner')) {
      const expected = `${lastMover} as the winner, who felled the last pin`;
      this.#sitting.slip({ kind: 'the winner', expected });
    }
    return { pair, winner: announced.length === 1 ? announced[0] : lastMover, ending };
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
    const seen = new Set([...pair, ...this.#seen()]);
    demand(seen.size <= players, `no more than ${players} players in all`);
  }

  #seen(): string[] {
    return this.#played.flatMap((game) => game.pair ?? []);
  }

  /** Where the caller names the two who play, it is for the solution to turn a loser away. */
  async #demandNoRematch({ pair }: Played): Promise<void> {
    if (!pair || !this.#judges('losers') || !this.#sitting.routes.takes('game', 'player1')) return;
    const { start } = await TournamentGame.start(this.#sitting, ONE_MORE, pair);
    demand(refuses(start), 'a refusal, since one of the two has lost');
  }

  #demandNoChampion({ ending }: Played): void {
    if (!this.#judges('length')) return;
    const left = counted(this.#step.players - 1 - this.#played.length, 'game');
    demand(!endsTournament(ending.text), `no champion yet, with ${left} to play`);
  }

  #demandResult({ pair, winner, ending }: Played): void {
    const named = namesIn(ending.text);
    const loser = winner && pair?.find((name) => name !== winner);
    const published = `${winner} wins the tournament! \n${loser} is runner up`;
    if (this.#sitting.check === 'wording')
      demand(ending.text.includes(published), published.replace('\n', '⏎ '));
    const fits = (said: string[], name: string | undefined): boolean =>
      said.length === 0 ||
      said.some((each) => (name ? each === name : (pair?.includes(each) ?? true)));
    const namesBoth = pair?.every((name) => named.includes(name)) ?? named.length >= 2;
    if (
      namesBoth &&
      fits(championsIn(ending.text), winner) &&
      fits(runnersUpIn(ending.text), loser)
    )
      return;
    const expected = `${winner ?? 'one finalist'} as the winner, and ${loser ?? 'the other'} as the runner-up`;
    this.#sitting.slip({ kind: 'the result', expected });
  }

  /**
   * A solution may offer a new game after its final. So where the final's answer does not say that
   * it was the last, one more game is played, to see whether it still belongs to the tournament.
   */
  async #demandEnd(): Promise<void> {
    const { players } = this.#step;
    const { ending, winner } = this.#played.at(-1)!;
    const isOver = crowns(ending) && !this.#played.slice(0, -1).some((game) => crowns(game.ending));
    if (isOver || this.#sitting.routes.takes('game', 'player1')) return;
    const game = await TournamentGame.start(this.#sitting, ONE_MORE, []);
    if (!game.pair || refuses(game.start)) return;
    try {
      await game.play();
    } catch (error) {
      if (error instanceof Mismatch) return;
      throw error;
    }
    // The single game's player2 is new to a tournament of two.
    const isNew = (name: string): boolean => players > 2 && !this.#seen().includes(name);
    const goesOn = game.pair.includes(winner!) && game.pair.some(isNew);
    demand(
      !game.endsVisibly || !(goesOn || (crowns(game.ending) && !crowns(ending))),
      `no game to move in, as ${players} players need only ${counted(players - 1, 'game')}`,
    );
  }

  /** Regatta pairs the survivors of each round in order, and an odd one out stays last. */
  #publishedPair(): string[] {
    let round = this.#names;
    let next: string[] = [];
    for (const { winner } of this.#played) {
      next.push(winner ?? round[0]!);
      round = round.slice(2);
      if (round.length < 2) [round, next] = [[...next, ...round], []];
    }
    return round.slice(0, 2);
  }
}
