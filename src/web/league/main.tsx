// The pages of `regatta league --serve` and `regatta replay`. Their server plays no matches, so
// they are an app of their own.
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { mount } from '../mount.tsx';
import { Shell } from '../shell/shell.tsx';
import './league.css';
import './entry.css';
import './game-links.css';
import type { Front } from '../../wire/league.ts';
import { t } from '../language/speaker.ts';
import { EntryPage } from './entry-page.tsx';
import { FilePage } from './file-page.tsx';
import { GamePage } from './game-page.tsx';
import { LeaguePage } from './league-page.tsx';
import { Loaded, Missing, useLoaded } from './loaded.tsx';

function FrontPage({ children }: { children(front: Front): ReactNode }): ReactNode {
  return <Loaded query={useLoaded<Front>('/front', { live: true })}>{children}</Loaded>;
}

function Nowhere(): ReactNode {
  return <Missing>{t('league.missing.page')}</Missing>;
}

void mount(() => (
  <Routes>
    <Route element={<Shell bare />}>
      <Route
        index
        element={
          <FrontPage>
            {(front) =>
              'entries' in front ? <LeaguePage league={front} /> : <FilePage file={front} />
            }
          </FrontPage>
        }
      />
      <Route
        path="entry"
        element={
          <FrontPage>
            {(front) => ('entries' in front ? <EntryPage league={front} /> : <Nowhere />)}
          </FrontPage>
        }
      />
      <Route path="games/:game" element={<GamePage />} />
      <Route path="*" element={<Nowhere />} />
    </Route>
  </Routes>
));
