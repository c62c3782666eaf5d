import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { LeagueEntry, LeagueFront, ListedGame } from '../../wire/league.ts';
import { percent } from '../language/figures.ts';
import { t } from '../language/speaker.ts';
import { SelectField } from '../ui/fields.tsx';
import { GameList } from './game-list.tsx';
import { Loaded, useLoaded } from './loaded.tsx';

export interface EntryProps {
  readonly entry: LeagueEntry;
  readonly league: LeagueFront;
}

/** Those of its mark, which are its games against itself, or those against one opponent. */
export function EntryGames({ entry, league }: EntryProps): ReactNode {
  const [query, setQuery] = useSearchParams();
  const opponents = entry.against.flatMap((share, index): [string, string][] => {
    const { name } = league.entries[index]!;
    return share === null
      ? []
      : [
          [
            name,
            t('league.games.opponentOption', {
              opponent: name,
              name: entry.name,
              share: percent(share),
            }),
          ],
        ];
  });
  // The address changes a moment after a choice, which must show at once.
  const [chosen, setChosen] = useState(query.get('against'));
  const against = opponents.find(([name]) => name === chosen)?.[0] ?? entry.name;
  const pair = new URLSearchParams({ name: entry.name, against });
  const games = useLoaded<ListedGame[]>(`/games?${pair}`, { live: true });
  if (entry.markGames + entry.games === 0) return null;
  return (
    <section className="card stack">
      <h2>{t('league.games.title')}</h2>
      {opponents.length > 0 && (
        <SelectField
          label={t('league.games.opponentLabel')}
          value={against}
          options={[[entry.name, t('league.games.noOpponent')], ...opponents]}
          onChange={(name) => {
            setChosen(name);
            setQuery({ name: entry.name, against: name }, { replace: true });
          }}
        />
      )}
      <Loaded query={games}>
        {(listed) => <GameList games={listed} countsShots={league.scale.measure === 'shots'} />}
      </Loaded>
    </section>
  );
}
