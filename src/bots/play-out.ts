import { bySeat, type Pair, SEATS, type Seat } from '../core/seat.ts';
import type { Move } from '../games/catalog.ts';
import type { LocalMatch } from '../match/local-match.ts';
import { type Bot, RANDOM_FLEET, SAME_LAYOUT } from './bot.ts';
import { type Fault, illegalMove } from './fault.ts';

/** Of one bot's standard error in one game, in characters. */
const MAX_STDERR_KEPT = 50_000;

export interface Playout {
  readonly fault: (Fault & { readonly bot: Seat }) | null;
  /** How long each seat took over each move that could be timed, or that it ran out of time for. */
  readonly times: Pair<readonly number[]>;
  /** By ply: what the mover wrote to standard error, where it wrote anything. */
  readonly stderr: Readonly<Record<number, string>>;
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
  const times = bySeat((): number[] => []);
  const stderr: Record<number, string> = {};
  const room = bySeat(() => MAX_STDERR_KEPT);
  const absent = SEATS.find((seat) => bots[seat].isAbsent);
  let fault: Playout['fault'] = null;

  async function takeTurn(seat: Seat): Promise<Fault | undefined> {
    const turn = match.view(seat);
    const { ms, ...answer } = await bots[seat].ask(turn);
    if (ms !== undefined) times[seat].push(ms);
    if ('reason' in answer) return answer;
    let played = match.play(seat, draw(seat, answer.move));
    if (!played.ok && played.code === SAME_LAYOUT) played = match.play(seat, RANDOM_FLEET);
    if (!played.ok) return bots[seat].blame(turn, illegalMove(answer.move, played.detail));
    if (answer.stderr) {
      stderr[turn.ply + 1] = room[seat] > 0 ? answer.stderr : '…';
      room[seat] -= answer.stderr.length;
    }
    return undefined;
  }

  for (let { status } = match; status.state === 'playing'; { status } = match) {
    // The starter also places first, so that two bots with the same fault share the losses.
    const seat = absent ?? (status.toMove.includes(first) ? first : status.toMove[0]!);
    const found = await takeTurn(seat);
    if (found) {
      fault = { bot: seat, ...found };
      match.resign(seat);
    }
  }
  for (const seat of SEATS) bots[seat].finished(match.view(seat));
  return { fault, times, stderr };
}
