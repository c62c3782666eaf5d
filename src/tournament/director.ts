// What a tournament does by itself: it pairs those who are due, and starts games.
import type { Random } from '../core/random.ts';
import { bySeat, other, type Seat } from '../core/seat.ts';
import { games, type Variant } from '../games/catalog.ts';
import { formats } from './formats/catalog.ts';
import type { Entry, GameEntry } from './log.ts';
import { openGameOf, opponentsOf, type Pairing, type Slot } from './pairing.ts';
import type { Tournament } from './state.ts';
import { tallyOf } from './tally.ts';
import { extendTournament } from './tournament.ts';

/** The time and the chance that the library does not have by itself. */
export interface TimeAndChance {
  readonly at: number;
  readonly random: Random;
  newMatchId(): string;
}

/** All that is due now, or the first `most` of it. Once all is in the log, nothing more is due. */
export function direct(
  tournament: Tournament,
  given: TimeAndChance,
  most = Number.POSITIVE_INFINITY,
): Entry[] {
  if (tournament.state !== 'running') return [];
  const paired = formats[tournament.setup.format].pairNext?.(tournament, given.at);
  const { setup, pairings } = paired ? extendTournament(tournament, [paired]) : tournament;
  const busy = busyEntrants(tournament);
  const entries = paired ? [paired] : [];
  for (const pairing of pairings) {
    if (entries.length === most) break;
    if (pairing.outcome !== null || openGameOf(pairing)) continue;
    if (!pairing.underWay && (setup.pace === 'manual' || !isReady(pairing, busy))) continue;
    for (const slot of pairing.slots) busy.add(slot);
    entries.push(nextGame(setup.variant, tournament, pairing, given));
  }
  return entries;
}

/** When something may fall due with nothing else happening. */
export function nextDueAt(tournament: Tournament): number | undefined {
  if (tournament.state !== 'running') return undefined;
  return formats[tournament.setup.format].nextDueAt?.(tournament);
}

/** Those in a live match, or between two games of a pairing. */
export function busyEntrants({ pairings }: Tournament): Set<Slot> {
  const busy = new Set<Slot>();
  for (const pairing of pairings) {
    if (pairing.underWay || openGameOf(pairing)) busy.add(pairing.slots[0]).add(pairing.slots[1]);
  }
  return busy;
}

/** Whether a pairing could begin. */
export function isReady({ outcome, slots }: Pairing, busy: ReadonlySet<Slot>): boolean {
  return outcome === null && slots.every((slot) => slot !== 'undecided' && !busy.has(slot));
}

/** `variant` counts only for a pairing's first game; the others keep its rules. */
export function nextGame(
  variant: Variant,
  tournament: Tournament,
  pairing: Pairing,
  { at, random, newMatchId }: TimeAndChance,
): GameEntry {
  const { setup } = tournament;
  const game = { type: 'game', at, pairing: pairing.id, match: newMatchId() } as const;
  if (pairing.toResume) {
    const { match, first, resumed = 0 } = pairing.toResume;
    return { ...game, match, first, resumed: resumed + 1 };
  }
  const last = pairing.games.at(-1);
  if (last) return { ...game, first: other(last.first) };
  const rules = setup.brokenRows
    ? games[variant.game].breakRow!(variant.rules, random)
    : variant.rules;
  return {
    ...game,
    first: starterOf(tournament, pairing) ?? (random.below(2) as Seat),
    ...(rules !== setup.variant.rules && { rules }),
  };
}

/** Undefined if neither has the better claim. */
function starterOf(tournament: Tournament, pairing: Pairing): Seat | undefined {
  const opponents = opponentsOf(pairing)!;
  const { starter } = formats[tournament.setup.format];
  if (starter) return starter(tournament, opponents);
  const [one, two] = bySeat((seat) => tallyOf(tournament, opponents[seat]).startBalance);
  return one === two ? undefined : one < two ? 0 : 1;
}
