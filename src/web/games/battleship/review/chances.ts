import type { Judgement } from '../../../../computer/battleship/reviewing/volleys.ts';
import type { ShotReview } from '../../../../computer/review.ts';
import { hundredths } from '../../../../core/words.ts';

/** The chance of a hit that a shot gave up. A gap too small to show in the figures is none. */
export function costOf({ chance, best }: Judgement): number {
  return hundredths(chance) === hundredths(best) ? 0 : best - chance;
}

/** What the shots' chances add up to, as a share of what the best shots' do. */
export function shareOfBest(shots: readonly Judgement[]): number {
  const taken = shots.reduce((sum, { chance }) => sum + chance, 0);
  return taken / shots.reduce((sum, shot) => sum + costOf(shot), taken);
}

/** The index of the weakest shot in the move that gave up the most. */
export function costliest(shots: readonly ShotReview[]): number {
  const byPly = new Map<number, number>();
  for (const shot of shots) byPly.set(shot.ply, (byPly.get(shot.ply) ?? 0) + costOf(shot));
  const most = Math.max(...byPly.values());
  const [worst] = [...byPly].find(([, cost]) => cost === most)!;
  const costs = shots.map((shot) => (shot.ply === worst ? costOf(shot) : -1));
  return costs.indexOf(Math.max(...costs));
}
