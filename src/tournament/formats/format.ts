import type { EntrantId, Settings } from '../log.ts';
import type { Pairing } from '../pairing.ts';
import type { Ranking } from '../standings.ts';
import type { Tournament } from '../state.ts';

/**
 * Logs name pairings by number, so what `plan` and `admit` return for a given field is part of
 * the stored format.
 */
export interface Format {
  readonly title: string;
  readonly maxEntrants: number;
  /** The pairings that can be laid out at the start, each before those that it feeds. */
  plan(field: readonly EntrantId[], settings: Pick<Settings, 'seeded'>): Pairing[];
  /** The new or changed pairings that let a latecomer in, if there is room. */
  admit(tournament: Tournament, latecomer: EntrantId): Pairing[] | undefined;
  rank(tournament: Tournament): Ranking;
}
