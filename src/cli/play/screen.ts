import { nameOf } from '../../bots/outcome.ts';
import type { MatchState } from '../../client/match-handle.ts';
import type { Seat } from '../../core/seat.ts';
import type { Names } from '../../core/wording.ts';
import type { GameName, Turn, Variant } from '../../games/catalog.ts';
import { explainRules } from '../../games/rules-wording.ts';
import { tellMoves } from '../../games/wording.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { english } from '../../messages/english.ts';
import { printable } from '../../system/printable.ts';

const TURNS_TOLD = 2;
const MOVES_TOLD = 6;

/** Against the computer in this process, two people at one keyboard, or on a server. */
export type Mode = 'computer' | 'shared' | 'remote';

/** What the people at this keyboard may see of a match, at one moment. */
export interface Screen<Game extends GameName = GameName> {
  readonly mode: Mode;
  readonly match: MatchView & Turn<Game>;
  /** The moves that led here. */
  readonly moves: readonly PastMove[];
  /** The seat whose move is to be typed, if any. */
  readonly mover: Seat | undefined;
  /** When the clock runs out, by `performance.now()`. */
  readonly deadline: number | undefined;
}

export function screenOf({ seen, held, at }: MatchState, mode: Mode): Screen {
  const { view: match, moves } = seen[0]!;
  const { status, tournament, clock } = match;
  const toMove = status.state === 'playing' && !tournament?.paused ? status.toMove : [];
  // The computer places first, so that a seed repeats a game move for move.
  const waits = mode === 'computer' && toMove.some((seat) => !held.includes(seat));
  const remainingMs = tournament?.noShowMs ?? clock?.remainingMs;
  return {
    mode,
    match,
    moves: moves.slice(0, match.ply),
    mover: waits ? undefined : toMove.find((seat) => held.includes(seat)),
    deadline: remainingMs === undefined ? undefined : at + remainingMs,
  };
}

export function namesIn(match: MatchView): Names {
  return { player: (seat) => nameOf(match, seat), you: match.you };
}

export function rulesText(variant: Variant): string {
  return printable(explainRules(english, variant).join(' '));
}

/** A line for each. A turn is all that a seat did before the other one moved. */
export function tellLastTurns({ match, moves }: Screen): string[] {
  const turns: PastMove[][] = [];
  for (const past of moves) {
    if (turns.at(-1)?.[0]?.seat === past.seat) turns.at(-1)!.push(past);
    else turns.push([past]);
  }
  return turns.slice(-TURNS_TOLD).map((turn) => {
    const told = tellMoves(english, match, turn.slice(-MOVES_TOLD), namesIn(match));
    return `${turn.length > MOVES_TOLD ? '… ' : ''}${printable(told)}`;
  });
}
