// Plays bots in isolation by the league's own code. The referee, and so every fleet, stays here.
import { randomToken } from '../../client/random-token.ts';
import { bySeat, type Pair, type Seat } from '../../core/seat.ts';
import { isPlacing, type Move, type Variant } from '../../games/catalog.ts';
import { basePresetOf } from '../../games/wording.ts';
import type { BotSource } from '../../kit/source.ts';
import type { Scale } from '../../marks/bands.ts';
import { deal } from '../../marks/deal.ts';
import { type Mark, markOf, USUAL_TRIALS } from '../../marks/mark.ts';
import type { Bot } from '../../series/bot.ts';
import { computerBot } from '../../series/computer-bot.ts';
import { Form } from '../../series/form.ts';
import { type GameResult, playGame, playTrial } from '../../series/game.ts';
import type { Habit } from '../../wire/league.ts';
import { WorkerPool } from '../ui/worker-pool.ts';
import type { MoveWanted, Opponent } from './house-worker.ts';
import { CannotRun } from './isolation/cannot-run.ts';
import { FrameDied } from './isolation/frame.ts';
import { type BotFault, IsolatedBot } from './isolation/isolated-bot.ts';
import { inTurn } from './isolation/queue.ts';

export interface PlayedGame {
  /** Counted from 1. */
  readonly number: number;
  /** Of a game that is part of a mark. */
  readonly score?: number | undefined;
  readonly winner: Seat | null;
  readonly fault: (BotFault & { readonly bot: Seat }) | null;
  /** A `SavedGame`, as JSON. */
  readonly record: string;
}

export interface Progress {
  readonly played: number;
  readonly games: number;
  readonly latest?: PlayedGame;
}

export interface RunOptions {
  readonly variant: Variant;
  /** Decides every fleet, together with the bots' sources. A new one unless given. */
  readonly secret?: string | undefined;
  readonly games?: number | undefined;
  /** Multiplies the time limits, for a slow computer. */
  readonly slack?: number;
  readonly signal: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface MarkOptions extends RunOptions {
  readonly name?: string;
  /** So many copies of the bot share the games, so that one thinks while another is refereed. */
  readonly copies?: number;
}

export interface Marked {
  readonly mark: Mark;
  readonly scale: Scale;
  readonly scores: readonly number[];
  readonly habits: readonly Habit[];
  readonly faults: number;
  readonly games: readonly PlayedGame[];
}

export interface Duel {
  readonly wins: Pair<number>;
  readonly habits: Pair<readonly Habit[]>;
  readonly games: readonly PlayedGame[];
}

const house = new WorkerPool<MoveWanted | Variant, Move | Scale>(
  () => new Worker(new URL('./house-worker.ts', import.meta.url), { type: 'module' }),
);

/** Throws `CannotRun` for what is not the bot's doing. Any number may be asked for at once. */
export async function markBot(source: BotSource, options: MarkOptions): Promise<Marked> {
  const { variant, secret = randomToken(), games = USUAL_TRIALS, name = 'A', signal } = options;
  const { copies = 1 } = options;
  const contents = deal(source.source);
  const play = (bots: readonly Bot[], game: number): Promise<GameResult> =>
    playTrial({ variant, secret }, { name, contents, bot: bots[(game - 1) % copies]! }, game);
  const results = await playAll(Array(copies).fill(source), { ...options, games }, play, copies);
  const scale = (await house.ask(variant, signal)) as Scale;
  const scores = results.map(({ score }) => score!);
  return {
    mark: markOf(scores, scale),
    scale,
    scores,
    habits: habitsOf(results, 0),
    faults: results.filter(({ fault }) => fault).length,
    games: results.map(playedGame),
  };
}

/** Each keeps its seat, and the start alternates. Only seat 0 can be one of Regatta's own. */
export async function playBots(
  sides: readonly [BotSource | Opponent, BotSource],
  options: RunOptions & { readonly names: Pair<string> },
): Promise<Duel> {
  const { variant, secret = randomToken(), games: count = 1, names, signal } = options;
  const preset = basePresetOf(variant);
  const terms = {
    preset,
    rule: variant.rules,
    variant,
    secret,
    swapsSeats: false,
    keepsRecords: true,
  };
  const [first] = sides;
  const own = typeof first === 'object' ? [] : [houseBot(first, secret, signal)];
  const sources = sides.filter((side) => typeof side === 'object');
  const contents = sides.map((side) => deal(JSON.stringify(side)));
  const results = await playAll(sources, { ...options, games: count }, (bots, game) => {
    const seated = bySeat((seat) => ({
      name: names[seat],
      contents: contents[seat]!,
      bot: [...own, ...bots][seat]!,
    }));
    return playGame(terms, seated, game);
  });
  return {
    wins: bySeat((seat) => results.filter(({ winner }) => winner === seat).length),
    habits: bySeat((seat) => habitsOf(results, seat)),
    games: results.map(playedGame),
  };
}

/** If a frame dies in company, the games are played again alone, and what happens then stands. */
async function playAll(
  sources: readonly BotSource[],
  options: RunOptions & { readonly games: number },
  play: (bots: readonly Bot[], game: number) => Promise<GameResult>,
  lanes = 1,
): Promise<GameResult[]> {
  const { games, slack, signal, onProgress } = options;
  async function attempt(hadCompany: () => boolean): Promise<GameResult[] | undefined> {
    signal.throwIfAborted();
    const bots = sources.map((source) => new IsolatedBot(source, slack));
    const stop = (): unknown => bots.map((bot) => bot.stop());
    signal.addEventListener('abort', stop);
    const results: GameResult[] = [];
    async function playLane(lane: number): Promise<void> {
      for (let game = lane + 1; game <= games; game += lanes) {
        const result = await play(bots, game);
        if (result.doubtful && hadCompany()) throw new FrameDied();
        results.push(result);
        onProgress?.({ played: results.length, games, latest: playedGame(result) });
        signal.throwIfAborted();
      }
    }
    try {
      onProgress?.({ played: 0, games });
      await Promise.all(Array.from({ length: lanes }, (_, lane) => playLane(lane)));
      return results.sort((a, b) => a.game - b.game);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof FrameDied) return undefined;
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }
  const results = (await inTurn(false, attempt)) ?? (await inTurn(true, attempt));
  if (!results) throw new CannotRun('no-frame');
  return results;
}

function houseBot(opponent: Opponent, secret: string, signal: AbortSignal): Bot {
  return {
    ...computerBot('expert', secret),
    async ask(turn) {
      // Its shots are seen, so they must not come from the seed of its fleet.
      const seed = deal(secret, 'house', turn.id, String(isPlacing(turn)));
      return { move: (await house.ask({ turn, opponent, seed }, signal)) as Move };
    },
  };
}

function habitsOf(results: readonly GameResult[], seat: Seat): Habit[] {
  const form = new Form();
  for (const { game, efforts } of results) form.add(game, efforts[seat]);
  return form.habits;
}

function playedGame({ game, score, winner, fault, record }: GameResult): PlayedGame {
  return { number: game, score, winner, fault: fault as PlayedGame['fault'], record: record! };
}
