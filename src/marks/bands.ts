import { markingOf } from '../computer/diagnose.ts';
import type { Idea, Reference } from '../computer/marking.ts';
import { unwrap } from '../core/result.ts';
import {
  isPlacing,
  PRESET_NAMES,
  presets,
  type Turn,
  type Variant,
  variantKey,
} from '../games/catalog.ts';
import { sum } from './intervals.ts';
import { PRESET_MEANS } from './preset-means.ts';
import { Trial } from './trial.ts';

/** For each reference bot, under house rules: fewer games where they are long, down to a least. */
const EFFORT = { games: 200, leastGames: 20, moves: 8000 };
/** A method has a band only if it gains this much on the last one, as a share of the whole scale. */
const LEAST_GAIN = 0.03;

export interface Band {
  readonly name: string;
  /** The mean score of its reference bot. */
  readonly mean: number;
  /** The idea that leads on from it. */
  readonly next: Idea;
}

/** What a mean score is worth under one set of rules. */
export interface Scale {
  readonly measure: 'shots' | 'positions';
  /** The score that earns 0: that of a fault in every game. */
  readonly worst: number;
  /** The score that earns 100: that of the best reference bot. */
  readonly best: number;
  /** The weakest first. */
  readonly bands: readonly Band[];
}

/** The same rules always give the same scale. House rules take a few seconds to measure. */
export function scaleOf(variant: Variant): Scale {
  const { measure, worst: worstOf, references } = markingOf(variant);
  const preset = PRESET_NAMES.find((name) => variantKey(presets[name]) === variantKey(variant));
  const means =
    (preset && PRESET_MEANS[preset]) ??
    references.map((reference) => meanOf(referenceScores(variant, reference, EFFORT)));
  const worst = worstOf(variant.rules);
  const gainOf = (mean: number): number => Math.abs(mean - worst);
  const best = means.reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
  const bands: Band[] = [];
  for (const [index, { band: name, next }] of references.entries()) {
    const [mean, last] = [means[index]!, bands.at(-1)];
    if (last && gainOf(mean) - gainOf(last.mean) <= LEAST_GAIN * gainOf(best)) {
      // This method does not pay under these rules, so the advice skips it too.
      bands[bands.length - 1] = { ...last, next };
    } else bands.push({ name, mean, next });
  }
  return { measure, worst, best, bands };
}

/** Every reference bot meets the same trials, which keeps the gaps between them true. */
export function referenceScores(
  variant: Variant,
  { chooseMove }: Reference<Turn>,
  { games, leastGames = games, moves = 0 }: { games: number; leastGames?: number; moves?: number },
): number[] {
  const scores: number[] = [];
  let made = 0;
  for (let number = 1; number <= games && (number <= leastGames || made < moves); number++) {
    const trial = new Trial(variant, { secret: 'references', contents: '', number });
    for (let { turn } = trial; turn; { turn } = trial) {
      unwrap(trial.play(isPlacing(turn) ? { place: 'random' } : chooseMove(turn, number)));
    }
    made += trial.ply;
    scores.push(trial.ended.score);
  }
  return scores;
}

/** To three figures, so that a scale can be stated and used by hand. */
export function meanOf(scores: readonly number[]): number {
  return Number((sum(scores) / scores.length).toPrecision(3));
}
