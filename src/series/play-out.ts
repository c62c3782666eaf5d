import type { Result } from '../core/result.ts';
import { bySeat, type Pair, SEATS, type Seat } from '../core/seat.ts';
import type { Move } from '../games/catalog.ts';
import type { Trial } from '../marks/trial.ts';
import type { LocalMatch } from '../match/local-match.ts';
import type { MatchView } from '../match/view.ts';
import { type Bot, RANDOM_FLEET, SAME_LAYOUT } from './bot.ts';
import type { Fault } from './fault.ts';

/** Of one bot's standard error in one game, in characters. */
const MAX_STDERR_KEPT = 50_000;

/** All that is known of a game beside its moves. */
export class Playout {
  fault: (Fault & { readonly bot: Seat }) | null = null;
  /** Whether the machine may have caused that fault. */
  doubtful = false;
  /** How long each seat took over each move that could be timed, or that it ran out of time for. */
  readonly times = bySeat((): number[] => []);
  /** By ply: what the mover wrote to standard error, where it wrote anything. */
  readonly stderr: Record<number, string> = {};
  readonly #room = bySeat(() => MAX_STDERR_KEPT);

  /** Asks for the move that will be number `ply`, and plays it or notes the fault. */
  async takeTurn(
    bot: Bot,
    turn: MatchView,
    ply: number,
    play: (move: Move) => Result<unknown>,
  ): Promise<void> {
    const seat = turn.you!;
    const { ms, ...answer } = await bot.ask(turn);
    if (ms !== undefined) this.times[seat].push(ms);
    if ('reason' in answer) return this.#note(seat, answer);
    let played = play(answer.move);
    if (!played.ok && played.code === SAME_LAYOUT) played = play(RANDOM_FLEET);
    if (!played.ok) {
      this.#note(seat, await bot.refused(turn, answer.move, played));
    } else if (answer.stderr) {
      this.stderr[ply] = this.#room[seat] > 0 ? answer.stderr : '…';
      this.#room[seat] -= answer.stderr.length;
    }
  }

  #note(bot: Seat, { doubtful, ...fault }: Fault): void {
    this.fault = { bot, ...fault };
    this.doubtful = doubtful ?? false;
  }
}

/**
 * Plays a match to its end, each bot in the seat of its index. A fault resigns. `draw` may settle
 * a move that asks for chance, which is otherwise left to the match.
 */
export async function playOut(
  match: LocalMatch,
  bots: Pair<Bot>,
  draw: (seat: Seat, move: Move) => Move = (_, move) => move,
): Promise<Playout> {
  const { first } = match.view('spectator');
  const absent = SEATS.find((seat) => bots[seat].isAbsent);
  const playout = new Playout();
  for (let { status } = match; status.state === 'playing'; { status } = match) {
    // The starter also places first, so that two bots with the same fault share the losses.
    const seat = absent ?? (status.toMove.includes(first) ? first : status.toMove[0]!);
    const turn = match.view(seat);
    const play = (move: Move): Result<unknown> => match.play(seat, draw(seat, move));
    await playout.takeTurn(bots[seat], turn, turn.ply + 1, play);
    if (playout.fault) match.resign(seat);
  }
  for (const seat of SEATS) bots[seat].finished(match.view(seat));
  return playout;
}

export async function playOutAlone(trial: Trial, bot: Bot): Promise<Playout> {
  const playout = new Playout();
  for (let { turn } = trial; turn; { turn } = trial) {
    await playout.takeTurn(bot, turn, trial.ply + 1, (move) => trial.play(move));
    if (playout.fault) trial.resign();
  }
  bot.finished(trial.ended.match);
  return playout;
}
