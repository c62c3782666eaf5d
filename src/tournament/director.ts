// What a tournament does by itself: it pairs Swiss rounds and starts games.
import { type Random, shuffled } from '../core/random.ts';
import { other, type Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { KaylesRules } from '../games/kayles/rules.ts';
import { pairSwissRound } from './formats/swiss-round.ts';
import type { Entry, GameEntry } from './log.ts';
import { openGameOf, type Pairing, type Slot } from './pairing.ts';
import { isAllSettled, type Tournament } from './state.ts';
import { extendTournament } from './tournament.ts';

/** The time and the chance that the library does not have by itself. */
export interface Occasion {
  readonly at: number;
  readonly random: Random;
  newMatchId(): string;
}

/** All that is due now. Once these entries are in the log, nothing more is. */
export function direct(tournament: Tournament, occasion: Occasion): Entry[] {
  if (tournament.state !== 'running') return [];
  if (isAllSettled(tournament)) {
    const round: Entry = { type: 'round', at: occasion.at, ...pairSwissRound(tournament) };
    return [round, ...direct(extendTournament(tournament, [round]), occasion)];
  }
  const busy = busyEntrants(tournament);
  const entries: Entry[] = [];
  for (const pairing of tournament.pairings) {
    if (pairing.outcome !== null || openGameOf(pairing)) continue;
    const underWay = pairing.games.length > 0;
    if (!underWay && (tournament.setup.pace === 'manual' || !isReady(pairing, busy))) continue;
    for (const slot of pairing.slots) busy.add(slot);
    entries.push(nextGame(tournament.setup.variant, tournament, pairing, occasion));
  }
  return entries;
}

/** Those in a live match, or between two games of a pairing. */
export function busyEntrants({ pairings }: Tournament): Set<Slot> {
  const busy = new Set<Slot>();
  for (const pairing of pairings) {
    if (pairing.games.length > 0 && (pairing.outcome === null || openGameOf(pairing))) {
      busy.add(pairing.slots[0]).add(pairing.slots[1]);
    }
  }
  return busy;
}

/** Whether a pairing's first game could begin. */
export function isReady({ outcome, slots }: Pairing, busy: ReadonlySet<Slot>): boolean {
  return outcome === null && slots.every((slot) => slot !== 'undecided' && !busy.has(slot));
}

/** `variant` counts only for a pairing's first game; the others keep its rules. */
export function nextGame(
  variant: Variant,
  { setup }: Tournament,
  { id, games }: Pairing,
  { at, random, newMatchId }: Occasion,
): GameEntry {
  const game = { type: 'game', at, pairing: id, match: newMatchId() } as const;
  const last = games.at(-1);
  if (last) return { ...game, first: other(last.first) };
  const broken = setup.brokenRows && variant.game === 'kayles';
  const rules = broken ? breakRow(variant.rules, random) : variant.rules;
  return {
    ...game,
    first: random.below(2) as Seat,
    ...(rules !== setup.variant.rules && { rules }),
  };
}

/** Fells up to a quarter of the pins, never an end one, so that the row falls into pieces. */
function breakRow(rules: KaylesRules, random: Random): KaylesRules {
  const down = new Set(rules.down);
  const standing = Array.from({ length: rules.pins }, (_, pin) => pin).filter(
    (pin) => !down.has(pin),
  );
  const count = 1 + random.below(Math.ceil(standing.length / 4));
  const felled = shuffled(standing.slice(1, -1), random).slice(0, count);
  return { ...rules, down: [...down, ...felled].sort((a, b) => a - b) };
}
