// Pairs down the standings, each with the nearest not yet met. Where that strands someone, the
// bottom of the table is paired again by a matching algorithm, taking in more of the table until
// it succeeds. So a legal round is always found if there is one, and usually at once.
import blossom from 'edmonds-blossom-fixed';
import type { Pair } from '../../core/seat.ts';
import type { EntrantId } from '../log.ts';
import type { Slot } from '../pairing.ts';
import { tally } from '../standings.ts';
import { entrantOf, type Tournament } from '../state.ts';

export interface SwissRound {
  readonly pairs: Pair<EntrantId>[];
  readonly bye: EntrantId | null;
}

type MayMeet = (one: number, two: number) => boolean;

/** The next round; one without pairs if no legal round is left. */
export function pairSwissRound(tournament: Tournament): SwissRound {
  const tallies = tally(tournament);
  const table = tournament.field
    .filter((id) => entrantOf(tournament, id).out === null)
    .sort((a, b) => tallies.get(b)!.wins - tallies.get(a)!.wins);
  const met = new Map<Slot, Set<Slot>>(table.map((id) => [id, new Set(tallies.get(id)!.met)]));
  for (const { slots } of tournament.pairings)
    if (slots[1] === 'bye') met.get(slots[0])?.add('bye');

  // The bye is one more opponent, below everyone else.
  const lines: Slot[] = table.length % 2 === 0 ? table : [...table, 'bye'];
  const mayMeet: MayMeet = (one, two) => !met.get(lines[one]!)!.has(lines[two]!);
  const found = table.length < 2 ? [] : pairLines(lines.length, table.length, mayMeet);
  const bye = found.find(([, two]) => two === table.length);
  return {
    pairs: found.filter((pair) => pair !== bye).map(([one, two]) => [table[one]!, table[two]!]),
    bye: bye ? table[bye[0]]! : null,
  };
}

/** Pairs of lines, the higher first. Any line from `players` on is the bye. */
function pairLines(lines: number, players: number, mayMeet: MayMeet): Pair<number>[] {
  const all = Array.from({ length: lines }, (_, line) => line);
  const pairs = pairGreedily(all, players, mayMeet);
  if (pairs.length * 2 === lines) return pairs;
  for (let undone = 4; ; undone *= 2) {
    const kept = pairs.slice(0, Math.max(0, pairs.length - undone));
    const taken = new Set(kept.flat());
    const rest = all.filter((line) => !taken.has(line));
    const matched = pairExactly(rest, mayMeet);
    if (matched.length * 2 === rest.length) return [...kept, ...matched];
    if (kept.length === 0) return [];
  }
}

function pairGreedily(all: number[], players: number, mayMeet: MayMeet): Pair<number>[] {
  const free = all.slice(0, players);
  const rests = players < all.length ? free.findLastIndex((line) => mayMeet(line, players)) : -1;
  if (rests >= 0) free.splice(rests, 1);
  const pairs: Pair<number>[] = [];
  for (let one = free.shift(); one !== undefined; one = free.shift()) {
    const higher = one;
    const nearest = free.findIndex((two) => mayMeet(higher, two));
    if (nearest >= 0) pairs.push([higher, free.splice(nearest, 1)[0]!]);
  }
  return rests >= 0 ? [...pairs, [rests, players]] : pairs;
}

/** As many pairs as there can be, and of those the nearest in the table. */
function pairExactly(lines: number[], mayMeet: MayMeet): Pair<number>[] {
  const farthest = (lines.at(-1)! + 1) ** 2;
  const edges = lines.flatMap((one, from) =>
    lines.flatMap((two, to) =>
      from < to && mayMeet(one, two) ? [[from, to, farthest - (two - one) ** 2]] : [],
    ),
  );
  return blossom(edges, true).flatMap((to, from) =>
    from < to ? [[lines[from]!, lines[to]!] as const] : [],
  );
}
