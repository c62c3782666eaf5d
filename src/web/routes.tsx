import { lazy, type ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { HomePage } from './pages/home.tsx';
import { Shell } from './shell/shell.tsx';
import { DeadEnd } from './ui/dead-end.tsx';

// Only the home page is in the first download.
const NewMatchPage = lazy(() => import('./pages/new-match.tsx'));
const MatchPage = lazy(() => import('./pages/match.tsx'));
const ParallaxPage = lazy(() => import('./games/battleship/parallax/page.tsx'));
const ReviewPage = lazy(() => import('./review/page.tsx'));
const GamesPage = lazy(() => import('./pages/games.tsx'));
const WriteABotPage = lazy(() => import('./pages/write-a-bot.tsx'));
const TournamentsPage = lazy(() => import('./tournament/list-page.tsx'));
const NewTournamentPage = lazy(() => import('./tournament/form/page.tsx'));
const RunAgainPage = lazy(() => import('./tournament/form/again-page.tsx'));
const TournamentPage = lazy(() => import('./tournament/page.tsx'));
const HostPage = lazy(() => import('./host/page.tsx'));
const CardsPage = lazy(() => import('./tournament/cards-page.tsx'));
const RoomPage = lazy(() => import('./rooms/page.tsx'));

export function Pages(): ReactNode {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="new" element={<NewMatchPage />} />
        <Route path="m/:id" element={<MatchPage />} />
        <Route path="m/:id/review" element={<ReviewPage />} />
        <Route path="parallax" element={<ParallaxPage />} />
        <Route path="games" element={<GamesPage />} />
        <Route path="write-a-bot" element={<WriteABotPage />} />
        <Route path="host" element={<HostPage />} />
        <Route path="t" element={<TournamentsPage />} />
        <Route path="t/new" element={<NewTournamentPage />} />
        <Route path="t/:id" element={<TournamentPage />} />
        <Route path="t/:id/again" element={<RunAgainPage />} />
        <Route path="t/:id/cards" element={<CardsPage />} />
        <Route path="rooms/:name" element={<RoomPage />} />
        <Route
          path="*"
          element={
            <DeadEnd title="Off the chart">
              There is no page at this address. If someone sent you the link, check that all of it
              was copied.
            </DeadEnd>
          }
        />
      </Route>
    </Routes>
  );
}
