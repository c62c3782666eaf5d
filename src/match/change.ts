// What a viewer is told to keep up with a match, without being sent all of it again.
import type { Viewer } from '../core/seat.ts';
import { games, type Turn } from '../games/catalog.ts';
import type { Moment } from './clock.ts';
import type { Entry } from './log.ts';
import { extendMatch, gameOf, isOver, type Match, statusOf } from './match.ts';
import { type MatchView, type PastMove, viewClocks, viewMatch, viewMoves } from './view.ts';

/** A match and its moves, as one viewer may see them. */
export interface SeenMatch {
  readonly view: MatchView;
  /** The whole line, with any moves that lie ahead after a rewind. */
  readonly moves: readonly PastMove[];
}

/** What one entry of the log did, as one viewer may see it. */
export interface MatchChange
  extends Pick<MatchView, 'revision' | 'status' | 'clock' | 'tournament'> {
  readonly move?: PastMove;
  /** The fields of the game's view that do not follow from the move. */
  readonly view?: Partial<Turn['view']>;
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
    const [revision, status] = [match.log.length, statusOf(match)];
    if (entry.type !== 'move') return { revision, status, clock, tournament };
    const { move, view } = tellLastMove(match, viewer);
    return { revision, status, clock, tournament, move, view };
  });
}

export function withChange({ view, moves }: SeenMatch, change: MatchChange): SeenMatch {
  const { move, view: fields, ...rest } = change;
  if (!move) return { view: { ...view, ...rest }, moves };
  const advanced = games[view.game].changes?.apply(view.view, move) ?? view.view;
  const { ply } = move;
  return {
    view: { ...view, ...rest, ply, plies: ply, view: { ...advanced, ...fields } } as MatchView,
    moves: [...moves, move],
  };
}

/** Placing uncovers fleets, and a move that drops those ahead of it may cover them again. */
function isOrdinary({ type }: Entry, before: Match): boolean {
  if (type !== 'move') return type === 'pause' || type === 'resume' || type === 'arrive';
  return before.ply === before.line.length && !gameOf(before).placing?.isUnderWay(before.state);
}

function tellLastMove(match: Match, viewer: Viewer): Pick<MatchChange, 'move' | 'view'> {
  const { changes, view } = gameOf(match);
  if (!changes) return { move: viewMoves(match, viewer).at(-1), view: view(match.state, viewer) };
  const { told, fields } = changes.tell(match.state, match.line.at(-1)!);
  return { move: { ply: match.ply, ...told }, view: fields };
}
