import { spellSeconds } from '../../core/durations.ts';
import { titleOf } from '../../games/wording.ts';

import { absenceOf } from '../../tournament/absence.ts';
import { formats } from '../../tournament/formats/catalog.ts';
import { indexOf } from '../../tournament/pairing.ts';
import type { EntrantView, PairingView, TournamentView } from '../../tournament/view.ts';
import { list, speaker, t } from '../language/speaker.ts';
import { tellComputerName, tellGivenName } from '../match/names.ts';

const LAST_ROUNDS = ['final', 'semiFinal', 'quarterFinal'] as const;
const MOST_NAMED = 12;

export function entrantIn(view: TournamentView, id: string): EntrantView {
  return view.entrants[indexOf(id)]!;
}

/** A computer that was given no name is called by the reader's word for it. */
export function labelOf({ name, label, computer }: EntrantView): string {
  if (!computer || !label.startsWith(name)) return tellGivenName(label);
  return tellComputerName(name, computer) + label.slice(name.length);
}

export function nameIn(view: TournamentView, id: string): string {
  return labelOf(entrantIn(view, id));
}

/** The first few by name, and the rest by their number. */
export function listNames(entrants: readonly EntrantView[]): string {
  const names = entrants.slice(0, MOST_NAMED).map(labelOf);
  const count = entrants.length - names.length;
  return list(count > 0 ? [...names, t('event.lastInListOfNames', { count })] : names);
}

export function tellAbsence(view: TournamentView, entrant: EntrantView): string | undefined {
  const absence = absenceOf(view, entrant);
  if (absence === 'stepped out') return t('event.entrantBadge.steppedOut');
  return absence && t(`event.entrantBadge.${absence}`);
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

/** Whole labels, side by side on one line. */
export function inARow(...labels: (string | false | undefined)[]): string {
  return labels.filter(Boolean).join(' · ');
}

/** Names a pairing as "Ada v Ben". */
export function versus(view: TournamentView, { entrants }: PairingView): string {
  const [one = '', other] = entrants.flatMap((id) => (id ? nameIn(view, id) : []));
  return other ? t('event.pairingName', { one, other }) : one;
}

export function roundOf(view: TournamentView, { id, bracket, round }: PairingView): string {
  if (bracket === 'final')
    return t(round === 1 ? 'event.round.grandFinal' : 'event.round.grandFinalReset');
  if (bracket !== 'main') return t(`event.round.${bracket}`, { round });
  if (view.rounds) return t('event.round.ofTotal', { round, rounds: view.rounds });
  if (view.durationSeconds) return t('event.round.timedPairing', { number: indexOf(id) + 1 });
  const last = isKnockout(view) && LAST_ROUNDS[Math.ceil(Math.log2(fieldSizeOf(view))) - round];
  return last ? t(`event.round.${last}`) : t('event.round.numbered', { round });
}

export function outlineOf(view: TournamentView): string {
  const { format, durationSeconds, bestOf } = view;
  const count = view.state === 'open' ? presentEntrants(view).length : fieldSizeOf(view);
  const latest = view.rounds ? view.pairings.at(-1) : undefined;
  return inARow(
    titleOf(speaker, view),
    t(`event.format.${format}.title`),
    durationSeconds ? spellSeconds(speaker, durationSeconds) : undefined,
    bestOf > 1 && t('event.bestOf', { games: bestOf }),
    t('event.entrantCount', { count }),
    latest && roundOf(view, latest),
  );
}
