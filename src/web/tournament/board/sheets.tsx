import type { ReactNode } from 'react';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Bunting } from '../../ui/bunting.tsx';
import { Name } from '../name.tsx';
import { Paged } from '../paged.tsx';
import { fieldSizeOf, isKnockout, presentEntrants } from '../wording.ts';
import { Bracket, ProjectedBracket } from './bracket.tsx';
import { Fitted } from './fitted.tsx';
import { Games, ProjectedGames } from './games.tsx';
import { byOrderOfPlay, drawable } from './layout.ts';
import { pagingOn, type Screen } from './screen.ts';
import { Standings } from './standings.tsx';
import { hasSums, Sums } from './sums.tsx';

/** Up to here, both brackets of a double elimination share a screen. */
const SMALL_FIELD = 8;

/** One of the things that the board can show. */
export interface Sheet {
  readonly key: string;
  readonly title: string;
  /** True if it cannot be narrowed to the entrants that someone is looking for. */
  readonly whole?: boolean;
  draw(isSought: (entrant: string | null) => boolean): ReactNode;
}

export function gamesSheet(
  view: TournamentView,
  controls?: (pairing: PairingView) => ReactNode,
  List = Games,
): Sheet {
  return {
    key: 'games',
    title: t('sheets.tab.games'),
    draw(isSought) {
      const pairings = view.pairings.filter(({ entrants }) => entrants.some(isSought));
      return <List view={view} pairings={pairings} controls={controls} />;
    },
  };
}

/** The most telling first. A bracket is drawn only where the screen has room. */
export function sheetsOf(view: TournamentView, screen: Screen): Sheet[] {
  if (view.state === 'open') return [lobbySheet(view, screen)];
  const standings: Sheet = {
    key: 'standings',
    title: t('sheets.tab.standings'),
    draw: (isSought) => <Standings view={view} isSought={isSought} screen={screen} />,
  };
  const games = gamesSheet(view, undefined, screen === 'projector' ? ProjectedGames : Games);
  const sums: Sheet = {
    key: 'sums',
    title: t('sheets.tab.tieBreaks'),
    draw: (isSought) => <Sums view={view} isSought={isSought} screen={screen} />,
  };
  if (!isKnockout(view)) return hasSums(view) ? [standings, games, sums] : [standings, games];
  if (screen === 'narrow') return [games, standings];
  const all = [...view.pairings, ...view.upcoming];
  const within = (...brackets: string[]): PairingView[] =>
    all.filter(({ bracket }) => brackets.includes(bracket));
  const [upper, lower] = [drawable(within('main', 'winners')), drawable(within('losers'))];
  const brackets = bracketSheets(view, screen, upper, lower, within('final').sort(byOrderOfPlay));
  // A huge field's bracket is blank until its early rounds, which are not drawn, are through.
  return upper.some(({ entrants }) => entrants.some(Boolean))
    ? [...brackets, games, standings]
    : [games, ...brackets, standings];
}

function bracketSheets(
  view: TournamentView,
  screen: Screen,
  upper: PairingView[],
  lower: PairingView[],
  finals: PairingView[],
): Sheet[] {
  const sheet = (key: string, title: string, content: ReactNode): Sheet => ({
    key,
    title,
    whole: true,
    draw: () => content,
  });
  const title = lower.length > 0 ? t('sheets.winnersBracket') : t('sheets.tab.bracket');
  const Tree = screen === 'projector' ? ProjectedBracket : Bracket;
  const winners = <Tree view={view} title={title} tree={upper} finals={finals} />;
  if (lower.length === 0) return [sheet('bracket', t('sheets.tab.bracket'), winners)];
  const losers = <Tree view={view} title={t('sheets.losersBracket')} tree={lower} />;
  if (fieldSizeOf(view) > SMALL_FIELD)
    return [
      sheet('bracket', t('sheets.tab.winnersBracket'), winners),
      sheet('losers', t('sheets.tab.losersBracket'), losers),
    ];
  return [
    sheet(
      'bracket',
      t('sheets.tab.bracket'),
      <div className="both-brackets">
        <h2 className="eyebrow">{t('sheets.winnersBracket')}</h2>
        {winners}
        <h2 className="eyebrow">{t('sheets.losersBracket')}</h2>
        {losers}
      </div>,
    ),
  ];
}

function lobbySheet(view: TournamentView, screen: Screen): Sheet {
  return {
    key: 'entrants',
    title: t('sheets.tab.entrants'),
    draw(isSought) {
      const entrants = presentEntrants(view).filter(({ id }) => isSought(id));
      return (
        <div className="lobby">
          <Bunting />
          <h2>{entrants.length > 0 ? t('sheets.lobby.heading') : t('sheets.lobby.empty')}</h2>
          <Paged noun="names" items={entrants} {...pagingOn(screen, 36)}>
            {(page) => (
              <Fitted
                items={page.length}
                columns={Math.ceil(Math.sqrt(page.length / 3))}
                cell={[16, 2.3]}
              >
                <ol className="name-list plain-list" aria-label={t('event.namesLabel')}>
                  {page.map(({ id }) => (
                    <li key={id}>
                      <Name view={view} entrant={id} />
                    </li>
                  ))}
                </ol>
              </Fitted>
            )}
          </Paged>
        </div>
      );
    },
  };
}
