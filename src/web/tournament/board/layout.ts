// Lays a bracket out as a tree, in units of one pairing's box.
import { indexOf } from '../../../tournament/pairing.ts';
import type { PairingView } from '../../../tournament/view.ts';

/** A round with more pairings than this is not drawn: it fits no screen. */
const WIDEST_ROUND = 32;
/** A taller tree is folded into two halves that meet in the middle. */
const MOST_ROWS_UNFOLDED = 12;
/** A tree this small has room to give every round a column of its own. */
const MOST_ROWS_UNTUCKED = 4;
/** How far a round moves on where its boxes fit between those of the round before. */
const TUCKED_STEP = 0.55;

/** On a projector of 720 lines, a larger part would need type that the back of a room cannot read. */
const LARGEST_PART = { width: 5, height: 8 };

export interface Box {
  readonly pairing: PairingView;
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** In the order of play. */
  readonly boxes: readonly Box[];
}

/** Everything in one bracket, without the early rounds that are too wide to draw. */
export function drawable(bracket: readonly PairingView[]): PairingView[] {
  const sizes: number[] = [];
  for (const { round } of bracket) sizes[round] = (sizes[round] ?? 0) + 1;
  const lastTooWide = sizes.findLastIndex((size) => size > WIDEST_ROUND);
  return bracket.filter(({ round }) => round > lastTooWide).sort(byOrderOfPlay);
}

export function byOrderOfPlay(one: PairingView, two: PairingView): number {
  return indexOf(one.id) - indexOf(two.id);
}

/**
 * Cuts a tree into branches that each fit a projector, the earliest first. A branch's last pairing
 * is also among the first of a later part.
 */
export function partsOf(
  tree: readonly PairingView[],
  finals: readonly PairingView[],
  seeded: boolean,
): PairingView[][] {
  const root = tree.at(-1)!;
  const feedersOf = ({ id }: PairingView): PairingView[] =>
    tree.filter(({ next }) => next.winner === id);
  const branchOf = (top: PairingView): PairingView[] => [...feedersOf(top).flatMap(branchOf), top];
  const fitting = (top: PairingView): PairingView[][] => {
    const branch = branchOf(top);
    const { width, height } = layOut(branch, top === root ? finals : [], seeded);
    const fits = width <= LARGEST_PART.width && height <= LARGEST_PART.height;
    return fits ? [branch] : feedersOf(top).flatMap(fitting);
  };
  const parts = fitting(root);
  if (parts[0]!.includes(root)) return parts;
  const drawn = new Set(parts.flatMap((part) => part.slice(0, -1)));
  const rest = tree.filter((pairing) => !drawn.has(pairing));
  return [...parts.filter(({ length }) => length > 1), ...partsOf(rest, finals, seeded)];
}

/** `tree` comes from `drawable`. `finals` follow its last pairing. */
export function layOut(
  tree: readonly PairingView[],
  finals: readonly PairingView[],
  seeded: boolean,
): Layout {
  const root = tree.at(-1)!;
  // Unless the bracket is seeded, whoever had a bye takes the upper side of the next pairing.
  const feedersOf = ({ id }: PairingView): PairingView[] =>
    tree
      .filter(({ next }) => next.winner === id)
      .sort((a, b) => (seeded ? 0 : Number(b.bye) - Number(a.bye)));
  const whole = layOutBranch(root, feedersOf);
  const [left, right] = feedersOf(root).map((feeder) => layOutBranch(feeder, feedersOf));
  // A losers' bracket ends in a pairing with one feeder, and so has no halves.
  const folds = whole.height > MOST_ROWS_UNFOLDED && left && right;
  if (!folds) {
    const { y } = whole.boxes.find(({ pairing }) => pairing === root)!;
    const after = finals.map((pairing, index) => ({ pairing, x: whole.width + index, y }));
    return inOrder(whole.width + finals.length, whole.height, [...whole.boxes, ...after]);
  }
  const width = left.width + 1 + right.width;
  const height = Math.max(left.height, right.height);
  const spread = (half: Layout, y: number): number => ((y + 0.5) * height) / half.height - 0.5;
  return inOrder(width, height, [
    ...left.boxes.map((box) => ({ ...box, y: spread(left, box.y) })),
    ...right.boxes.map((box) => ({ ...box, x: width - 1 - box.x, y: spread(right, box.y) })),
    ...[root, ...finals].map((pairing, index) => ({
      pairing,
      x: left.width,
      y: (height - 1) / 2 + index * 1.5,
    })),
  ]);
}

function inOrder(width: number, height: number, boxes: Box[]): Layout {
  return { width, height, boxes: boxes.sort((a, b) => byOrderOfPlay(a.pairing, b.pairing)) };
}

function layOutBranch(
  root: PairingView,
  feedersOf: (pairing: PairingView) => PairingView[],
): Layout {
  const rounds: Omit<Box, 'x'>[][] = [];
  let height = 0;
  function place(pairing: PairingView): number {
    const rows = feedersOf(pairing).map(place);
    const y = rows.length > 0 ? (rows[0]! + rows.at(-1)!) / 2 : height++;
    rounds[pairing.round] = [...(rounds[pairing.round] ?? []), { pairing, y }];
    return y;
  }
  place(root);

  const boxes: Box[] = [];
  let x = 0;
  for (const [index, round] of rounds.filter(Boolean).entries()) {
    const collides = (at: number): boolean =>
      boxes.some((box) => at - box.x < 1 && round.some(({ y }) => Math.abs(y - box.y) < 1));
    if (index > 0) x += height > MOST_ROWS_UNTUCKED && !collides(x + TUCKED_STEP) ? TUCKED_STEP : 1;
    boxes.push(...round.map((box) => ({ ...box, x })));
  }
  return { width: x + 1, height, boxes };
}
