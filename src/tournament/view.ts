import { bySeat, type Pair } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Level } from '../match/log.ts';
import { busyEntrants, isReady } from './director.ts';
import { formats } from './formats/catalog.ts';
import type { EntrantId, Settings } from './log.ts';
import { type Next, nextFor } from './next.ts';
import {
  type Bracket,
  entrantIn,
  isDropped,
  type Outcome,
  openGameOf,
  type Pairing,
  type Slot,
  scoreOf,
  winnerOf,
} from './pairing.ts';
import type { Standing } from './standings.ts';
import type { Entrant, Tournament } from './state.ts';

export interface EntrantView {
  readonly id: string;
  readonly name: string;
  readonly computer?: Level;
  /** Present once the lots are drawn. */
  readonly lot?: number;
  readonly out?: 'withdrawn' | 'absent';
}

export interface PairingView {
  readonly id: string;
  readonly bracket: Bracket;
  readonly round: number;
  /** Null for a side that is empty or not yet known. An entrant's side is their seat. */
  readonly entrants: Pair<string | null>;
  /** True if the second side will stay empty. */
  readonly bye: boolean;
  readonly matches: readonly string[];
  /** The match being played. */
  readonly live: string | null;
  /** True if both players are known and free, and no game has begun. */
  readonly ready: boolean;
  /** Games won by each side. */
  readonly score: Pair<number>;
  readonly outcome: Outcome | null;
  readonly winner: string | null;
  /** The pairings that the winner and the loser go on to. */
  readonly next: { readonly winner: string | null; readonly loser: string | null };
}

export type You =
  | { readonly role: 'organiser' }
  | { readonly role: 'entrant'; readonly entrant: string; readonly next: Next };

export type TournamentView = Variant &
  Omit<Settings, 'variant'> & {
    readonly id: string;
    readonly revision: number;
    readonly state: Tournament['state'];
    /** True while the join link works. */
    readonly joining: boolean;
    readonly entrants: readonly EntrantView[];
    /** Those whose entrants are known, bracket by bracket in round order. */
    readonly pairings: readonly PairingView[];
    /** The rest of the bracket. */
    readonly upcoming: readonly PairingView[];
    readonly standings: readonly Standing[];
    /** Null until the end, and where nobody earned the place. */
    readonly winner: string | null;
    readonly runnerUp: string | null;
    /** Null for a spectator. */
    readonly you: You | null;
  };

export type TournamentViewer = EntrantId | 'organiser' | 'spectator';

/** A whole room asks for the same revision, and all but `you` is the same for everyone. */
const publicViews = new WeakMap<Tournament, TournamentView>();

export function viewTournament(tournament: Tournament, viewer: TournamentViewer): TournamentView {
  const view = publicViews.get(tournament) ?? viewPublicly(tournament);
  publicViews.set(tournament, view);
  if (viewer === 'spectator') return view;
  if (viewer === 'organiser') return { ...view, you: { role: viewer } };
  return { ...view, you: { role: 'entrant', entrant: viewer, next: nextFor(tournament, viewer) } };
}

function viewPublicly(tournament: Tournament): TournamentView {
  const { setup, revision, state, inviteHash, entrants } = tournament;
  const busy = busyEntrants(tournament);
  const shown = tournament.pairings.filter((pairing) => !isDropped(pairing));
  const view = (known: boolean): PairingView[] =>
    shown
      .filter(({ slots }) => slots.includes('undecided') !== known)
      .map((pairing) => viewPairing(pairing, busy));
  return {
    id: setup.id,
    name: setup.name,
    ...setup.variant,
    format: setup.format,
    bestOf: setup.bestOf,
    pace: setup.pace,
    order: setup.order,
    seeded: setup.seeded,
    rounds: tournament.rounds ?? setup.rounds,
    brokenRows: setup.brokenRows,
    secondsPerMove: setup.secondsPerMove,
    noShowSeconds: setup.noShowSeconds,
    revision,
    state,
    joining: inviteHash !== null,
    entrants: entrants.map(viewEntrant),
    pairings: view(true),
    upcoming: view(false),
    ...formats[setup.format].rank(tournament),
    you: null,
  };
}

function viewEntrant({ id, name, computer, lot, out }: Entrant): EntrantView {
  return { id, name, ...(computer && { computer }), ...(lot && { lot }), ...(out && { out }) };
}

function viewPairing(pairing: Pairing, busy: ReadonlySet<Slot>): PairingView {
  const { id, bracket, round, slots, games, outcome, next } = pairing;
  return {
    id,
    bracket,
    round,
    entrants: bySeat((seat) => entrantIn(slots[seat])),
    bye: slots[1] === 'bye',
    matches: games.map(({ match }) => match),
    live: (outcome === null && openGameOf(pairing)?.match) || null,
    ready: isReady(pairing, busy),
    score: scoreOf(pairing),
    outcome,
    winner: winnerOf(pairing),
    next: { winner: next.winner?.pairing ?? null, loser: next.loser?.pairing ?? null },
  };
}
