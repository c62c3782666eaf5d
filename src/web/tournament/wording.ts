import { spellSeconds } from '../../core/durations.ts';
import { counted } from '../../core/words.ts';
import { titleOf } from '../../games/wording.ts';
import { formats } from '../../tournament/formats/catalog.ts';
import { indexOf } from '../../tournament/pairing.ts';
import type { EntrantView, PairingView, TournamentView } from '../../tournament/view.ts';
import { speaker } from '../language/speaker.ts';

export { absenceOf } from '../../tournament/absence.ts';

const LAST_ROUNDS = ['Final', 'Semi-final', 'Quarter-final'];

export const STATE_WORDS = {
  open: 'Not started',
  running: 'Under way',
  paused: 'Paused',
  over: 'Finished',
};

export function entrantIn(view: TournamentView, id: string): EntrantView {
  return view.entrants[indexOf(id)]!;
}

export function nameIn(view: TournamentView, id: string): string {
  return entrantIn(view, id).label;
}

export function presentEntrants({ entrants }: TournamentView): EntrantView[] {
  return entrants.filter(({ out }) => !out);
}

export function fieldSizeOf({ standings, unplaced }: TournamentView): number {
  return standings.length + unplaced.length;
}

export function pairingIn(view: TournamentView, id: string): PairingView | undefined {
  const isIt = (pairing: PairingView): boolean => pairing.id === id;
  return view.pairings.find(isIt) ?? view.upcoming.find(isIt);
}

export function isKnockout({ format }: Pick<TournamentView, 'format'>): boolean {
  return formats[format].knockout;
}

/** Names a pairing as "Ada v Ben". */
export function versus(view: TournamentView, { entrants }: PairingView): string {
  return entrants.flatMap((id) => (id ? nameIn(view, id) : [])).join(' v ');
}

export function roundOf(view: TournamentView, { id, bracket, round }: PairingView): string {
  if (bracket === 'final') return round === 1 ? 'Grand final' : 'Grand final, reset';
  if (bracket !== 'main') return `${bracket === 'winners' ? 'Winners’' : 'Losers’'} round ${round}`;
  if (view.rounds) return `Round ${round} of ${view.rounds}`;
  if (view.durationSeconds) return `Pairing ${indexOf(id) + 1}`;
  const rounds = Math.ceil(Math.log2(fieldSizeOf(view)));
  return (isKnockout(view) && LAST_ROUNDS[rounds - round]) || `Round ${round}`;
}

export function outlineOf(view: TournamentView): string {
  const size = view.state === 'open' ? presentEntrants(view).length : fieldSizeOf(view);
  const series = view.bestOf > 1 ? [`Best of ${view.bestOf}`] : [];
  const { title } = formats[view.format];
  const length = view.durationSeconds ? [spellSeconds(speaker, view.durationSeconds)] : [];
  const latest = view.rounds ? view.pairings.slice(-1) : [];
  const round = latest.map((pairing) => roundOf(view, pairing));
  return [
    titleOf(speaker, view),
    title,
    ...length,
    ...series,
    counted(size, 'entrant'),
    ...round,
  ].join(' · ');
}
