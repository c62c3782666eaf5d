// What `expert` expects of an opponent, given the fleets that they have used against it. It learns
// their style, whole fleets that they may use again, and single places that they keep coming back to.
import { type Ends, placeFleet } from '../../../games/battleship/fleet.ts';
import type { Ship } from '../../../games/battleship/ship.ts';
import { MAX_SEEN } from '../../../match/log.ts';
import { type Geometry, oncePerGeometry, type Placement } from '../geometry.ts';
import { recentValues } from '../recent-values.ts';
import { KnownShips } from './known-ships.ts';
import { imagesOf, type OldFleet, type OldShip } from './old-fleets.ts';
import { type StyleTable, tabulate } from './style-table.ts';
import { STYLES } from './styles.ts';

export interface Expectation {
  readonly table: StyleTable;
  /** By style. With those of the fleets, they add up to 1. */
  readonly priors: Float64Array;
  /** Each earlier fleet, in each way that it can be turned or mirrored. */
  readonly fleets: readonly OldFleet[];
  /** Places that keep coming back in different fleets, and how many times as likely each is. */
  readonly favourites: readonly { readonly id: number; readonly odds: number }[];
}

/** The chance, from one game to the next, that a player takes up another style for good. */
const CHANGE = 0.01;
/** What is expected of a stranger keeps the weight of this many games. */
const STRANGER_GAMES = 1;
/** A place may come back by chance, in up to this share of the fleets. */
const BY_CHANCE = 0.2;

const expectations = oncePerGeometry((geometry) => ({
  table: tabulate(geometry, STYLES),
  recent: recentValues<Expectation>(64),
}));

/** `seen` is oldest first. Whatever in it is no fleet under these rules is ignored. */
export function expectationOf(geometry: Geometry, seen: readonly unknown[]): Expectation {
  const { table, recent } = expectations(geometry);
  return recent(seen, () => learn(table, readFleets(geometry, seen)));
}

function readFleets({ rules }: Geometry, seen: readonly unknown[]): Ship[][] {
  const isEnds = (ends: unknown): ends is Ends =>
    Array.isArray(ends) && ends.length === 2 && ends.every((end) => typeof end === 'string');
  const fleets: Ship[][] = [];
  for (let at = seen.length - 1; at >= 0 && fleets.length < MAX_SEEN; at--) {
    const place = seen[at];
    if (!Array.isArray(place) || !place.every(isEnds)) continue;
    const fleet = placeFleet(rules, place);
    if (fleet.ok) fleets.unshift(fleet.value);
  }
  return fleets;
}

function learn(table: StyleTable, seen: readonly (readonly Ship[])[]): Expectation {
  const { geometry } = table;
  const distinct = new Map<string, { images: OldShip[][]; ships: Placement[]; repeats: number }>();
  for (const fleet of seen) {
    const images = imagesOf(
      geometry,
      fleet.map(({ cells }) => cells),
    );
    const ships = fleet.map(
      ({ name }, at) => images[0]![at]!.find(({ kind }) => kind === geometry.kindNamed.get(name))!,
    );
    const key = images.map(spelling).sort()[0]!;
    distinct.set(key, { images, ships, repeats: (distinct.get(key)?.repeats ?? -1) + 1 });
  }
  const fleets = [...distinct.values()].flatMap(({ images, repeats }) => {
    // The longer a player goes without repeating a fleet, the less likely they are to begin.
    const firstRepeat = 1 / seen.length / (seen.length + 1);
    const prior = (repeats + firstRepeat) / (seen.length + 1) / images.length;
    return images.map((ships) => ({ ships, prior }));
  });
  const fresh = fleets.reduce((left, { prior }) => left - prior, 1);
  // A fleet that comes again says nothing more of its owner's habits.
  const different = [...distinct.values()].map(({ ships }) => ships);
  const priors = priorsAfter(table, different).map((prior) => prior * fresh);
  return { table, priors, fleets, favourites: favouritesIn(geometry, different) };
}

/** Bayes' rule over the fleets. Whatever belief is not trusted goes back to a stranger's priors. */
function priorsAfter(table: StyleTable, fleets: readonly Placement[][]): Float64Array {
  const { styles, priors } = table;
  // A fleet in full view tells so much more than shots do that the styles can start level.
  const level = styles.map(({ trust }) => (trust > 0 ? 1 / styles.length : 0));
  let beliefs = level;
  for (const fleet of fleets) {
    const { chances } = new KnownShips(table, fleet);
    const total = beliefs.reduce((sum, belief, style) => sum + belief * chances[style]!, 0);
    beliefs = beliefs.map(
      (belief, style) => ((1 - CHANGE) * belief * chances[style]!) / total + CHANGE * level[style]!,
    );
  }
  const known = fleets.length / (fleets.length + STRANGER_GAMES);
  const trusted = beliefs.map((belief, style) => known * belief * styles[style]!.trust);
  const rest = trusted.reduce((left, belief) => left - belief, 1);
  return priors.map((prior, style) => trusted[style]! + rest * prior);
}

function favouritesIn(
  { kinds }: Geometry,
  fleets: readonly Placement[][],
): Expectation['favourites'] {
  const uses = new Map<Placement, number>();
  for (const place of fleets.flat()) uses.set(place, (uses.get(place) ?? 0) + 1);
  return [...uses].flatMap(([{ id, kind }, count]) => {
    const { placements, count: sisters } = kinds[kind]!;
    const chance = (count - 1 - BY_CHANCE * fleets.length) / (fleets.length + 1);
    return chance > 0 ? { id, odds: 1 + (chance * placements.length) / sisters } : [];
  });
}

function spelling(ships: readonly OldShip[]): string {
  return String(ships.map(([place]) => place!.id).sort((a, b) => a - b));
}
