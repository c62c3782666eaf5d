import { bySeat, type Pair, type Seat, type Viewer } from '../core/seat.ts';
import type { ToldMove, Turn, Variant } from '../games/catalog.ts';
import type { Labels } from '../messages/labels.ts';
import { clockOf, type Moment } from './clock.ts';
import type { Level, Player, Ruling } from './log.ts';
import { gameOf, isOver, type Match, type Status, stateAt, statusOf } from './match.ts';

export interface PlayerView {
  readonly name: string;
  readonly computer?: Level;
  /** Present while the seat waits for someone to accept its invite. */
  readonly invited?: true;
}

export interface ClockView {
  readonly secondsPerMove: number;
  /** Of the seat to move. A whole move while no clock is running. */
  readonly remainingMs: number;
  readonly paused: boolean;
  readonly running: boolean;
}

/** A match as one viewer may see it: what the API answers and a bot reads. */
export type MatchView = Turn & {
  readonly id: string;
  readonly players: Pair<PlayerView>;
  readonly revision: number;
  readonly ply: number;
  readonly plies: number;
  readonly first: Seat;
  readonly rewind: boolean;
  /** How pages name the cells, if that is fixed. The view itself always says `B7`. */
  readonly labels?: Labels;
  /** The class that it belongs to. */
  readonly class?: string;
  readonly clock: ClockView | null;
  readonly tournament: {
    readonly id: string;
    readonly pairing: string;
    readonly paused: boolean;
    /** How long the seat to move has left for its first move, while that limit applies. */
    readonly noShowMs: number | null;
    readonly ruling?: Ruling;
    /** A ruling stopped it, and undoing that lets it go on. So it reveals nothing, and has no review. */
    readonly mayGoOn?: true;
  } | null;
  readonly status: Status;
  readonly rematchOfferedBy: Seat | null;
  /** The id of the rematch, once both seats have agreed to one. */
  readonly next: string | null;
};

export type PastMove = ToldMove & { readonly ply: number };

const TIMELESS: Moment = { now: 0, restartedAt: 0 };

/** With another `ply`, the position is shown as it was then, hiding what was hidden then. */
export function viewMatch(
  match: Match,
  viewer: Viewer,
  moment: Moment = TIMELESS,
  ply: number = match.ply,
): MatchView {
  const { id, variant } = match.setup;
  const { outline, state, eyes } = partsOf(match, viewer, moment, ply);
  const view = gameOf(match).view(state, eyes);
  return { id, game: variant.game, rules: variant.rules, ...outline, view } as MatchView;
}

const writtenRules = new WeakMap<Variant['rules'], string>();

/** The same as JSON, in which what is unchanged since the last time is not written again. */
export function viewMatchJson(
  match: Match,
  viewer: Viewer,
  moment: Moment = TIMELESS,
  ply: number = match.ply,
): string {
  const { id, variant } = match.setup;
  const { rules } = variant;
  if (!writtenRules.has(rules)) writtenRules.set(rules, JSON.stringify(rules));
  const head = `"id":${JSON.stringify(id)},"game":"${variant.game}","rules":${writtenRules.get(rules)}`;
  const { outline, state, eyes } = partsOf(match, viewer, moment, ply);
  const game = gameOf(match);
  const view = game.viewJson?.(state, eyes) ?? JSON.stringify(game.view(state, eyes));
  return `{${head},${JSON.stringify(outline).slice(1, -1)},"view":${view}}`;
}

/** The small parts of a view that can change, and what the game needs to add its own. */
interface Parts {
  readonly outline: Omit<MatchView, 'id' | 'game' | 'rules' | 'view'>;
  readonly state: unknown;
  readonly eyes: Viewer | 'everything';
}

function partsOf(match: Match, viewer: Viewer, moment: Moment, ply: number): Parts {
  const { first, rewind, labels } = match.setup;
  const present = ply === match.ply;
  const state = present ? match.state : stateAt(match, ply);
  const status = present ? statusOf(match) : gameOf(match).status(state);
  const { clock, tournament } = viewClocks(match, moment);
  const outline = {
    players: bySeat((seat) => viewPlayer(match.players[seat])),
    you: viewer === 'spectator' ? null : viewer,
    revision: match.log.length,
    ply,
    plies: match.line.length,
    first,
    rewind,
    clock,
    tournament,
    status,
    rematchOfferedBy: match.rematchOfferedBy,
    next: match.next,
    ...(labels && { labels }),
    ...(match.setup.class && { class: match.setup.class }),
  };
  return {
    outline,
    state,
    eyes: status.state === 'over' && !match.mayGoOn ? 'everything' : viewer,
  };
}

export function viewClocks(
  match: Match,
  moment: Moment = TIMELESS,
): Pick<MatchView, 'clock' | 'tournament'> {
  const { secondsPerMove, tournament } = match.setup;
  const clock = clockOf(match, moment);
  const { paused } = match;
  return {
    clock:
      secondsPerMove === null
        ? null
        : {
            secondsPerMove,
            remainingMs: clock?.remainingMs ?? secondsPerMove * 1000,
            paused,
            running: clock !== undefined && !paused,
          },
    tournament: tournament && {
      id: tournament.id,
      pairing: tournament.pairing,
      paused,
      noShowMs: clock?.noShow ? clock.remainingMs : null,
      ...(match.ruling && { ruling: match.ruling }),
      ...(match.mayGoOn && { mayGoOn: true }),
    },
  };
}

function viewPlayer({ name, computer, inviteHash }: Player): PlayerView {
  if (computer) return { name, computer };
  return inviteHash ? { name, invited: true } : { name };
}

/** The whole present line, including moves that lie ahead after a rewind. */
export function viewMoves(match: Match, viewer: Viewer, present?: MatchView): PastMove[] {
  const game = gameOf(match);
  const { line } = match;
  const eyes = isOver(match) && !match.mayGoOn ? 'everything' : viewer;
  const last =
    match.ply < line.length
      ? game.view(stateAt(match, line.length), eyes)
      : (present?.view ?? game.view(match.state, eyes));
  return game.retell(line.slice(), last).map((told, index) => ({ ply: index + 1, ...told }));
}
