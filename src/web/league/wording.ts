import type { Pair } from '../../core/seat.ts';
import type { Scale } from '../../marks/bands.ts';
import type { PlainId } from '../../messages/speaker.ts';
import type { LeagueEntry } from '../../wire/league.ts';
import { percent, tenths } from '../language/figures.ts';
import { number, t } from '../language/speaker.ts';

// A league stores and prints its bands and habits under these names, which serve as their codes.
const BANDS: Readonly<Record<string, PlainId>> = {
  'random fire': 'league.band.randomFire',
  'finishing ships': 'league.band.finishingShips',
  chequerboard: 'league.band.chequerboard',
  counting: 'league.band.counting',
  'random play': 'league.band.randomPlay',
  endgames: 'league.band.endgames',
  'few slips': 'league.band.fewSlips',
  'perfect play': 'league.band.perfectPlay',
};

const HABITS = {
  'left a wounded ship': 'finish-ships',
  'fired where no ship could lie': 'skip-gaps',
  'searched without a chequerboard': 'chequerboard',
  'hid its fleet in the same place': 'vary-fleet',
  'threw away a won position': 'keep-wins',
} as const;

export function tellBand(band: string | null | undefined): string | undefined {
  const id = BANDS[band ?? ''];
  return id && t(id);
}

/** What a bot does wrong, and how to mend it. A store that a later release wrote may know more habits. */
export function tellHabit(habit: string): { sentence: string; advice?: string } {
  if (!Object.hasOwn(HABITS, habit)) return { sentence: habit };
  const idea = HABITS[habit as keyof typeof HABITS];
  return { sentence: t(`league.habit.${idea}`), advice: t(`league.advice.${idea}`) };
}

export function tellScore(mean: number, { measure }: Scale): string {
  return measure === 'shots' ? tenths(mean) : percent(mean);
}

/** Nothing, where both ends read the same. */
export function tellDoubt(
  range: Pair<number>,
  tell: (end: number) => string = number,
): string | undefined {
  const [low, high] = [tell(range[0]), tell(range[1])];
  return low === high ? undefined : t('league.entry.couldBe', { low, high });
}

/** A name goes in the query, where even ".." stays a name. */
export function entryPath(name: string, against?: string): string {
  return `/entry?${new URLSearchParams({ name, ...(against !== undefined && { against }) })}`;
}

export function gamePath(game: number, ply?: number): string {
  return `/games/${game}${ply === undefined ? '' : `?move=${ply}`}`;
}

export function marksByVersion({ versions }: LeagueEntry): number[] {
  return versions.flatMap(({ mark }) => mark ?? []);
}
