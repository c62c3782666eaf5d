import type { ReactNode } from 'react';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { Bunting } from '../../ui/bunting.tsx';
import { NameList } from '../name-list.tsx';
import { isKnockout, presentEntrants } from '../wording.ts';
import { Bracket } from './bracket.tsx';
import { Games } from './games.tsx';
import { byOrderOfPlay, drawable } from './layout.ts';
import { Standings } from './standings.tsx';

/** Up to here, both brackets of a double elimination share a screen. */
const SMALL_FIELD = 8;

/** One of the things that the board can show. */
export interface Sheet {
  readonly title: string;
  /** True if it cannot be narrowed to the entrants that someone is looking for. */
  readonly whole?: boolean;
  draw(isSought: (entrant: string | null) => boolean): ReactNode;
}

export function gamesSheet(
  view: TournamentView,
  controls?: (pairing: PairingView) => ReactNode,
): Sheet {
  return {
    title: 'Games',
    draw(isSought) {
      const pairings = view.pairings.filter(({ entrants }) => entrants.some(isSought));
      return <Games view={view} pairings={pairings} controls={controls} />;
    },
  };
}

/** The most telling first. A bracket is drawn only where the screen is `wide`. */
export function sheetsOf(view: TournamentView, wide: boolean): Sheet[] {
  if (view.state === 'open') return [lobbySheet(view)];
  const standings: Sheet = {
    title: 'Standings',
    draw: (isSought) => (
      <Standings
        view={view}
        standings={view.standings.filter(({ entrant }) => isSought(entrant))}
      />
    ),
  };
  if (!isKnockout(view)) return [standings, gamesSheet(view)];
  if (!wide) return [gamesSheet(view), standings];
  const all = [...view.pairings, ...view.upcoming];
  const within = (...brackets: string[]): PairingView[] =>
    all.filter(({ bracket }) => brackets.includes(bracket));
  const [upper, lower] = [drawable(within('main', 'winners')), drawable(within('losers'))];
  const brackets = bracketSheets(view, upper, lower, within('final').sort(byOrderOfPlay));
  // A huge field's bracket is blank until its early rounds, which are not drawn, are through.
  return upper.some(({ entrants }) => entrants.some(Boolean))
    ? [...brackets, gamesSheet(view), standings]
    : [gamesSheet(view), ...brackets, standings];
}

function bracketSheets(
  view: TournamentView,
  upper: PairingView[],
  lower: PairingView[],
  finals: PairingView[],
): Sheet[] {
  const sheet = (title: string, content: ReactNode): Sheet => ({
    title,
    whole: true,
    draw: () => content,
  });
  const title = lower.length > 0 ? 'Winners’ bracket' : 'Bracket';
  const winners = <Bracket view={view} title={title} tree={upper} finals={finals} />;
  if (lower.length === 0) return [sheet('Bracket', winners)];
  const losers = <Bracket view={view} title="Losers’ bracket" tree={lower} />;
  if (view.standings.length > SMALL_FIELD)
    return [sheet('Winners', winners), sheet('Losers', losers)];
  return [
    sheet(
      'Bracket',
      <div className="stack tight both-brackets">
        <h2 className="eyebrow">Winners’ bracket</h2>
        {winners}
        <h2 className="eyebrow">Losers’ bracket</h2>
        {losers}
      </div>,
    ),
  ];
}

function lobbySheet(view: TournamentView): Sheet {
  return {
    title: 'Entrants',
    draw(isSought) {
      const names = presentEntrants(view).flatMap(({ id, label }) => (isSought(id) ? label : []));
      return (
        <div className="stack lobby">
          <Bunting />
          <h2>{names.length > 0 ? 'On the start line' : 'Nobody here yet'}</h2>
          <NameList names={names} />
        </div>
      );
    },
  };
}
