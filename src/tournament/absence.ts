import type { EntrantView, TournamentView } from './view.ts';

/** Why an entrant is not being paired. Only in a timed event is coming and going the usual thing. */
export function absenceOf(
  view: TournamentView,
  { out, steppedOut }: EntrantView,
): EntrantView['out'] | 'stepped out' {
  return steppedOut && view.durationSeconds ? 'stepped out' : out;
}
