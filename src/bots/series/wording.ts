import { counted } from '../../core/words.ts';

export function repeatsRemark(repeats: number): string {
  return `${counted(repeats, 'game')} repeated an earlier one move for move, and repeats are not counted as evidence.`;
}
