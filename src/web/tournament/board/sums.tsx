import type { ReactNode } from 'react';
import type { Standing } from '../../../tournament/standings.ts';
import { type Term, termsOf } from '../../../tournament/tie-break-sums.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Name } from '../name.tsx';
import { Paged } from '../paged.tsx';
import { nameIn } from '../wording.ts';
import { Fitted } from './fitted.tsx';
import { pagingOn, type Screen } from './screen.ts';

/** On a projector: the room that one term takes, and the width of a line. */
const TERM_EMS = 11;
const WIDTH_EMS = 56;

interface Props {
  readonly view: TournamentView;
  readonly screen: Screen;
  isSought(entrant: string): boolean;
}

/** The very longest events leave out early pairings, without which the sums would not add up. */
export function hasSums({ standings, omitted }: TournamentView): boolean {
  return standings[0]?.tieBreaks.buchholz !== undefined && omitted === 0;
}

export function tellUnplayedRounds({ rulebook }: TournamentView): string {
  return rulebook > 1 ? t('sheets.sums.unplayedCountOwn') : t('sheets.sums.byeAddsNothing');
}

/** How each entrant's Buchholz and Sonneborn–Berger add up. */
export function Sums({ view, screen, isSought }: Props): ReactNode {
  const linesPerSum = Math.ceil((((view.pairings.at(-1)?.round ?? 0) + 1) * TERM_EMS) / WIDTH_EMS);
  const height = 1.25 * (1 + 2 * linesPerSum) + 0.5;
  const rows = view.standings.filter(({ entrant }) => isSought(entrant));
  return (
    <>
      <Paged noun="sums" items={rows} {...pagingOn(screen, linesPerSum > 1 ? 3 : 5)}>
        {(page) => (
          <Fitted items={page.length} columns={1} cell={[WIDTH_EMS, height]}>
            <ul className="sums plain-list" aria-label={t('sheets.sums.label')}>
              {page.map((row) => (
                <Row key={row.entrant} view={view} row={row} />
              ))}
            </ul>
          </Fitted>
        )}
      </Paged>
      <p className="muted tie-breaks">
        {t('sheets.sums.explanation')} {tellUnplayedRounds(view)}
      </p>
    </>
  );
}

function Row({ view, row }: Pick<Props, 'view'> & { readonly row: Standing }): ReactNode {
  const terms = termsOf(view, row.entrant);
  const spell = ({ wins, opponent, round }: Term): string =>
    opponent
      ? t('sheets.sums.opponentsWins', { wins, name: nameIn(view, opponent) })
      : t('sheets.sums.ownWins', { wins, round });
  const sum = (name: 'buchholz' | 'sonnebornBerger', counted: Term[]): ReactNode => (
    <p>
      {t(`event.tieBreak.${name}.title`)} <b>{row.tieBreaks[name]}</b>
      {counted.length > 0 && ` = ${counted.map(spell).join(' + ')}`}
    </p>
  );
  return (
    <li>
      <Name view={view} entrant={row.entrant} />
      {sum('buchholz', terms)}
      {sum(
        'sonnebornBerger',
        terms.filter(({ won }) => won),
      )}
    </li>
  );
}
