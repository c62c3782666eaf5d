import { GrowingList } from '../core/growing-list.ts';
import { unwrap } from '../core/result.ts';
import { type Pair, type Seat, withSeat } from '../core/seat.ts';
import { type AnyGame, games, withDefaults } from '../games/catalog.ts';
import {
  type Ending,
  type Entry,
  MAX_ENTRIES,
  type MoveEntry,
  type Player,
  type Ruling,
  type Setup,
} from './log.ts';

const CHECKPOINT_PLIES = 256;

/** A setup and a log, with all that follows from them. */
export interface Match {
  readonly setup: Setup;
  readonly log: GrowingList<Entry>;
  readonly players: Pair<Player>;
  /** The present line of moves, including any that lie ahead after a rewind. */
  readonly line: GrowingList<MoveEntry>;
  readonly ply: number;
  /** The game's own state after `ply` moves. */
  readonly state: unknown;
  /** Its state at ply 0, 256, 512 and so on along the line, so that no position is far to replay. */
  readonly checkpoints: GrowingList<unknown>;
  /** An ending that did not come from the game's rules. */
  readonly ending: Ending | null;
  /** True if that ending may be undone, so that what was hidden must stay hidden. */
  readonly mayGoOn: boolean;
  readonly ruling: Ruling | null;
  readonly paused: boolean;
  readonly rematchOfferedBy: Seat | null;
  readonly next: string | null;
}

export type Status =
  | { readonly state: 'waiting' }
  | { readonly state: 'playing'; readonly toMove: readonly Seat[] }
  | ({ readonly state: 'over' } & Ending);

export function gameOf({ setup }: Pick<Match, 'setup'>): AnyGame {
  return games[setup.variant.game];
}

export function openMatch(stored: Setup): Match {
  const setup = { ...stored, variant: withDefaults(stored.variant) };
  const state = gameOf({ setup }).start(setup.variant.rules, setup.first);
  return {
    setup,
    log: GrowingList.empty(),
    players: setup.players,
    line: GrowingList.empty(),
    ply: 0,
    state,
    checkpoints: GrowingList.empty().concat([state]),
    ending: null,
    mayGoOn: false,
    ruling: null,
    paused: false,
    rematchOfferedBy: null,
    next: null,
  };
}

type Draft = { -readonly [Field in keyof Match]: Match[Field] };

/** Field by field: V8 gives copies of spread copies ever new shapes, which slows all that reads them. */
function draftOf(match: Match, entries: readonly Entry[]): Draft {
  return {
    setup: match.setup,
    log: match.log.concat(entries),
    players: match.players,
    line: match.line,
    ply: match.ply,
    state: match.state,
    checkpoints: match.checkpoints,
    ending: match.ending,
    mayGoOn: match.mayGoOn,
    ruling: match.ruling,
    paused: match.paused,
    rematchOfferedBy: match.rematchOfferedBy,
    next: match.next,
  };
}

/** The match after more entries. Live play and reloading both go through here. */
export function extendMatch(match: Match, entries: readonly Entry[]): Match {
  const draft = draftOf(match, entries);
  for (const entry of entries) note(draft, entry);
  // The game is played once, at the end, so that a log full of rewinds still loads quickly.
  for (
    let ply = draft.checkpoints.length * CHECKPOINT_PLIES;
    ply <= draft.line.length;
    ply += CHECKPOINT_PLIES
  ) {
    draft.checkpoints = draft.checkpoints.concat([stateAt(draft, ply)]);
  }
  draft.state =
    entries.length > CHECKPOINT_PLIES || entries.some(({ type }) => type === 'rewind')
      ? stateAt(draft, draft.ply)
      : playOn(match, match.state, draft.line.slice(match.ply, draft.ply));
  return draft;
}

