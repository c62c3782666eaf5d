// What a viewer is told to keep up with a match, without being sent all of it again.
import type { Seat, Viewer } from '../core/seat.ts';
import { games, type ToldMove, type Turn } from '../games/catalog.ts';
import type { Moment } from './clock.ts';
import type { Entry } from './log.ts';
import { extendMatch, gameOf, isOver, type Match, seatsToMove } from './match.ts';
import { type MatchView, type PastMove, viewClocks, viewMatch, viewMoves } from './view.ts';

/** A match and its moves, as one viewer may see them. */
export interface SeenMatch {
  readonly view: MatchView;
  /** The whole line, with any moves that lie ahead after a rewind. */
  readonly moves: readonly PastMove[];
}

/** What one entry of the log did, as one viewer may see it. What is absent is as it was. */
export interface MatchChange {
  readonly revision: number;
  readonly clock?: MatchView['clock'];
  readonly tournament?: MatchView['tournament'];
  /** With a move. None is made in a pause, and one that ends the game is sent as the whole match. */
  readonly toMove?: readonly Seat[];
  /** As the game's `changes` tell it, if it has them, or else a `WholeMove`. */
  readonly move?: unknown;
}

interface WholeMove {
  readonly told: ToldMove;
  readonly view: Turn['view'];
}

export function seeMatch(match: Match, viewer: Viewer, moment?: Moment): SeenMatch {
  const view = viewMatch(match, viewer, moment);
  return { view, moves: viewMoves(match, viewer, view) };
}

/** One change for each entry. Undefined where the viewer must see the whole match again. */
export function changesBetween(
  before: Match,
  after: Match,
  viewer: Viewer,
  moment?: Moment,
): MatchChange[] | undefined {
  const entries = after.log.slice(before.log.length);
  if (isOver(after) || !entries.every((entry) => isOrdinary(entry, before))) return undefined;
  let match = before;
  return entries.map((entry, index) => {
    match = index === entries.length - 1 ? after : extendMatch(match, [entry]);
    const { clock, tournament } = viewClocks(match, moment);
    const isMove = entry.type === 'move';
    return {
      revision: match.log.length,
      clock: clock ?? undefined,
      tournament: tournament ?? undefined,
      toMove: isMove ? seatsToMove(match) : undefined,
      move: isMove ? tellLastMove(match, viewer) : undefined,
    };
  });
}

export function withChange({ view, moves }: SeenMatch, change: MatchChange): SeenMatch {
  const { revision, clock = view.clock, tournament = view.tournament, toMove, move } = change;
  const kept = { ...view, revision, clock, tournament };
  if (!move) return { view: kept, moves };
  const made = games[view.game].changes?.apply(view.view, move) ?? (move as WholeMove);
  const ply = view.ply + 1;
  const status = { state: 'playing', toMove };
  return {
    view: { ...kept, ply, plies: ply, status, view: made.view } as MatchView,
    moves: [...moves, { ply, ...made.told }],
  };
}

/** Placing uncovers fleets, and a move that drops those ahead of it may cover them again. */
function isOrdinary({ type }: Entry, before: Match): boolean {
  if (type !== 'move') return type === 'pause' || type === 'resume' || type === 'arrive';
  return before.ply === before.line.length && !gameOf(before).placing?.isUnderWay(before.state);
}

function tellLastMove(match: Match, viewer: Viewer): unknown {
  const { changes, view } = gameOf(match);
  if (changes) return changes.tell(match.state, match.line.at(-1)!);
  const { ply: _, ...told } = viewMoves(match, viewer).at(-1)!;
  return { told, view: view(match.state, viewer) } satisfies WholeMove;
}
