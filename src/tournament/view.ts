import { bySeat, other, type Pair } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { FaultKind, Level } from '../match/log.ts';
import { busyEntrants, isReady } from './director.ts';
import { formats } from './formats/catalog.ts';
import { MAX_PAIRINGS_SHOWN } from './limits.ts';
import type { EntrantId, Settings } from './log.ts';
import { hasBye, type Next, nextFor } from './next.ts';
import {
  type Bracket,
  type Cause,
  entrantIn,
  isDropped,
  type Outcome,
  openGameOf,
  type Pairing,
  scoreOf,
  winnerOf,
} from './pairing.ts';
import { judgeStepOut, mayComeBack } from './referee/entrants.ts';
import type { Standing, TieBreak } from './standings.ts';
import {
  type Entrant,
  entrantOf,
  perState,
  rulebookOf,
  type Tournament,
  timeLeft,
} from './state.ts';

export const CUT_CAUSES = ['few-entrants', 'no-pairs-left'] as const;

export interface EntrantView {
  readonly id: string;
  /** As it was given. */
  readonly name: string;
  /** What to call them: the name, with a number if another entrant had it first. */
  readonly label: string;
  readonly computer?: Level;
  /** Present once the lots are drawn. */
  readonly lot?: number;
  readonly out?: 'withdrawn' | 'absent';
  /** Absent by their own or the organiser's word, not for missing a game. */
  readonly steppedOut?: true;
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
  readonly cause?: Cause;
  /** The organiser has changed the result. */
  readonly corrected?: true;
  /** Its result was taken back, and it has no new one yet. */
  readonly reopened?: true;
  /** The games that a bot lost by failing. */
  readonly faults?: readonly {
    readonly match: string;
    readonly entrant: string;
    readonly fault: FaultKind;
  }[];
  /** The pairings that the winner and the loser go on to. */
  readonly next: { readonly winner: string | null; readonly loser: string | null };
}

export type You =
  | { readonly role: 'organiser' }
  | {
      readonly role: 'entrant';
      readonly entrant: string;
      readonly next: Next;
      /** They sit out this Swiss round, and have a win for it. */
      readonly bye?: true;
      readonly canStepOut?: true;
      /** They are absent, and have something to come back to. */
      readonly canComeBack?: true;
      /** Their token holds a place in the successor. */
      readonly carriedOver?: true;
    };

/** What every viewer sees alike. */
export type SharedView = Variant &
  Required<Omit<Settings, 'variant' | 'labels'>> &
  Pick<Settings, 'labels'> & {
    readonly id: string;
    /** The class that it belongs to. */
    readonly class?: string;
    readonly rulebook: number;
    readonly revision: number;
    readonly state: Tournament['state'];
    /** True while the join link works. */
    readonly joining: boolean;
    /** Swiss: the rounds that there were to be, if fewer are played, and why. */
    readonly roundsCut: {
      readonly from: number;
      readonly cause: (typeof CUT_CAUSES)[number];
    } | null;
    /** The event that this one runs again, and the one that runs this one again. */
    readonly previous: string | null;
    readonly successor: string | null;
    readonly entrants: readonly EntrantView[];
    /** Those whose entrants are known, bracket by bracket in round order. */
    readonly pairings: readonly PairingView[];
    /** How many earlier pairings of a very long event are left out. */
    readonly omitted: number;
    /** The rest of the bracket. */
    readonly upcoming: readonly PairingView[];
    readonly standings: readonly Standing[];
    readonly unplaced: readonly Omit<Standing, 'rank' | 'tieBreaks'>[];
    /** Null until the end, and where nobody earned the place. */
    readonly winner: string | null;
    readonly runnerUp: string | null;
    readonly decidedBy: TieBreak | null;
  };

/** What differs between viewers, or changes with time alone. */
export interface OwnView {
  /** Timed: until the bell. It runs down only while the state is `running`. */
  readonly remainingMs: number | null;
  /** Null for a spectator. */
  readonly you: You | null;
}

export type TournamentView = SharedView & OwnView;

export type TournamentViewer = EntrantId | 'organiser' | 'spectator';

export function viewTournament(
  tournament: Tournament,
  viewer: TournamentViewer,
  now = tournament.changedAt,
): TournamentView {
  return { ...sharedViewOf(tournament), ...ownViewOf(tournament, viewer, now) };
}

export function ownViewOf(tournament: Tournament, viewer: TournamentViewer, now: number): OwnView {
  return { remainingMs: timeLeft(tournament, now), you: youOf(tournament, viewer) };
}

