import type { LeagueEntry, Placing } from '../../wire/league.ts';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function tellInterval({ interval: [low, high] }: Placing): string {
  return `${Math.round(low * 100)} to ${percent(high)}`;
}

/** A name goes in the query, where even ".." stays a name. */
export function entryPath(name: string, against?: string): string {
  return `/entry?${new URLSearchParams({ name, ...(against !== undefined && { against }) })}`;
}

export function gamePath(game: number, ply?: number): string {
  return `/games/${game}${ply === undefined ? '' : `?move=${ply}`}`;
}

export function tellTrend({ versions }: LeagueEntry): string {
  return `Win share by version: ${versions.map(({ winShare }) => percent(winShare)).join(', ')}`;
}
