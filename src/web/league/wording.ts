import { hundredths, percent } from '../../core/words.ts';
import type { LeagueEntry, Placing } from '../../wire/league.ts';

export function tellInterval({ interval: [low, high] }: Placing): string {
  return `${hundredths(low)} to ${percent(high)}`;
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

export const SCORE_LABELS = { shots: 'Shots to sink', positions: 'Positions won' };