function youOf(tournament: Tournament, viewer: TournamentViewer): You | null {
  if (viewer === 'spectator') return null;
  if (viewer === 'organiser') return { role: viewer };
  const entrant = entrantOf(tournament, viewer);
  return {
    role: 'entrant',
    entrant: viewer,
    next: nextFor(tournament, viewer),
    ...(hasBye(tournament, viewer) && { bye: true }),
    ...(!entrant.out && judgeStepOut(tournament, entrant, 0).ok && { canStepOut: true }),
    ...(mayComeBack(tournament, entrant) && { canComeBack: true }),
    ...(tournament.successor?.entrants.has(viewer) && { carriedOver: true }),
  };
}

export function revisionShown({ revision, checkIns }: Tournament): number {
  return revision - checkIns;
}

/** How many pairings, from the first on, a view leaves out. */
export function omittedFrom(tournament: Tournament): number {
  const grows = formats[tournament.setup.format].pairNext;
  return grows ? Math.max(0, tournament.pairings.length - MAX_PAIRINGS_SHOWN) : 0;
}

/** A whole room asks for the same revision. */
export const sharedViewOf = perState((tournament): SharedView => {
  const { setup, state, inviteHash, entrants } = tournament;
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
    durationSeconds: setup.durationSeconds ?? null,
    brokenRows: setup.brokenRows,
    secondsPerMove: setup.secondsPerMove,
    noShowSeconds: setup.noShowSeconds,
    ...(setup.labels && { labels: setup.labels }),
    ...(setup.class && { class: setup.class }),
    rulebook: rulebookOf(tournament),
    revision: revisionShown(tournament),
    state,
    joining: inviteHash !== null,
    roundsCut: roundsCutOf(tournament),
    previous: setup.previous ?? null,
    successor: tournament.successor?.id ?? null,
    entrants: entrants.map(viewEntrant),
    ...viewPairings(tournament, omittedFrom(tournament)),
    ...formats[setup.format].rank(tournament),
  };
});

function roundsCutOf({ setup, rounds, plannedRounds }: Tournament): TournamentView['roundsCut'] {
  const from = setup.rounds ?? plannedRounds;
  if (rounds === null || from === null || rounds === from) return null;
  return { from, cause: rounds === plannedRounds ? 'few-entrants' : 'no-pairs-left' };
}

function viewEntrant({ id, name, label, computer, lot, out, absence }: Entrant): EntrantView {
  return {
    id,
    name,
    label,
    ...(computer && { computer }),
    ...(lot && { lot }),
    ...(out && { out }),
    ...(absence === 'stepped-out' && { steppedOut: true }),
  };
}

export function viewPairings(
  tournament: Tournament,
  omitted: number,
): Pick<TournamentView, 'pairings' | 'omitted' | 'upcoming'> {
  const busy = busyEntrants(tournament);
  const pairings: PairingView[] = [];
  const upcoming: PairingView[] = [];
  for (const pairing of tournament.pairings.slice(omitted)) {
    if (isDropped(pairing)) continue;
    const ready = isReady(pairing, busy);
    let view = pairingViews.get(pairing);
    if (view?.ready !== ready) {
      view = viewPairing(pairing, ready);
      pairingViews.set(pairing, view);
    }
    (pairing.slots.includes('undecided') ? upcoming : pairings).push(view);
  }
  return { pairings, omitted, upcoming };
}

/** A pairing that has not changed keeps its view, so that a change between views is quickly found. */
const pairingViews = new WeakMap<Pairing, PairingView>();

function viewPairing(pairing: Pairing, ready: boolean): PairingView {
  const { id, bracket, round, slots, games, outcome, cause, corrected, reopened, next } = pairing;
  const faults = games.flatMap(({ match, winner, fault }) =>
    fault ? { match, entrant: slots[other(winner!)], fault } : [],
  );
  return {
    id,
    bracket,
    round,
    entrants: bySeat((seat) => entrantIn(slots[seat])),
    bye: slots[1] === 'bye',
    matches: games.map(({ match }) => match),
    live: (outcome === null && openGameOf(pairing)?.match) || null,
    ready,
    score: scoreOf(pairing),
    outcome,
    winner: winnerOf(pairing),
    ...(cause && { cause }),
    ...(corrected && { corrected }),
    ...(reopened && outcome === null && { reopened }),
    ...(faults.length > 0 && { faults }),
    next: { winner: next.winner?.pairing ?? null, loser: next.loser?.pairing ?? null },
  };
}
