import './board.css';
import './projector.css';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { foldName } from '../../../core/names.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { Stored, useStored } from '../../storage/stored.ts';
import { CheckField, ChoiceField } from '../../ui/fields.tsx';
import { Podium } from '../heading.tsx';
import { Notes } from '../notes.tsx';
import { nameIn } from '../wording.ts';
import { DownloadButton } from './download.tsx';
import { type Sheet, sheetsOf } from './sheets.tsx';
import { useWiderThan } from './use-wider-than.ts';

const ROTATE_MS = 15_000;
/** A shorter list is quicker to read than to search. */
const FEWEST_SEARCHED = 9;

/** It outlasts a reload, a look at a game, and a tournament that is run again. */
const rotation = new Stored('rotating', false, 'tab');

interface Props {
  readonly view: TournamentView;
  /** Given where the board is the whole page. */
  readonly heading?: ReactNode;
  /** Put first, in the place of any with the same key. */
  readonly own?: readonly Sheet[];
}

/** The bracket, the games and the standings, one at a time. */
export function Board({ view, heading, own = [] }: Props): ReactNode {
  const wide = useWiderThan(56);
  const screen = wide ? (heading ? 'projector' : 'wide') : 'narrow';
  const usual = sheetsOf(view, screen).filter(({ key }) => !own.some((it) => it.key === key));
  const sheets = [...own, ...usual];
  const [chosen, choose] = useState<string>();
  const [typed, setTyped] = useState('');
  const rotating = useStored(rotation) && screen === 'projector';
  const sheet = sheets.find(({ key }) => key === chosen) ?? sheets[0]!;
  const searchable = !sheet.whole && view.entrants.length >= FEWEST_SEARCHED;
  const sought = searchable ? foldName(typed) : '';
  const isSought = (entrant: string | null): boolean =>
    sought === '' || (entrant !== null && foldName(nameIn(view, entrant)).includes(sought));

  const rotate = useEffectEvent(() => choose(sheets[sheets.indexOf(sheet) + 1]?.key));
  useEffect(() => {
    const timer = rotating ? setInterval(rotate, ROTATE_MS) : undefined;
    return () => clearInterval(timer);
  }, [rotating]);

  return (
    <div className="stack event-board" data-state={view.state}>
      <div className="event-bar">
        {heading}
        <div className="row">
          {searchable && (
            <input
              type="search"
              dir="auto"
              className="input"
              aria-label={t('sheets.findName')}
              placeholder={t('sheets.findName')}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
          {sheets.length > 1 && (
            <ChoiceField
              label={t('sheets.chooserLabel')}
              value={sheet.key}
              options={sheets.map(({ key, title }) => [key, title])}
              onChange={choose}
            />
          )}
          {screen === 'projector' && sheets.length > 1 && (
            <CheckField
              label={t('sheets.rotateSheets')}
              value={rotating}
              onChange={(on) => rotation.set(on)}
            />
          )}
          {view.state !== 'open' && <DownloadButton view={view} />}
        </div>
      </div>
      {heading && <Podium view={view} />}
      {heading && <Notes view={view} />}
      {sheet.draw(isSought)}
    </div>
  );
}
