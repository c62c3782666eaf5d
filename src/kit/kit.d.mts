import type { MatchView } from '../match/view.ts';
import type { MISTAKES } from './source.ts';

export const INSPECT: unique symbol;
export class Mistake extends Error {
  readonly code: (typeof MISTAKES)[number];
  readonly value: string;
}
export function scriptOf(source: string): string;
export function answer(bot: unknown, match: MatchView): unknown;