/** The same for one move that has been played already, and has led to `state`. */
export function withMove(match: Match, entry: MoveEntry, state: unknown): Match {
  const draft = draftOf(match, [entry]);
  draft.state = state;
  note(draft, entry);
  if (draft.ply % CHECKPOINT_PLIES === 0) draft.checkpoints = draft.checkpoints.concat([state]);
  return draft;
}

function note(draft: Draft, entry: Entry): void {
  switch (entry.type) {
    case 'move':
      if (draft.ply < draft.line.length) {
        draft.line = draft.line.first(draft.ply);
        draft.checkpoints = draft.checkpoints.first(Math.floor(draft.ply / CHECKPOINT_PLIES) + 1);
      }
      draft.line = draft.line.concat([entry]);
      draft.ply++;
      break;
    case 'rewind':
      draft.ply = entry.ply;
      draft.ending = null;
      draft.mayGoOn = false;
      draft.rematchOfferedBy = null;
      break;
    case 'end':
      draft.ending = {
        winner: entry.winner,
        reason: entry.reason,
        ...(entry.fault && { fault: entry.fault }),
      };
      draft.mayGoOn ||= entry.mayGoOn === true;
      draft.paused = false;
      break;
    case 'join': {
      const { seat, name, tokenHash } = entry;
      draft.players = withSeat(draft.players, seat, { name, tokenHash });
      break;
    }
    case 'rename': {
      const { seat, name } = entry;
      draft.players = withSeat(draft.players, seat, { ...draft.players[seat], name });
      break;
    }
    case 'reissue': {
      const { seat, tokenHash } = entry;
      draft.players = withSeat(draft.players, seat, { ...draft.players[seat], tokenHash });
      break;
    }
    case 'ruling':
      draft.ruling = entry.ruling;
      break;
    case 'pause':
    case 'resume':
      draft.paused = entry.type === 'pause';
      break;
    case 'offer-rematch':
      draft.rematchOfferedBy = entry.seat;
      break;
    case 'rematch':
      draft.rematchOfferedBy = null;
      draft.next = entry.next;
      break;
    case 'arrive':
      break;
  }
}

export function stateAt(match: Match, ply: number): unknown {
  const { checkpoints, line } = match;
  const nearest = Math.min(Math.floor(ply / CHECKPOINT_PLIES), checkpoints.length - 1);
  return playOn(match, checkpoints.at(nearest), line.slice(nearest * CHECKPOINT_PLIES, ply));
}

function playOn(match: Match, from: unknown, moves: readonly MoveEntry[]): unknown {
  const game = gameOf(match);
  return moves.reduce((state, { seat, move }) => unwrap(game.play(state, seat, move)), from);
}

export function statusOf(match: Match): Status {
  if (match.ending) return { state: 'over', ...match.ending };
  const status = gameOf(match).status(match.state);
  if (status.state === 'over') return status;
  if (match.log.length >= MAX_ENTRIES) return { state: 'over', winner: null, reason: 'move-limit' };
  return match.players.some(({ inviteHash }) => inviteHash) ? { state: 'waiting' } : status;
}

export function isOver(match: Match): boolean {
  return statusOf(match).state === 'over';
}

/** The seats that could move right now. */
export function seatsToMove(match: Match): readonly Seat[] {
  const status = statusOf(match);
  return status.state === 'playing' && !match.paused ? status.toMove : [];
}

/** The computer waits while moves lie ahead, so that looking through a game does not change it. */
export function computerToMove(match: Match): Seat | undefined {
  if (match.ply < match.line.length) return undefined;
  return seatsToMove(match).find((seat) => match.players[seat].computer);
}

export function hasMoved(match: Match, seat: Seat): boolean {
  return match.line.some((entry) => entry.seat === seat);
}

/** Whether a player has shown any sign of being there. */
export function hasArrived(match: Match, seat: Seat): boolean {
  if (match.players[seat].computer || hasMoved(match, seat)) return true;
  return match.log.some((entry) => entry.type === 'arrive' && entry.seat === seat);
}
