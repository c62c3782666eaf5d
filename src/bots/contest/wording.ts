import { counted } from '../../core/words.ts';

export function milliseconds(ms: number | null): string {
  return ms === null ? '-' : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}

export function repeatsRemark(repeats: number): string {
  return `${counted(repeats, 'game')} repeated an earlier one move for move, and repeats are not counted as evidence.`;
}
