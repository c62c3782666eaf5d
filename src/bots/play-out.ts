import { bySeat, type Pair, SEATS, type Seat } from '../core/seat.ts';
import type { LocalMatch } from '../match/local-match.ts';
import { type Bot, RANDOM_FLEET, SAME_LAYOUT } from './bot.ts';
import { type Fault, illegalMove } from './fault.ts';

export interface Playout {
  readonly fault: (Fault & { readonly bot: Seat }) | null;
  /** How long each seat took over each move that could be timed. */
  readonly times: Pair<readonly number[]>;
}

/** Plays a match to its end, each bot in the seat of its index. A fault resigns. */
export async function playOut(match: LocalMatch, bots: Pair<Bot>): Promise<Playout> {
  const { first } = match.view('spectator');
  const times = bySeat((): number[] => []);
  let fault: Playout['fault'] = null;

  async function takeTurn(seat: Seat): Promise<Fault | undefined> {
    const turn = match.view(seat);
    const answer = await bots[seat].ask(turn);
    if ('reason' in answer) return answer;
    if (answer.ms !== null) times[seat].push(answer.ms);
    let played = match.play(seat, answer.move);
    if (!played.ok && played.code === SAME_LAYOUT) played = match.play(seat, RANDOM_FLEET);
    return played.ok ? undefined : bots[seat].blame(turn, illegalMove(answer.move, played.detail));
  }

  for (let { status } = match; status.state === 'playing'; { status } = match) {
    // The starter also places first, so that two bots with the same fault share the losses.
    const seat = status.toMove.includes(first) ? first : status.toMove[0]!;
    const found = await takeTurn(seat);
    if (found) {
      fault = { bot: seat, ...found };
      match.resign(seat);
    }
  }
  for (const seat of SEATS) bots[seat].finished(match.view(seat));
  return { fault, times };
}
